"""Every link in the manual, and every page that the source names, leads somewhere."""

import re
from collections.abc import Iterator
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
SOURCE = ("radio", "stories", "voices", "models", "benchmarks", "harness", "training", "tests")
MARKDOWN = MarkdownIt().enable("table")


def links(page: Path) -> Iterator[str]:
    """The page's links and pictures, apart from those on other sites."""
    for block in MARKDOWN.parse(page.read_text(encoding="utf-8")):
        for token in block.children or ():
            target = str(token.attrs.get("href") or token.attrs.get("src") or "")
            if target and ":" not in target:
                yield target


def anchors(page: Path) -> set[str]:
    """The anchors that GitHub makes of the page's headings."""
    blocks = MARKDOWN.parse(page.read_text(encoding="utf-8"))
    headings = (blocks[n + 1].content for n, one in enumerate(blocks) if one.type == "heading_open")
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def destination(page: Path, link: str) -> Path:
    path = link.partition("#")[0]
    return (page.parent / path).resolve() if path else page.resolve()


def leads_somewhere(page: Path, link: str) -> bool:
    target, anchor = destination(page, link), link.partition("#")[2]
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    assert [link for link in links(page) if not leads_somewhere(page, link)] == []


def test_the_readme_links_to_every_page():
    readme, *others = PAGES
    linked = {destination(readme, link) for link in links(readme)}
    assert [page.name for page in others if page.resolve() not in linked] == []


def test_every_page_that_the_source_names_exists():
    files = [file for folder in SOURCE for file in (ROOT / folder).rglob("*")]
    missing = [
        f"{file.relative_to(ROOT)}: {name}"
        for file in [ROOT / "start.py", ROOT / "pyproject.toml", *files]
        # The samples of earlier releases are never edited.
        if file.suffix in (".py", ".yaml", ".toml") and ROOT / "tests/released" not in file.parents
        for name in re.findall(r"docs/[\w/-]+\.\w+", file.read_text(encoding="utf-8"))
        if not (ROOT / name).exists()
    ]
    assert missing == []
