from dataclasses import replace

import pytest

from kraken_table import BadRecord, IllegalAction
from kraken_table.bots.levels import LEVELS
from kraken_table.core.codec import from_json, to_json
from kraken_table.core.referee import agree_terms
from kraken_table.feed_the_kraken import actions as do
from kraken_table.feed_the_kraken.game import RULES
from kraken_table.games import GAMES
from kraken_table.table.local.bot_moves import BotMove
from kraken_table.table.local.game_runner import GameRunner
from kraken_table.table.local.journal import Handed, TableRecord
from kraken_table.table.local.phone import Phone
from tests.stacked import Stacked
from tests.table.seating import PHONE, next_move, table_record

RECORD = replace(
    table_record(agree_terms(RULES, 5, 1, {"characters": False})),
    bots=("", "", "", "easy", "hard"),
)


def seat_down(record=RECORD):
    runner = GameRunner(RULES, record, lambda: Stacked({"captain": [0]}))
    return runner, Phone(runner, PHONE)


def let_the_bots_play(runner, phone):
    while move := next_move(runner):
        phone.play_bot(move)


def test_a_phone_neither_shows_nor_moves_a_bots_seat():
    _, phone = seat_down()
    phone.play(0, do.Appoint(1, 2))
    assert (phone.seats, phone.held) == ((0, 1, 2), (0, 1, 2, 3, 4))
    assert phone.sight().bots == {3: "easy", 4: "hard"}
    for attempt in (phone.sight, phone.peek, lambda seat: phone.play(seat, do.Bid(0))):
        with pytest.raises(IllegalAction, match="a bot plays seat 3"):
            attempt(3)
    with pytest.raises(IllegalAction, match="no bot plays seat 1"):
        phone.play_bot(BotMove(1, do.Bid(0)))


def test_bots_wait_for_people():
    runner, phone = seat_down()
    assert next_move(runner) is None
    phone.play(0, do.Appoint(1, 2))
    assert next_move(runner).unseen
    let_the_bots_play(runner, phone)
    assert phone.sight().waiting_on == (1, 2)


def test_a_seat_goes_to_a_bot_and_back_and_both_are_announced():
    runner, phone = seat_down()
    phone.hand_to_bot(0, "hard")
    phone.play_bot(next_move(runner))
    phone.take_back(0)
    assert [notice.entry for notice in phone.sight().notices] == [Handed(0, "hard"), Handed(0, "")]
    assert phone.sight(0).view.step == "vote"
    assert not phone.sight().can_undo
    again, _ = seat_down(from_json(to_json(runner.record()), TableRecord))
    assert (again.bots, again.notices) == (runner.bots, runner.notices)


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        (Handed(0, "expert"), "no bot of level 'expert'"),
        (Handed(0, ""), "a person plays seat 0 already"),
        (Handed(3, "hard"), "a bot plays seat 3 already"),
        (Handed(5, "hard"), "no seat 5"),
    ],
)
def test_a_hand_over_that_makes_no_sense_is_refused(entry, cause):
    runner, _ = seat_down()
    with pytest.raises(IllegalAction, match=cause):
        runner.announce(entry)
    assert runner.record() == RECORD


@pytest.mark.parametrize("bots", [("easy",), ("expert", "", "", "", "")])
def test_a_record_with_impossible_bots_is_refused(bots):
    with pytest.raises(BadRecord, match="bot"):
        seat_down(replace(RECORD, bots=bots))


def test_an_undo_reaches_past_bids_that_bots_made_unseen_and_rerolls_nothing():
    runner, phone = seat_down()
    bids = []
    for _ in range(2):
        phone.play(0, do.Appoint(1, 2))
        let_the_bots_play(runner, phone)
        bids.append(runner.referee.moves[1:])
        assert runner.undoer == 0
        phone.undo()
        assert runner.referee.moves == []
    assert bids[0] == bids[1] != []


def test_fists_that_open_the_bots_bids_cannot_be_taken_back():
    runner, phone = seat_down()
    phone.play(0, do.Appoint(1, 2))
    let_the_bots_play(runner, phone)
    phone.play_openly({1: do.Bid(3), 2: do.Bid(0)})
    assert not phone.sight().can_undo


@pytest.mark.parametrize("game", LEVELS)
def test_bots_finish_a_game_and_a_restart_changes_no_move(game):
    rules = GAMES[game]
    record = replace(table_record(agree_terms(rules, 5, 3, {})), bots=("easy",) * 5)
    runner = GameRunner(rules, record)
    phone = Phone(runner, PHONE)
    while move := next_move(runner):
        if len(runner.referee.moves) % 40 == 7:
            assert next_move(GameRunner(rules, runner.record())) == move
        phone.play_bot(move)
        assert not runner.can_undo
    assert runner.referee.outcome
    assert len(phone.replay()[-1].bots) == 5
