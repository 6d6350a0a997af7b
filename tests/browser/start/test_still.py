"""The still of the home screen, which shows and takes a tap before Python answers."""

import json
import threading
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser import snapshots
from tests.browser.harness import (
    BUILT_SITE,
    START_MS,
    open_app,
    put_in_store,
    wait_for_cache,
    wait_for_still,
    wait_until_ready,
)
from tests.browser.phones import control, tap
from tooling.project import ROOT

# However busy the machine is, the loading screen does not take the still's place.
_PATIENT = """{
  const later = setTimeout;
  window.setTimeout = (then, ms, ...rest) =>
    ms === 8000 ? (window.late = then) : later(then, ms, ...rest);
}"""


@pytest.fixture
def visited(phone, site):
    phone.add_init_script(_PATIENT)
    open_app(phone, site)
    wait_for_cache(phone)
    wait_for_still(phone)
    return phone


@contextmanager
def before_python(page, site, ending=""):
    """A start that goes no further than its first screen until the block ends."""
    resumed = threading.Event()

    def hold(handler):
        resumed.wait()
        snapshots.send(handler, snapshots.of(BUILT_SITE))

    site.faults[snapshots.PATH] = hold
    page.goto("about:blank")
    try:
        page.goto(site.url + ending)
        yield
    finally:
        resumed.set()
    wait_until_ready(page)


def expect_still(page):
    expect(page.locator("html")).to_have_attribute("data-still", "shown", timeout=START_MS)
    expect(page.locator("#boot")).to_be_hidden()


def expect_loading_screen(page):
    expect(page.locator("#boot")).to_be_visible(timeout=START_MS)
    expect(page.locator("#app > *")).to_have_count(0)


def test_it_is_in_the_chosen_language_and_its_last_tap_is_carried_out(visited, site):
    tap(visited, "settings", "language-de")
    expect(visited.locator("#sheet-title")).to_have_text("Einstellungen", timeout=START_MS)
    wait_for_still(visited)
    with before_python(visited, site):
        expect_still(visited)
        expect(visited.locator("html")).to_have_attribute("lang", "de")
        expect(visited.locator("#sea-mark")).to_have_attribute("data-cache", "checking")
        undrawn = "uses => uses.filter((it) => !document.querySelector(it.href.baseVal)).length"
        assert visited.locator("use").evaluate_all(undrawn) == 0
        for name in "about", "settings":
            control(visited, name).tap()
        expect(visited.locator("[aria-busy]")).to_have_accessible_name("Einstellungen")
    expect(visited.locator("#sheet-title")).to_have_text("Einstellungen")
    expect(visited.locator("[aria-busy]")).to_have_count(0)


def test_a_tap_on_a_control_that_has_changed_is_refused(visited, site):
    stored = json.loads((ROOT / "tests/fixtures/phone-store-2.json").read_bytes())
    put_in_store(visited, {key: stored[key] for key in stored if key.startswith("game/")})
    with before_python(visited, site):
        expect_still(visited)
        control(visited, "saved").tap()
    expect(visited.locator(".toast")).to_contain_text("This has changed")
    expect(control(visited, "saved")).to_contain_text("Saved games (")
    expect(visited.get_by_role("dialog")).to_have_count(0)


def test_the_loading_screen_shows_for_a_link_a_long_wait_or_another_tab(visited, site):
    with before_python(visited, site, "?from=a-link"):
        expect_loading_screen(visited)
    with before_python(visited, site):
        expect_still(visited)
        visited.evaluate("late()")
        expect_loading_screen(visited)
    other = visited.context.new_page()
    with before_python(other, site):
        expect_loading_screen(other)
