"""People come and go at a table of three phones."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import START_MS
from tests.browser.layout import assert_fits
from tests.browser.phones import (
    choose_game,
    control,
    enter,
    hold,
    scan_both_ways,
    seat,
    tap,
    wait_for,
)
from tests.browser.shipmates import IMPATIENT, Shipmates

pytestmark = pytest.mark.long


def see(page, text):
    expect(page.locator("#app")).to_contain_text(text, timeout=START_MS)
    assert_fits(page)


def test_a_latecomer_takes_over_a_name_is_corrected_and_the_next_lobby_seats_both(fleet):
    host, ben, dev = pages = fleet.open(3, script=IMPATIENT)
    seat([host, ben], (["Ana", "Cleo", "Eli", "Fay"], ["Bne"]))
    choose_game(host, "feed-the-kraken")
    tap(host, "main")
    wait_for(host, "muster")
    Shipmates([host, ben]).rest()

    tap(ben, "menu", "rename")
    ben.keyboard.type("Ben\n")
    see(ben, "I am Ben")
    hold(ben, "sure")

    tap(host, "notebooks", "notebook-1")
    control(host, "pad").wait_for()
    tap(host, "pad", "pad", "pin", *[f"key-{digit}" for digit in "12341234"], "main")
    enter(dev, "join", ["Dev"])
    tap(ben, "menu", "phones", "invite")
    scan_both_ways(ben, dev)
    tap(dev, "claim-1")
    expect(control(dev, "claim-1")).to_be_checked(timeout=START_MS)  # or the next is a double tap
    tap(dev, "main")
    hold(host, "aye")
    see(dev, "The table is told that Cleo’s PIN was reset.")
    hold(dev, "sure")
    Shipmates(pages).rest()
    for page in pages:
        see(page, "Cleo’s PIN was reset.")
        tap(page, "dismiss-notice")
        expect(control(page, "dismiss-notice")).to_have_count(0)

    tap(ben, "menu", "to-bot", "level-easy", "menu", "from-bot")
    see(ben, "Ben plays on")
    tap(host, "menu", "leave")
    hold(host, "sure")
    see(ben, "To sit down again, tap its face.")
    tap(ben, "seat-4")
    see(ben, "I am Ben")
    tap(ben, "sit-down")
    expect(host.locator("#seats .berth-name")).to_have_text(["Ana", "Dev", "Eli", "Fay", "Ben"])
    expect(host.locator("#seats").get_by_text("Easy bot")).to_have_count(0)
