"""Kraken Wind in the built app, on a small phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import reload_app, wait_for_cache
from tests.browser.layout import assert_fits
from tests.browser.traders import Traders

CREW = ["Bartholomew Roberts", "Alexandria-Catherine", "<b>Ben</b>", "محمد", "Zoë", "Wolfgang"]

_BOXES = "(all) => all.map((each) => each.getBoundingClientRect().toJSON())"


def at_sea(phone, site, seed=1):
    traders = Traders(phone, seed)
    traders.open(site)
    wait_for_cache(phone)
    site.stop()
    phone.context.set_offline(True)
    return traders


def play_until(traders, reached):
    while not reached():
        traders.step()


@pytest.mark.long
def test_a_whole_solo_game_by_taps_offline_with_lessons_and_hints(phone, site):
    traders = at_sea(phone, site)
    traders.from_home("solo-kraken-wind")
    for control in ("rivals", "rivals-5", "main"):
        traders.tap(control)
    expect(phone.locator(".wind-fleet .bot-badge")).to_have_count(5)
    lessons = traders.follow_the_hints()
    assert lessons[0] == "Your ship is the Star"
    assert "Follow the hearts" in lessons

    gold = [*map(int, phone.locator(".wind-standings .wind-sum").all_text_contents())]
    assert gold == sorted(traders.saved_game().outcome.gold, reverse=True)
    expect(phone.get_by_label("Winner")).to_have_count(gold.count(gold[0]))
    traders.change("replay")
    traders.change("last")
    expect(phone.get_by_text("The last good is sold or sunk.")).to_be_visible()
    traders.change("back")
    traders.tap("scores")
    expect(phone.locator(".logbook")).to_contain_text("Wins alone against bots")
    traders.tap("close")
    traders.onward()
    expect(phone.get_by_role("heading", name="The sea is charted")).to_be_visible()


@pytest.mark.long
def test_six_friends_fit_a_small_phone_and_lose_nothing_to_a_reload(phone, site):
    traders = at_sea(phone, site, seed=3)
    traders.set_up(CREW, "teach")
    play_until(traders, lambda: traders.scene == "wind-turn")
    expect(phone.locator("button.wind-tile[aria-label]")).to_have_count(37)
    for box in phone.locator("main button:visible").evaluate_all(_BOXES):
        assert min(box["width"], box["height"]) >= 44
        assert 0 <= box["x"] <= 360 - box["width"]
        assert 0 <= box["y"] <= 640 - box["height"]

    play_until(traders, lambda: traders.twin.view(None).turn.actions == 1)
    before = phone.locator("main").aria_snapshot()
    reload_app(phone)
    assert phone.locator("main").aria_snapshot() == before
    traders.change("undo")
    assert phone.locator("main").aria_snapshot() != before
    traders.redo()
    assert phone.locator("main").aria_snapshot() == before


@pytest.mark.assistant
def test_beside_the_real_board_from_the_layout_to_the_winner(phone, site):
    traders = at_sea(phone, site)
    traders.from_home("play-kraken-wind-assistant")
    phone.get_by_label("Name in seat 1", exact=True).fill("\n".join(CREW))
    traders.onward()
    expect(phone.locator(".wind-heart")).to_have_count(6)
    traders.change("clear")
    layout = {"3,0": "whirlpool-1", "-1,0": "whirlpool-2", "0,2": "island-crate-barrel"}
    for at, piece in layout.items():
        traders.tap(f"tile-{at}")
        traders.change(piece)
    expect(phone.locator(".prompt")).to_contain_text("1 of 6 islands, 2 of 2 whirlpools")
    assert_fits(phone)
    traders.onward()
    traders.change("side-east")
    traders.onward()
    traders.onward()

    traders.tap("die")
    traders.change("face-1")
    expect(phone.locator(".prompt")).to_contain_text("shows 1: every tentacle moves east.")
    tentacles = phone.locator(".wind-tentacle").evaluate_all(
        "(all) => all.map(({ dataset: { q, r, motion } }) => `${q},${r} ${motion}`)"
    )
    assert tentacles == ["-3,0 wraps", "-1,0 stalls", "3,0 rises"]
    assert_fits(phone, tile=38)  # with six ships, the chart gives way to the longest report
    assert phone.locator(".wind-report ol").evaluate("(ol) => ol.scrollHeight <= ol.clientHeight")
    for control in ("loved_sale", "hit", "ship-4", "loved_sale", "bank", "port_sale", "main"):
        traders.change(control)
    traders.tap("tile-0,2")
    traders.change("tentacle")

    reload_app(phone)
    expect(phone.get_by_label("loves barrels. A tentacle is here.")).to_be_visible()
    expect(phone.get_by_role("button", name="Zoë: 1 gold aboard and 2 banked.")).to_be_visible()
    traders.tap("finish")
    traders.long_press("sure")
    expect(phone.get_by_role("heading", name="Zoë wins")).to_be_visible()
