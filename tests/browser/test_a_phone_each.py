"""Whole games over real data channels."""

import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner

from kraken_table_cli.main import app as command_line
from tests.browser.layout import assert_fits
from tests.browser.phones import choose_game, control, seat, tap, wait_for
from tests.browser.shipmates import IMPATIENT, Shipmates

pytestmark = pytest.mark.phones


def tap_until(page, name, selector):
    """A tap is ignored during a save, and each phone's verdict causes one."""
    page.wait_for_function(
        """([name, selector]) => document.querySelector(selector)
             ?? document.querySelector(`[data-control=${name}]`)?.click()""",
        arg=[name, selector],
    )


def assert_verified(pages):
    for page in pages:
        mark = f"Verified: {len(pages)} of {len(pages)} phones agree"
        expect(page.locator(".trust")).to_have_text(mark, timeout=30_000)


def test_mixed_seats_play_feed_the_kraken_with_characters_and_every_phone_verifies(fleet, tmp_path):
    # The dealer is a seatless board, and one phone holds two seats.
    crews = [], ["Ana", "<b>Ben</b>"], ["Cleo"], ["Dev"], ["Eli"]
    board, *players = pages = fleet.open(len(crews), script=IMPATIENT)
    seat(pages, crews)
    choose_game(board, "feed-the-kraken")
    tap(board, "characters", "main")
    for page in pages:
        wait_for(page, "muster")

    def look(page, _tapped):
        if page is board:
            assert not board.locator(".secret").count()

    crew = Shipmates(pages, restless=0.08)
    crew.play(look)
    controls = {tapped.split("/")[1].split("-")[0] for tapped in crew.taps}
    assert {"play", "card", "pick"} <= controls
    roles = {}
    for page in players:
        roles |= page.evaluate("window.roles")
    assert_verified(pages)
    for page in pages:
        tap_until(page, "all", "#unmasked")
        assert_fits(page)
        dealt = [text.removeprefix("Converted ") for text in page.locator(".was").all_inner_texts()]
        assert dealt == [roles[str(number)] for number in range(5)]

    guest = players[1]
    tap_until(guest, "trust", "[role=dialog] [data-control=main]")
    with guest.expect_download() as download:
        tap(guest, "main")
    download.value.save_as(export := tmp_path / "game.json")
    assert CliRunner().invoke(command_line, ["verify", str(export)]).exit_code == 0


def test_two_phones_give_up_one_game_and_finish_kraken_wind_with_no_new_pairing(fleet):
    host, guest = pages = fleet.open(2, script=IMPATIENT)
    seat(pages, (["Ana"], ["Ben"]))
    for again in (True, False):
        choose_game(host, "kraken-wind")
        tap(host, "main")
        for page in pages:
            page.wait_for_selector("main.wind")
        if again:
            for name in ("menu", "leave"):
                control(host, name).tap()
            tap(host, "sure", "sure")
            wait_for(guest, "lobby")
    traders = Shipmates(pages)
    traders.play()
    assert any("/sail-" in tapped for tapped in traders.taps)
    assert len({page.locator(".wind-standings").inner_text() for page in pages}) == 1
    assert_verified(pages)
