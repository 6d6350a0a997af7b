"""Whole games over real data channels."""

import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner

from kraken_table_cli.main import app as command_line
from tests.browser.layout import assert_fits
from tests.browser.phones import choose_game, seat, tap, wait_for
from tests.browser.shipmates import IMPATIENT, Shipmates

pytestmark = pytest.mark.phones


def assert_verified(pages):
    for page in pages:
        mark = f"Verified: {len(pages)} of {len(pages)} phones agree"
        expect(page.locator(".trust")).to_have_text(mark, timeout=30_000)


def test_mixed_seats_play_both_games_on_one_pairing_and_every_phone_verifies(fleet, tmp_path):
    # The dealer is a seatless board, and one phone holds two seats.
    crews = [], ["Ana", "<b>Ben</b>"], ["Cleo"], ["Dev"], ["Eli"]
    board, *players = pages = fleet.open(len(crews), script=IMPATIENT)
    seat(pages, crews)
    choose_game(board, "feed-the-kraken")
    tap(board, "characters", "main")
    for page in pages:
        wait_for(page, "muster")

    def look(page, tapped):
        if tapped:
            assert_fits(page)
            assert not board.locator(".secret").count()

    crew = Shipmates(pages, restless=0.08)
    crew.play(look)
    controls = {tapped.split("/")[1].split("-")[0] for tapped in crew.taps}
    assert {"play", "card", "pick"} <= controls
    roles = {}
    for page in players:
        roles |= page.evaluate("window.roles")
    for page in pages:
        tap(page, "all")
        dealt = [text.removeprefix("Converted ") for text in page.locator(".was").all_inner_texts()]
        assert dealt == [roles[str(number)] for number in range(5)]
    assert_verified(pages)

    tap(players[1], "trust")
    with players[1].expect_download() as download:
        tap(players[1], "main")
    download.value.save_as(export := tmp_path / "game.json")
    assert CliRunner().invoke(command_line, ["verify", str(export)]).exit_code == 0

    tap(board, "menu", "leave")
    choose_game(board, "kraken-wind")
    tap(board, "main")
    for page in pages:
        page.wait_for_selector("main.wind")
    traders = Shipmates(pages)
    traders.play(look)
    assert any("/sail-" in tapped for tapped in traders.taps)
    assert len({page.locator(".wind-standings").inner_text() for page in pages}) == 1
    assert_verified(pages)
