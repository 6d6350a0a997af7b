from dataclasses import replace
from random import Random

import pytest

from kraken_table import BadRecord, IllegalAction
from kraken_table.core.codec import from_json, to_json
from kraken_table.core.records import Move
from kraken_table.core.referee import agree_terms
from kraken_table.feed_the_kraken import actions as do
from kraken_table.feed_the_kraken.game import RULES
from kraken_table.feed_the_kraken.pieces import Character
from kraken_table.table.local.game_runner import GameRunner
from kraken_table.table.local.journal import Peeked, PinReset, Played, Renamed, TableRecord, Undone
from kraken_table.table.local.phone import Glimpse, Phone
from tests.conformance.games import random_move
from tests.feed_the_kraken.rig import UPRISING
from tests.stacked import Stacked
from tests.table.seating import PHONE, table_record

RECORD = table_record(agree_terms(RULES, 5, 1, {"characters": False}))
THIEF = Character.KLEPTOMANIAC
MUTINY = {1: do.Bid(3), 2: do.Bid(0), 3: do.Bid(0), 4: do.Bid(0)}
LOYAL = dict.fromkeys(MUTINY, do.Bid(0))


def seat_down(record=RECORD, **wishes):
    runner = GameRunner(RULES, record, lambda: Stacked({"captain": [0], **wishes}))
    return runner, Phone(runner, PHONE)


def voting(**wishes):
    runner, phone = seat_down(**wishes)
    phone.play(0, do.Appoint(1, 2))
    return runner, phone


def play_until(phone, step):
    while (sight := phone.sight()).view.step != step:
        seat = sight.waiting_on[0]
        phone.play(seat, phone.sight(seat).legal[0])


def test_an_undo_takes_back_the_move_and_is_announced():
    _, phone = voting()
    phone.undo()
    sight = phone.sight()
    assert sight.view == seat_down()[1].sight().view
    assert [(notice.moment, notice.entry) for notice in sight.notices] == [(1, Undone())]
    assert not sight.can_undo


def test_an_undo_is_added_to_the_journal_and_cuts_nothing():
    runner, phone = voting()
    before = runner.record().journal
    phone.undo()
    assert runner.record().journal == (*before, Undone())


def test_undoing_goes_back_step_by_step():
    _, phone = voting()
    phone.play_openly(MUTINY)
    phone.undo()
    assert (phone.sight().view.step, phone.sight().view.seats[1].guns) == ("vote", 3)
    phone.undo()
    assert phone.sight().view.step == "appoint"


def test_there_is_no_undo_at_the_deal():
    runner, phone = seat_down()
    with pytest.raises(IllegalAction, match="undone"):
        phone.undo()
    assert runner.record() == RECORD


def test_there_is_no_undo_once_drawn_cards_may_have_been_seen():
    _, phone = voting()
    phone.play_openly(LOYAL)
    phone.uncover()
    with pytest.raises(IllegalAction, match="drawn or revealed"):
        phone.undo()


def test_there_is_no_undo_of_a_private_answer():
    _, phone = voting()
    phone.play(1, do.Bid(3))
    assert not phone.sight().can_undo


def test_there_is_no_undo_of_open_bids_that_brought_a_private_one_to_light():
    _, phone = voting()
    phone.play(1, do.Bid(3))
    phone.play_openly(dict.fromkeys([2, 3, 4], do.Bid(0)))
    assert not phone.sight().can_undo


def test_there_is_no_undo_of_a_reveal_or_of_the_end():
    _, phone = voting()
    play_until(phone, "reveal")
    phone.play(0, do.Reveal())
    assert not phone.sight().can_undo
    play_until(phone, "over")
    assert not phone.sight().can_undo


@pytest.mark.parametrize("jumper", ["cult_leader", "sailor"])
def test_the_undo_button_does_not_tell_whether_the_leader_was_there_for_the_stash(jumper):
    _, phone = voting(
        chips=[["sailor", "pirate", jumper]],
        deck=[[None] * 4 + [UPRISING] * 4],
        rituals=[["guns_stash"]],
    )
    play_until(phone, "navigator_chooses")
    phone.play(2, do.Jump())
    play_until(phone, "guns_stash")
    phone.play_openly(dict.fromkeys([0, 1, 3, 4], do.Stash((0, 0, 0))))
    assert not phone.sight().can_undo


@pytest.mark.parametrize("bids", [MUTINY | {4: do.Bid(4)}, MUTINY | {0: do.Bid(0)}, {}])
def test_open_bids_are_played_all_together_or_not_at_all(bids):
    runner, phone = voting()
    before = phone.sight(1), runner.record()
    with pytest.raises(IllegalAction):
        phone.play_openly(bids)
    assert (phone.sight(1), runner.record()) == before


