"""The docs' links lead somewhere, and their whole programs run."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from retinue.model import errors

ROOT = Path(__file__).parents[2]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").glob("*.md"))]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    prose = re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


@pytest.mark.parametrize(
    ("page", "output"),
    [
        ("README.md", "3\n"),
        ("docs/agents.md", "README.md\n"),
        ("docs/conversations.md", "I am looking into it.\nThree facts about otters.\n"),
    ],
)
def test_the_first_example_of_a_page_runs(page, output, tmp_path):
    example = re.search(r"```python\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)[1]
    inline = "import retinue\nretinue.Retinue.__init__.__kwdefaults__['runtime'] = 'inline'\n"
    (tmp_path / "example.py").write_text(inline + example)
    (tmp_path / "README.md").write_text("two\nlines\n")
    (tmp_path / "pyproject.toml").write_text("one\n")
    assert (
        subprocess.check_output([sys.executable, "example.py"], cwd=tmp_path, text=True) == output
    )


def test_every_code_of_an_error_or_an_ending_is_explained():
    folders = [ROOT / each for each in ("actors", "supervisor/core", "retinue/client")]
    source = "".join(file.read_text() for each in folders for file in each.rglob("*.py"))
    codes = {*re.findall(r'Ending\(\s*Status\.\w+,\s*"(\w+)"', source), *errors._BY_CODE}
    codes |= {each.code for each in errors.RetinueError.__subclasses__()}
    assert {"restart_limit", "mailbox_full", "undeliverable"} < codes
    page = (ROOT / "docs" / "codes.md").read_text()
    never_seen = {"unblocked", "session_failed"}  # A fresh attempt follows; the reason replaces it.
    assert {each for each in codes if f"`{each}`" not in page} <= never_seen
