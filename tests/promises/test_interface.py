"""A program that was written against a release works with every later one."""

import ast
import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tests.promises import events, interface, reference
from tests.promises.test_stores import FORMATS, dump_of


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


def test_an_event_may_gain_a_key_and_never_lose_one():
    def facts_of(*calls):
        source = "def rule(state): " + "; ".join(f"state.audit('said', None, {x})" for x in calls)
        return {*events.facts([ast.parse(source)])}

    released = facts_of("id=1")
    assert interface.lost(released, facts_of("id=1, by=2")) == []
    assert interface.lost(released, facts_of("id=1", "by=2")) == ["event said always has id"]
    assert "event said may have id" in interface.lost(released, facts_of("key=1"))
    with pytest.raises(ValueError, match="Cannot tell what more is"):
        facts_of("**more")


@pytest.mark.parametrize("number", FORMATS)
def test_real_events_of_every_release_have_the_promised_keys(number, facts):
    with closing(sqlite3.connect(":memory:")) as store:
        store.executescript(dump_of(number, "sqlite"))
        stored = store.execute("SELECT kind, data FROM events").fetchall()
    assert stored
    for kind, data in stored:
        always, at_most = (
            {each.split()[-1] for each in facts if each.startswith(f"event {kind} {words}")}
            for words in ("always has", "may have")
        )
        assert f"event {kind}" in facts
        assert always <= json.loads(data).keys() <= at_most, kind


@pytest.mark.parametrize(("kind", "page"), [("code", "codes.md"), ("event", "operations.md")])
def test_the_manual_explains_every(kind, page, facts):
    words = {each.split()[1] for each in facts if each.startswith(f"{kind} ")}
    text = (interface.ROOT / "docs" / page).read_text()
    assert len(words) > 30
    assert sorted(each for each in words if f"`{each}`" not in text) == []


def test_the_reference_lists_every_public_call(facts):
    sections = dict(each.split("\n", 1) for each in reference.render().split("\n### ")[1:])
    calls = [each.split("()")[0].rpartition(".") for each in facts if "() " in each]
    methods = [(owner, name) for owner, _, name in calls if owner in sections and name[0] != "_"]
    assert len(methods) > 100
    # One that only overrides is listed under its base class.
    overrides = ("Channel", "ChannelConformance", "TestApp", "ObservedApp")
    missing = [(owner, name) for owner, name in methods if f"{name}(" not in sections[owner]]
    assert [each for each in missing if not each[0].endswith(overrides)] == []


def test_the_reference_is_that_of_the_docstrings():
    page = reference.PAGE.read_text(encoding="utf-8")
    assert page == reference.render(), "Run: python -m tests.promises.reference"
