from dataclasses import replace

import pytest

from kraken_table import BadRecord, IllegalAction
from kraken_table.bots.levels import LEVELS
from kraken_table.core.codec import from_json, to_json
from kraken_table.core.referee import agree_terms
from kraken_table.feed_the_kraken import actions as do
from kraken_table.feed_the_kraken.game import RULES
from kraken_table.games import GAMES
from kraken_table.table.dealer import Dealer
from kraken_table.table.journal import Handed, TableRecord
from kraken_table.table.phone import Phone
from kraken_table.table.stand_ins import BotMove
from tests.stacked import Stacked

from .seating import PHONE, next_move, table_record

RECORD = replace(
    table_record(agree_terms(RULES, 5, 1, {"characters": False})),
    bots=("", "", "", "easy", "hard"),
)


def seat_down(record=RECORD):
    dealer = Dealer(RULES, record, lambda: Stacked({"captain": [0]}))
    return dealer, Phone(dealer, PHONE)


def let_the_bots_play(dealer, phone):
    while move := next_move(dealer):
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
    dealer, phone = seat_down()
    assert next_move(dealer) is None
    phone.play(0, do.Appoint(1, 2))
    assert next_move(dealer).unseen
    let_the_bots_play(dealer, phone)
    assert phone.sight().waiting_on == (1, 2)


def test_a_seat_goes_to_a_bot_and_back_and_both_are_announced():
    dealer, phone = seat_down()
    phone.hand_to_bot(0, "hard")
    phone.play_bot(next_move(dealer))
    phone.take_back(0)
    assert [notice.entry for notice in phone.sight().notices] == [Handed(0, "hard"), Handed(0, "")]
    assert phone.sight(0).view.step == "vote"
    assert not phone.sight().can_undo
    again, _ = seat_down(from_json(to_json(dealer.record()), TableRecord))
    assert (again.bots, again.notices) == (dealer.bots, dealer.notices)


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
    dealer, _ = seat_down()
    with pytest.raises(IllegalAction, match=cause):
        dealer.announce(entry)
    assert dealer.record() == RECORD


@pytest.mark.parametrize("bots", [("easy",), ("expert", "", "", "", "")])
def test_a_record_with_impossible_bots_is_refused(bots):
    with pytest.raises(BadRecord, match="bot"):
        seat_down(replace(RECORD, bots=bots))


def test_an_undo_reaches_past_bids_that_bots_made_unseen_and_rerolls_nothing():
    dealer, phone = seat_down()
    bids = []
    for _ in range(2):
        phone.play(0, do.Appoint(1, 2))
        let_the_bots_play(dealer, phone)
        bids.append(dealer.referee.moves[1:])
        assert dealer.undoer == 0
        phone.undo()
        assert dealer.referee.moves == []
    assert bids[0] == bids[1] != []


def test_fists_that_open_the_bots_bids_cannot_be_taken_back():
    dealer, phone = seat_down()
    phone.play(0, do.Appoint(1, 2))
    let_the_bots_play(dealer, phone)
    phone.play_openly({1: do.Bid(3), 2: do.Bid(0)})
    assert not phone.sight().can_undo


@pytest.mark.parametrize("game", LEVELS)
def test_bots_finish_a_game_and_a_restart_changes_no_move(game):
    rules = GAMES[game]
    record = replace(table_record(agree_terms(rules, 5, 3, {})), bots=("easy",) * 5)
    dealer = Dealer(rules, record)
    phone = Phone(dealer, PHONE)
    while move := next_move(dealer):
        if len(dealer.referee.moves) % 40 == 7:
            assert next_move(Dealer(rules, dealer.record())) == move
        phone.play_bot(move)
        assert not dealer.can_undo
    assert dealer.referee.outcome
    assert len(phone.replay()[-1].bots) == 5
