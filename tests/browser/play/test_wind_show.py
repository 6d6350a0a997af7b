"""Kraken Wind's zoom, routes, staging and big screen, in the built app."""

import pytest
from playwright.sync_api import expect

from tests.browser import phones
from tests.browser.harness import keep_shields
from tests.browser.traders import Traders

pytestmark = pytest.mark.show

_FRAME = """([seconds, selectors]) => {
  for (const each of document.querySelector("main").getAnimations({ subtree: true })) {
    each.pause();
    each.currentTime = seconds * 1000;
  }
  const seen = (it) => document.querySelector(it).checkVisibility({ opacityProperty: true });
  return selectors.filter(seen);
}"""
_SMALL_TEXT = """() => [...document.querySelectorAll("main *:not(.unseen, .unseen *)")]
  .filter((it) => [...it.childNodes].some((node) => node.data?.trim()))
  .filter((it) => parseFloat(getComputedStyle(it).fontSize) < 28)
  .map((it) => it.textContent)"""


def test_a_roll_is_acted_out_in_order_and_a_zoomed_chart_sails_only_when_told(phone, site):
    traders = Traders(phone)
    traders.open(site)
    traders.set_up(["Ana", "Ben"], "teach")
    phone.clock.pause_at(phone.evaluate("Date.now()") / 1000 + 1)
    traders.tap("main")
    phone.wait_for_selector("main.playing")
    parts = die, way, line = ".wind-cube", ".wind-bearing", ".wind-report li"
    frames = [phone.evaluate(_FRAME, [seconds, parts]) for seconds in (0.4, 1.3, 2.5)]
    assert frames == [[die], [die, way, line], [line]]

    phone.emulate_media(reduced_motion="reduce")
    assert phone.evaluate(_FRAME, [0, parts]) == [die, way, line]

    traders.onward()
    phone.clock.resume()
    keep_shields(phone)
    port, way_back = phone.locator('button[data-q="0"][data-r="0"]'), phone.locator(".wind-unzoom")
    whole, (x, y) = port.bounding_box()["width"], traders.middle_of(port)

    def scale():
        return round(port.bounding_box()["width"] / whole, 1)

    expect(way_back).to_be_hidden()
    traders.stroke([(x - whole, y), (x + whole, y)], [(x - whole * 2, y), (x + whole * 2, y)])
    assert scale() == 2
    traders.stroke([(x + whole * 2, y)], [(x + whole, y)])  # from a lit tile
    assert traders.middle_of(port) == pytest.approx((x - whole, y), abs=1)
    expect(traders.control("undo")).to_have_count(0)

    q, r = traders.far_tile().split(",")
    phones.tap(phone, f"tile-{q},{r}")
    traders.control("main").get_by_text("Sail there").wait_for()
    traders.tap("main")
    phone.wait_for_selector(f'.wind-acting[data-q="{q}"][data-r="{r}"]')
    assert scale() == 2
    way_back.tap()
    assert scale() == 1

    expect(phone.locator(".shield")).to_have_count(0)
    # The page's clock stamps each tap: these come after the chart has settled, and close together.
    phone.clock.pause_at(phone.evaluate("Date.now()") / 1000 + 5)
    traders.double_tap(traders.middle_of(phone.locator(".wind-acting")))
    expect(way_back).to_be_visible()
    assert scale() == 2


@pytest.mark.long
def test_a_big_screen_is_filled_and_can_be_read_from_across_the_room(fleet):
    host, screen = fleet.table(["Ana", "Ben", "Cleo", "Dag", "Eve", "Bartholomew"], [])
    screen.set_viewport_size({"width": 1920, "height": 1080})
    phones.choose_game(host, "kraken-wind")
    phones.tap(host, "main")
    for scene in (".playing", "#wind-turn"):
        screen.wait_for_selector(f"main.big{scene}")
        assert screen.evaluate(_SMALL_TEXT) == []
    assert screen.locator(".wind-sea").bounding_box()["height"] > 1000
    for card in screen.locator(".wind-fleet > li").all():
        expect(card).to_be_in_viewport(ratio=1)
    expect(screen.locator(".actions")).to_have_count(0)
