"""Bots at a table where each move waits for a majority of the phones."""

from unittest.mock import patch

import pytest

from kraken_table.table.dealer.session import DealerSession

from .traders import log, read_the_news

pytestmark = pytest.mark.usefixtures("_short_wind")


@pytest.fixture
def bot_moves():
    """Those that the dealer was given. A loop that spins fails instead of hanging."""
    moves, play_bot = [], DealerSession.play_bot

    def counted(session, move):
        moves.append(move)
        assert len(moves) < 200, "the bots are being played in a loop"
        play_bot(session, move)

    with patch.object(DealerSession, "play_bot", counted):
        yield moves


@pytest.fixture
def phones(air, bot_moves):
    """Three phones and a bot, whose turn it is."""
    phones = air.table(["Anna"], ["Ben"], ["Cleo"])
    phones[0].tap("add-easy")
    air.wait(1)
    phones[0].tap("game-kraken-wind", "main", "main")
    while not phones[0].available("hurry"):
        air.wait(0.5)
        read_the_news(phones)
        if mover := next((it for it in phones if it.available("main")), None):
            mover.key("main")
            air.settle()
            read_the_news(phones)
    bot_moves.clear()
    return phones


def test_hurry_plays_the_bots_turn_a_confirmed_move_at_a_time(air, phones, bot_moves):
    host = phones[0].tap("hurry")
    assert len(bot_moves) == 1
    for _round_trip in range(12):
        air.settle()
        host.wait(0)
    assert not host.available("hurry")
    assert len({log(phone) for phone in phones}) == 1


def test_bots_do_not_run_ahead_while_there_is_no_majority(air, phones, bot_moves):
    host, *guests = phones
    air.cut(*guests)
    before = log(host)
    host.tap("hurry", "hurry")
    air.wait(20)
    assert (len(bot_moves), log(host)) == (1, before)
    for guest in guests:
        guest.in_range = True
    air.wait(15)
    assert len(bot_moves) > 1
    assert log(host) == log(guests[0]) != before
