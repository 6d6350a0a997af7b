"""A phone stores the languages that it uses and no others, and keeps them through updates."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.harness import START_MS, open_app, reload_app, wait_for_cache
from tests.browser.hosting import (
    close_and_open,
    look_for_update,
    publish_second_version,
    runs_second_version,
    spoil_cache,
)
from tests.browser.phones import control, tap
from tooling.site import add_worker

GERMAN = "languages/de/words-*"
_UNTIL_STORED = """async (url) => {
  for (let tries = 600; tries && !(await caches.match(url)); tries--) {
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}"""


def fetched(site):
    return {path.split("/")[1] for path in site.requests if path.startswith("languages/")}


def choose_german(page):
    tap(page, "settings", "language-de")
    expect(page.locator("#sheet-title")).to_have_text("Einstellungen", timeout=START_MS)
    tap(page, "close")


def expect_ready_in_german(page):
    expect(page.locator("#sea-mark")).to_contain_text("Seeklar", timeout=START_MS)


def publish_new_german(site, folder):
    publish_second_version(site, folder)
    old, page = site.path_of(GERMAN), site.folder / "index.html"
    new = old.replace("words-", "second-")
    shutil.copy(site.folder / old, site.folder / new)
    page.write_bytes(page.read_bytes().replace(old.encode(), new.encode()))
    add_worker(site.folder)
    return new


def test_a_language_is_fetched_when_chosen_and_is_then_part_of_being_ready(phone, site):
    open_app(phone, site)
    wait_for_cache(phone)
    assert not fetched(site)
    site.stop()
    tap(phone, "settings", "language-de")
    expect(phone.get_by_role("alert")).to_contain_text("not on your phone", timeout=START_MS)
    expect(control(phone, "language-en")).to_be_checked()
    tap(phone, "close")
    wait_for_cache(phone)

    site.start()
    choose_german(phone)
    expect_ready_in_german(phone)
    assert fetched(site) == {"de"}
    site.stop()
    reload_app(phone)
    expect_ready_in_german(phone)

    spoil_cache(phone, site.path_of(GERMAN), "rubbish")
    reload_app(phone)
    expect(phone.locator(".toast")).to_contain_text("not on your phone: Deutsch")
    wait_for_cache(phone, "incomplete")


@pytest.mark.recovery
@pytest.mark.parametrize("when", ["before", "after"])
def test_a_language_chosen_before_or_after_an_update_came_survives_it(phone, site, tmp_path, when):
    open_app(phone, site)
    wait_for_cache(phone)
    if when == "before":
        choose_german(phone)
        expect_ready_in_german(phone)
    new = publish_new_german(site, tmp_path)
    assert look_for_update(phone) == "installed"
    if when == "after":
        assert not fetched(site)
        choose_german(phone)
        phone.evaluate(_UNTIL_STORED, new)
    site.stop()
    close_and_open(phone, site)
    assert runs_second_version(phone)
    expect_ready_in_german(phone)
