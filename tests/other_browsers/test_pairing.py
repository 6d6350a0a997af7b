"""Firefox and Chromium at one table, over a real data channel."""

import time
from functools import partial

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import phones
from tests.browser.harness import reload_app
from tests.browser.shipmates import Shipmates

from .launch import firefox
from .tabs import PATIENCE_SECONDS

VERIFIED = "Verified: 2 of 2 phones agree"
LISTENING_MS = 40_000  # longer than ICE goes on trying
_IS_BACK = """!!document.querySelector("main.wind") && !document.querySelector(".trouble-text")"""
# Everybody passes, and the Kraken ends the game.
_PASS = """() => Boolean(document.querySelector("main.ending")
  ?? document.querySelector("[data-control=main]:not([aria-disabled])")?.click())"""


@pytest.fixture
def fleet(site):
    """`site` checks that there is a build, and a namespace to be had."""
    with sync_playwright() as playwright, phones.launch_fleet(playwright.chromium) as fleet:
        yield fleet


def enter(tab, way, name, then):
    tab.click("phones", then=f"[data-control={way}]")
    tab.click(way, then="#own-names")
    tab.paste("name-0", name)
    tab.click("main", then=then)


def code_on(tab):
    tab.click("as-text", then="#code")
    code = tab.text("#code")
    tab.click("close", then="main:not([inert])")
    return code


def paste(tab, code):
    tab.click("paste", then="[data-control=code]")
    tab.paste("code", code)
    tab.click("main", then="main:not([inert])")


def firefox_hosts(tab, page):
    enter(tab, "host", "Ana", then="#lobby")
    phones.enter(page, "join", ["Ben"])
    tab.click("invite", then="[data-control=as-text]")
    phones.paste(page, code_on(tab))
    paste(tab, phones.code_on(page))
    phones.wait_for(page, "lobby")
    tab.click("done", then="#seats > li + li")
    tab.click("game-kraken-wind", then="#lobby")
    tab.click("main", then="main:not(#lobby)")
    tab.click("main", then="main.wind")


def chromium_hosts(tab, page):
    phones.enter(page, "host", ["Ana"])
    enter(tab, "join", "Ben", then="[data-control=paste]")
    phones.tap(page, "invite")
    paste(tab, phones.code_on(page))
    phones.paste(page, code_on(tab))
    tab.wait_for("#lobby")
    phones.tap(page, "done")
    page.wait_for_selector("#seats > li + li")
    phones.choose_game(page, "kraken-wind")
    phones.tap(page, "main")


@pytest.mark.parametrize("pair", [firefox_hosts, chromium_hosts])
def test_they_pair_each_reloads_with_no_scan_and_both_verify_kraken_wind(pair, fleet, tmp_path):
    [page] = fleet.open(1)
    with firefox(fleet.network, tmp_path) as tab:
        tab.open(fleet.site.url)
        pair(tab, page)
        page.wait_for_selector("main.wind")
        tab.wait_for("main.wind")
        deadline = time.monotonic() + 2 * PATIENCE_SECONDS
        traders = Shipmates([page, tab])
        traders.play(taps=16)
        assert any("/sail-" in tapped for tapped in traders.taps)
        for reload in (partial(tab.open, fleet.site.url), partial(reload_app, page)):
            page.wait_for_timeout(LISTENING_MS)
            reload()
            page.wait_for_timeout(5_000)
            for phone in (page, tab):
                assert phone.evaluate(_IS_BACK), phone.evaluate("document.body.innerText")
            traders.play(taps=8)
        while not all([page.evaluate(_PASS), tab.evaluate(_PASS)]):
            assert time.monotonic() < deadline, tab.text("main")
            page.wait_for_timeout(50)
        expect(page.locator(".trust")).to_have_text(VERIFIED, timeout=60_000)
        assert tab.text(".trust[data-audit=verified]") == VERIFIED
        assert tab.text(".wind-standings") == page.locator(".wind-standings").text_content()
        tab.assert_no_problems()
