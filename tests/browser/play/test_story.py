"""The story and the replay's scrubber, in the built app."""

import pytest
from playwright.sync_api import expect

from kraken_table.core.codec import dump
from tests.browser.harness import open_app
from tests.browser.layout import assert_fits
from tests.browser.phones import control, tap, wait_for
from tests.web.story.witness import VOYAGE, WIND, witnessed

pytestmark = pytest.mark.logbook

_MOVING = "document.querySelector('main').getAnimations({ subtree: true }).length"
_SMALL_TEXT = """() => [...document.querySelectorAll("main *:not(.unseen, .unseen *)")]
  .filter((it) => [...it.childNodes].some((node) => node.data?.trim()))
  .filter((it) => parseFloat(getComputedStyle(it).fontSize) * (it.getScreenCTM?.().a ?? 1) < 28)
  .map((it) => it.textContent)"""
_AS_A_BIG_SCREEN = "document.querySelector('main').classList.add('big')"


def open_finished(page, game):
    control(page, "saved").tap()
    with page.expect_file_chooser() as chooser:
        control(page, "import").tap()
    record = dump(game.finished()).encode()
    chooser.value.set_files({"name": "game.json", "mimeType": "application/json", "buffer": record})
    control(page, "story").wait_for()


def press(page, name, key="Enter"):
    control(page, name).focus()
    page.keyboard.press(key)


def parts(page):
    """Steps through the story by keyboard, from wherever it has got to."""
    while True:
        yield
        progress = page.locator(".story-progress")
        was = progress.get_attribute("aria-label")
        is_last = control(page, "main").inner_text() == "Done"
        press(page, "main")
        if is_last:
            return control(page, "story").wait_for()
        expect(progress).not_to_have_attribute("aria-label", was)


def test_a_voyage_is_told_and_scrubbed_and_each_story_can_be_still_and_big(phone, site):
    open_app(phone, site)
    open_finished(phone, voyage := witnessed(VOYAGE, 0))
    press(phone, "story")
    wait_for(phone, "story")
    assert phone.evaluate(_MOVING)
    expect(phone.get_by_label("Part 2 of")).to_be_visible(timeout=20_000)
    assert_fits(phone)
    press(phone, "back")

    press(phone, "replay")
    press(phone, "scrub", "End")
    last = voyage.sight.view.round
    expect(phone.locator(".tallies")).to_have_text(f"Round {last}")
    phone.keyboard.press("ArrowLeft")
    expect(phone.locator(".tallies")).to_have_text(f"Round {last - 1}")
    control(phone, "scrub").tap(position={"x": 4, "y": 22})
    expect(phone.locator(".tallies")).to_have_text("Round 1")
    tap(phone, "last")
    tap(phone, "last")
    expect(control(phone, "scrub")).not_to_have_value("1")
    assert_fits(phone)
    tap(phone, "back")

    phone.emulate_media(reduced_motion="reduce")
    phone.set_viewport_size({"width": 1920, "height": 1080})
    for game in (None, witnessed(WIND, 4, 6)):
        if game:
            tap(phone, "lobby")
            open_finished(phone, game)
        tap(phone, "story", "pause")
        expect(control(phone, "pause")).to_have_attribute("aria-label", "Let it run")
        for _part in parts(phone):
            assert not phone.evaluate(_MOVING)
            phone.evaluate(_AS_A_BIG_SCREEN)
            assert phone.evaluate(_SMALL_TEXT) == []
