"""Whole games with no pointer, by a player who knows nothing but roles and labels."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import open_app
from tests.browser.listener import Listener

CREW = ["Ana", "Ben", "Cleo", "Dev", "Eli"]


@pytest.mark.long
def test_feed_the_kraken_on_one_phone_and_then_a_rematch(phone, site):
    player, spoken = Listener(phone, seed=1), []
    open_app(phone, site)
    player.press("^One phone")
    player.press("^Feed the Kraken")
    player.reach(phone.get_by_role("textbox", name="Name in seat 1"))
    phone.keyboard.insert_text(", ".join(CREW))
    last = phone.get_by_role("main").get_by_role("button").last
    for _ in range(400):
        while phone.locator("main[id^=report] .calm").count():  # it moves on by itself
            player.let_time_pass()
        heard = player.hear()
        if "Show all" in heard:
            break
        if "speak my secrets" in heard:
            assert not any(side in heard for side in ("Sailor", "Pirate"))
            player.press("speak my secrets")
            spoken.append(player.hear())
            player.let_time_pass()
        while last.is_disabled():
            player.press_any(f"^({'|'.join(CREW)}|Card|Leave it|Discard it)\\b")
        player.press(last)
    player.press("Show all")
    for side in ("Sailor", "Pirate", "Cult Leader"):
        assert any(side in heard for heard in spoken[: len(CREW)])
        assert side in player.hear()
    player.press("Rematch")
    expect(phone.get_by_role("heading", name="Three sides, one ship")).to_be_visible()


@pytest.mark.long
def test_kraken_wind_against_bots(phone, site):
    player, done = Listener(phone, seed=1), set()
    open_app(phone, site)
    player.press("^Solo")
    player.press("^Kraken Wind")
    for _ in range(400):
        if "Rematch" in (heard := player.hear()):
            break
        for order in () if "Hurry" in heard else ("^Sail .*An island", r"Sell \d", "^Gather"):
            if player.buttons(order).count():
                player.press(player.buttons(order).first)
                done.add(order)
        player.press(phone.get_by_role("main").get_by_role("button").last)
    expect(phone.get_by_role("button", name="Rematch")).to_be_visible()
    assert {"^Sail .*An island", "^Gather"} <= done
