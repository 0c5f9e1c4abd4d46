"""The docs' links lead somewhere."""

import re

import pytest

from tests.manual.samples import PAGES, ROOT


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


@pytest.mark.parametrize("contents", ["README.md", "docs/index.md", "scripts/manual/mkdocs.yml"])
def test_every_page_is_in_each_table_of_contents(contents):
    listed = {"index.md", *re.findall(r"[\w-]+\.md", (ROOT / contents).read_text())}
    assert {page.name for page in (ROOT / "docs").glob("*.md")} - listed == set()
