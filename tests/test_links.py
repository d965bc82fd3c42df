"""Every relative link in the manual leads somewhere, and so does every page of it that the code names."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("tests/**/README.md")])
CODE_FOLDERS = (".github", "benchmarks", "deploy", "examples", "scripts", "src", "tests")
CODE_SUFFIXES = {".py", ".js", ".html", ".toml", ".yml", ".md", ".service", ""}


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def anchors(page):
    """The headings, as GitHub names them in an address."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(link, page):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_the_links_of_a_page_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page))
    assert [link for link in links if not leads_somewhere(link, page)] == []


def test_the_readme_leads_to_every_page():
    listed = set(re.findall(r"\]\(docs/([\w-]+\.md)\)", prose(ROOT / "README.md")))
    assert listed == {page.name for page in ROOT.glob("docs/*.md")}


def test_the_pages_that_the_code_names_exist():
    files = [file for folder in CODE_FOLDERS for file in (ROOT / folder).rglob("*") if file.suffix in CODE_SUFFIXES]
    named = {
        (file, name.decode())
        for file in files
        if file.is_file()
        for name in re.findall(rb"\bdocs/[\w-]+\.md", file.read_bytes())
    }
    assert named
    assert [(file, name) for file, name in named if not (ROOT / name).exists()] == []