def test_peeks_and_pin_resets_are_announced_to_all():
    _, phone = voting()
    phone.peek(3)
    phone.reset_pin(4)
    assert [notice.entry for notice in phone.sight().notices] == [Peeked(3), PinReset(4)]


def test_a_table_comes_back_from_its_record_with_its_undos_and_notices():
    runner = GameRunner(RULES, RECORD)
    phone = Phone(runner, PHONE)
    play_until(phone, "vote")
    phone.peek(3)
    phone.undo()
    play_until(phone, "reveal")
    play_until(phone, "vote")
    again = Phone(GameRunner(RULES, from_json(to_json(runner.record()), TableRecord)), PHONE)
    assert all(again.sight(seat) == phone.sight(seat) for seat in (None, *range(5)))
    assert (len(again.sight().notices), again.sight().can_undo) == (2, True)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ({"names": ("Ann",)}, "player count"),
        ({"journal": (Undone(),)}, "entry 1 .*undone"),
        ({"journal": (Peeked(0), Peeked(5))}, "entry 2 .*no seat 5"),
        ({"journal": (Played((Move.of(0, do.Jump()),), openly=False),)}, "move 1"),
    ],
)
def test_a_record_that_breaks_the_rules_is_refused(damage, cause):
    with pytest.raises(BadRecord, match=cause):
        GameRunner(RULES, replace(RECORD, **damage))


@pytest.mark.parametrize(
    "reach",
    [
        lambda phone: phone.sight(0),
        lambda phone: phone.play(0, do.Appoint(1, 2)),
        lambda phone: phone.play_openly({0: do.Appoint(1, 2)}),
        lambda phone: phone.peek(0),
        lambda phone: phone.reset_pin(0),
    ],
)
def test_a_phone_sees_and_plays_only_the_seats_it_holds(reach):
    record = table_record(RECORD.terms, ("other", PHONE, "other", PHONE, "other"))
    runner, phone = seat_down(record)
    assert (phone.seats, phone.sight(3).view.me.seat) == ((1, 3), 3)
    with pytest.raises(IllegalAction, match="does not hold seat 0"):
        reach(phone)
    assert runner.record() == record


def test_a_phone_with_no_seat_sees_what_is_public():
    runner, _ = voting()
    sight = Phone(runner, "tablet").sight()
    assert (sight.view.me, sight.legal, sight.waiting_on) == (None, (), (1, 2, 3, 4))


def test_there_is_no_undo_of_showing_a_character_but_its_aim_can_be_changed():
    _, phone = seat_down(table_record(agree_terms(RULES, 5, 1, {})), characters=[[THIEF]])
    phone.play(0, do.PlayCharacter(THIEF))
    assert not phone.sight().can_undo
    phone.play(0, do.Aim(THIEF, (1,)))
    phone.undo()
    assert (phone.sight().view.step, phone.sight().view.seats[1].guns) == ("aim", 3)


def test_there_is_no_replay_before_the_end():
    _, phone = voting()
    with pytest.raises(IllegalAction, match="before the game is over"):
        phone.replay()


@pytest.mark.parametrize("seed", range(3))
def test_the_replay_shows_every_hand_as_it_was_dealt_and_nothing_that_was_undone(seed):
    runner, random = GameRunner(RULES, table_record(agree_terms(RULES, 7, seed, {}))), Random(seed)
    phone = Phone(runner, PHONE)

    def glimpse():
        return Glimpse(phone.sight().view, tuple(phone.sight(seat).view for seat in range(7)))

    def hands():
        return [book.hand for book in runner.referee.play.voyage.notebooks]

    lived = [(glimpse(), hands())]
    while runner.referee.outcome is None:
        phone.play(*random_move(runner.referee, random))
        if runner.can_undo and random.random() < 0.05:
            phone.undo()
        else:
            lived.append((glimpse(), hands()))
    replay = Phone(runner, "tablet").replay()
    assert [(step, [view.me.hand for view in step.by_seat]) for step in replay] == lived
    assert runner.notices


def test_a_seat_is_called_by_its_latest_name_and_the_deal_keeps_the_first():
    runner, phone = seat_down()
    phone.rename(2, "Dna")
    phone.rename(2, "Dana", newcomer=True)
    record = from_json(to_json(runner.record()), TableRecord)
    assert (record.names[2], record.names_now[2]) == ("Player 2", "Dana")
    assert GameRunner(RULES, record).names == phone.sight().names == record.names_now
    assert phone.sight().notices[-1].entry == Renamed(2, "Dana", "Dna", newcomer=True)
