"""A program that was written against a release works with every later one."""

import subprocess
import sys

import pytest

from tests.promises import interface, reference


@pytest.fixture(scope="module")
def facts():
    """From a process of its own, since listing them imports Ray and every extra."""
    program = "from tests.promises.interface import facts; print(*facts(), sep='\\n')"
    output = subprocess.check_output([sys.executable, "-c", program], cwd=interface.ROOT, text=True)
    return set(output.splitlines())


def test_nothing_that_was_released_is_removed_or_changed(facts):
    assert interface.lost(interface.released(), facts) == [], (
        "Put these back. Programs rely on them."
    )


def test_a_call_may_need_less_than_it_did_and_never_more():
    released = {"f() needs: a b"}
    assert interface.lost(released, {"f() needs: a"}) == []
    for now in ("f() needs: a b c", "g() needs: a b"):
        assert interface.lost(released, {now}) == ["f() needs: a b"]


def test_nothing_becomes_public_unnoticed(facts):
    advice = "Make these private, or promise them for good: python -m tests.promises.interface"
    assert sorted(facts - interface.released()) == [], advice


@pytest.mark.parametrize(("kind", "page"), [("code", "codes.md"), ("event", "operations.md")])
def test_the_manual_explains_every(kind, page, facts):
    words = {each.split()[1] for each in facts if each.startswith(f"{kind} ")}
    text = (interface.ROOT / "docs" / page).read_text()
    assert len(words) > 30
    assert sorted(each for each in words if f"`{each}`" not in text) == []


def test_the_reference_is_that_of_the_docstrings():
    page = reference.PAGE.read_text(encoding="utf-8")
    assert page == reference.render(), "Run: python -m tests.promises.reference"
