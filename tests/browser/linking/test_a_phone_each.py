"""A whole table over real data channels. test_recovery.py plays Feed the Kraken through."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import START_MS
from tests.browser.phones import choose_game, hold, seat, tap, wait_for
from tests.browser.shipmates import IMPATIENT, Shipmates


@pytest.mark.long
def test_a_board_deals_for_a_player_and_bots_and_another_game_needs_no_new_pairing(fleet):
    board, guest = pages = fleet.open(2, script=IMPATIENT)
    seat(pages, ([], ["Ana"]))
    for seats in range(2, 6):
        tap(board, "add-easy")
        for page in pages:
            expect(page.locator("#seats > li")).to_have_count(seats, timeout=START_MS)
    choose_game(board, "feed-the-kraken")
    tap(board, "main")
    for page in pages:
        wait_for(page, "muster")

    def look(_page, _tapped):
        assert not board.locator(".secret").count()

    crew = Shipmates(pages)
    crew.play(look, taps=12)
    crew.rest()
    assert guest.evaluate("window.roles").keys() == {"0"}
    tap(board, "menu", "leave")
    hold(board, "sure")
    wait_for(guest, "lobby")

    choose_game(board, "kraken-wind")
    tap(board, "main")
    for page in pages:
        page.wait_for_selector("main.wind")
    traders = Shipmates(pages)
    traders.play(taps=12)
    assert any("/sail-" in tapped for tapped in traders.taps)
