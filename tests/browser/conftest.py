from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.harness import BUILT_SITE, Site
from tooling.chromium import chromium_on_path

# Playwright already switches off Chromium's own background traffic.
FLAGS = ["--disable-gpu", "--disable-quic"]
PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.browser)


# Not for the session: while Playwright runs, no other test can start an event loop.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        executable = chromium_on_path() or playwright.chromium.executable_path
        browser = playwright.chromium.launch(executable_path=executable, args=FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def site():
    if not (BUILT_SITE / "index.html").exists():
        pytest.fail(f"There is no site in {BUILT_SITE}: run `python build.py`.", pytrace=False)
    site = Site()
    site.start()
    yield site
    site.stop()


@pytest.fixture
def phone(browser, site):
    """A small phone that has never seen the app. An uncaught error or a stray request fails it."""
    context = browser.new_context(**PHONE)
    problems = []

    def check_origin(request):
        if not request.url.removeprefix("blob:").startswith((f"{site.origin}/", "data:")):
            problems.append(f"request to another origin: {request.url}")

    def check_console(message):
        # An exception in a Python task or timer reaches only the console.
        if message.text.startswith("Traceback (most recent call last)"):
            problems.append(f"Python error: {message.text}")

    context.on("request", check_origin)
    context.on("console", check_console)
    context.on("weberror", lambda event: problems.append(f"page error: {event.error}"))
    yield context.new_page()
    context.close()
    assert not problems
