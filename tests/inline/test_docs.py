"""The docs' links lead somewhere, and their whole programs run."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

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
