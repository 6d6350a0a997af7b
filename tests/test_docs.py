"""What the docs point at exists: pages, headings, source files and the modules of commands."""

import os
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
SOURCE_FOLDERS = (
    "engine",
    "web",
    "cli",
    "tests",
    "tooling",
    "training",
    "service-worker",
    ".ci",
    ".github",
)
BUILT = {
    "dist/",
    "release/",
    "app/",
    "pyodide/",
    "wheels/",
    "languages/",
    "languages/CODE/",
    "sw.js",
    "licences.txt",
    ".venv/",
    "node_modules/",
}

every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def links(page):
    for target in re.findall(r"\]\((?!https:)([^)]+)\)", prose(page)):
        path, _, anchor = target.partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.fixture(scope="module")
def source_paths():
    """Each begins with a slash, and a folder's ends with one."""
    found = [f"/{path.name}" for path in ROOT.iterdir()]
    for top in SOURCE_FOLDERS:
        for folder, _, files in os.walk(ROOT / top):
            base = f"/{Path(folder).relative_to(ROOT).as_posix()}/"
            found += [base, *(base + name for name in files)]
    return found


@every_page
def test_links_lead_to_a_file_and_a_heading(page):
    broken = [
        f"{path}#{anchor}"
        for path, anchor in links(page)
        if not path.exists() or (anchor and anchor not in anchors(path))
    ]
    assert broken == []


@every_page
def test_named_source_paths_exist(page, source_paths):
    """A page may leave out a path's first folders."""
    text = page.read_text("utf-8")
    named = set(re.findall(r"`([\w./-]+(?:/|\.(?:py|js|css|toml|txt|yml|po)))`", text))
    named |= set(re.findall(r"\btests/[\w./-]*\w", text))
    named |= {module.replace(".", "/") for module in re.findall(r"-m (tests[\w.]+)", text)}
    missing = {
        name
        for name in named - BUILT
        if not any(path.endswith((f"/{name}", f"/{name}/", f"/{name}.py")) for path in source_paths)
    }
    assert missing == set()


def test_the_readme_links_to_every_page():
    assert set(PAGES[1:]) - {path for path, _ in links(PAGES[0])} == set()
