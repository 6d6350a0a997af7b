from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.harness import BUILT_SITE, FLAGS, PHONE, Site, watch
from tests.browser.phones import launch_fleet
from tooling.chromium import chromium_on_path


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.browser)
            if "fleet" in item.fixturenames:
                item.add_marker(pytest.mark.phones)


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


def _phone(browser, site, *, snapshot):
    context = browser.new_context(**PHONE)
    problems = []
    watch(context, site.origin, problems, snapshot=snapshot)
    yield context.new_page()
    context.close()
    assert not problems


@pytest.fixture
def phone(browser, site):
    """A small phone with only a snapshot. An uncaught error or a stray request fails the test."""
    yield from _phone(browser, site, snapshot=True)


@pytest.fixture
def new_phone(browser, site):
    """The same with no snapshot: it starts the plain way, and makes its own."""
    yield from _phone(browser, site, snapshot=False)


@pytest.fixture
def fleet(browser, site):
    """Phones that can link, in a Chromium of their own. `site` checks that there is a build."""
    with launch_fleet(browser.browser_type) as fleet:
        yield fleet
