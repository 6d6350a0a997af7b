"""Kraken Wind in the built app, on a small phone."""

from itertools import pairwise

from playwright.sync_api import expect

from tests.browser.harness import reload_app, wait_for_cache
from tests.browser.traders import Traders

CREW = ["Bartholomew Roberts", "Alexandria-Catherine", "<b>Ben</b>", "محمد", "Zoë", "Wolfgang"]

# When an element's animation starts and how long it lasts, in milliseconds.
_MOTION = """(selector) => {
  const style = getComputedStyle(document.querySelector(selector));
  return [style.animationDelay, style.animationDuration].map((time) => parseFloat(time) * 1000);
}"""


def sit_down(phone, site, names, *choices, seed=1):
    traders = Traders(phone, seed)
    traders.open(site)
    wait_for_cache(phone)
    site.stop()
    phone.context.set_offline(True)
    traders.set_up(names, *choices)
    return traders


def play_until(traders, reached):
    while not reached():
        traders.step()


def test_a_whole_game_by_taps_offline_with_a_reload_in_the_middle(phone, site):
    traders = sit_down(phone, site, ["Ana", "Ben", "Chloe"], "fair-start")
    twin = traders.twin

    def mid_turn():
        view = twin.view(None)
        return view.round >= 6 and view.turn.actions == 1

    play_until(traders, mid_turn)
    before = phone.locator("main").aria_snapshot()
    reload_app(phone)
    assert phone.locator("main").aria_snapshot() == before
    traders.change("undo")
    assert phone.locator("main").aria_snapshot() != before
    traders.redo()
    assert phone.locator("main").aria_snapshot() == before

    traders.play_until("ending")
    gold = phone.locator(".wind-standings .wind-sum").all_text_contents()
    assert gold == [str(amount) for amount in sorted(twin.outcome.gold, reverse=True)]
    expect(phone.get_by_label("Winner")).to_have_count(len(twin.outcome.winners))

    traders.change("replay")
    traders.change("last")
    expect(phone.get_by_text("The last good is sold or sunk.")).to_be_visible()
    traders.change("back")
    traders.tap("scores")
    expect(phone.locator(".scores tbody tr")).to_have_count(3)
    traders.tap("close")
    traders.onward()
    expect(phone.get_by_role("heading", name="The sea is charted")).to_be_visible()


def test_six_fit_a_small_phone_and_a_roll_is_staged_unless_motion_is_reduced(phone, site):
    traders = sit_down(phone, site, CREW, "teach", seed=3)
    play_until(traders, phone.locator(".wind-swept").count)
    stages = ".wind-die > svg", "[data-motion=drifts], [data-motion=wraps]", ".wind-swept"
    times = [phone.evaluate(_MOTION, stage) for stage in stages]
    assert all(0 < duration < 600 for _, duration in times)
    assert all(sum(first) <= then[0] for first, then in pairwise(times))
    phone.emulate_media(reduced_motion="reduce")
    assert [phone.evaluate(_MOTION, stage) for stage in stages] == [[0, 0]] * 3

    play_until(traders, lambda: traders.scene == "wind-turn")
    expect(phone.locator("button.wind-tile[aria-label]")).to_have_count(37)
    for control in phone.locator("main button:visible").all():
        box = control.bounding_box()
        assert min(box["width"], box["height"]) >= 44
        assert 0 <= box["x"] <= 360 - box["width"]
        assert 0 <= box["y"] <= 640 - box["height"]
