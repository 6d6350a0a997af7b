"""How far an undo reaches: past talk, and into a draw that nobody has seen."""

from dataclasses import replace

import pytest

from kraken_table import BadRecord
from kraken_table.core.codec import from_json, to_json
from kraken_table.core.records import Move
from kraken_table.core.referee import agree_terms
from kraken_table.feed_the_kraken import actions as do
from kraken_table.feed_the_kraken.events import Accused
from kraken_table.feed_the_kraken.game import RULES
from kraken_table.table.local.game_runner import GameRunner
from kraken_table.table.local.journal import TableRecord, Undone
from kraken_table.table.local.phone import Phone
from tests.table.seating import PHONE, table_record


def table(*, rules=RULES.version, characters=False, bots=()):
    terms = replace(agree_terms(RULES, 5, 1, {"characters": characters}), rules=rules)
    runner = GameRunner(RULES, replace(table_record(terms), bots=bots))
    return runner, Phone(runner, PHONE)


def reopened(runner):
    return GameRunner(RULES, from_json(to_json(runner.record()), TableRecord))


def play_until(runner, step):
    while runner.referee.ask.step != step:
        seat = runner.referee.waiting_on()[0]
        runner.play({seat: runner.referee.ask.due[seat][0]})


def fists(runner, phone, guns=0):
    first, *others = runner.referee.waiting_on()
    phone.play_openly({first: do.Bid(guns), **dict.fromkeys(others, do.Bid(0))})


def drawn(**how):
    runner, phone = table(**how)
    play_until(runner, "vote")
    fists(runner, phone)
    assert phone.sight().view.step == "officers_choose"
    return runner, phone


def second_round(**how):
    """With a team named, and somebody else free to accuse."""
    runner, phone = table(characters=True, **how)
    for step in ("reveal", "appoint", "appointed"):
        play_until(runner, step)
    captain = phone.sight().view.captain
    return runner, phone, captain, (captain + 1) % 5


def accusations(phone):
    return [event for event in phone.sight().view.log if isinstance(event, Accused)]


def test_a_draw_can_be_taken_back_and_then_gives_the_same_cards():
    runner, phone = drawn()
    hands = [phone.sight(seat).view.me.hand for seat in range(5)]
    phone.undo()
    assert (phone.sight().view.step, reopened(runner).referee.ask.step) == ("vote", "vote")
    fists(runner, phone)
    assert [phone.sight(seat).view.me.hand for seat in range(5)] == hands


def test_a_draw_stands_once_a_cover_is_opened_even_after_a_restart():
    runner, phone = drawn()
    assert reopened(runner).can_undo
    assert (phone.uncover(), phone.uncover()) == (True, False)
    assert not phone.sight().can_undo
    assert not reopened(runner).can_undo


def test_a_draw_stands_at_once_where_no_cover_hides_it():
    runner, _ = table(characters=True)
    play_until(runner, "officers_choose")
    assert not runner.can_undo


def test_a_lone_players_draw_stands_at_once():
    captain = table(characters=True)[1].sight().view.captain
    bots = tuple("" if seat == captain else "easy" for seat in range(5))
    runner, phone = table(characters=True, bots=bots)
    play_until(runner, "draw")
    phone.play(captain, do.Deal())
    assert not runner.can_undo


def test_a_draw_stands_at_once_under_the_first_rules():
    assert not drawn(rules=1)[1].sight().can_undo


def test_an_accusation_does_not_stand_between_a_captain_and_their_slip():
    runner, phone, captain, other = second_round()
    phone.play(other, do.Accuse(captain))
    assert runner.undoer == captain
    phone.undo()
    assert (phone.sight().view.step, accusations(phone)) == ("appoint", [Accused(other, captain)])
    assert reopened(runner).referee.view(None) == phone.sight().view


def test_talk_that_could_not_have_been_said_without_the_slip_goes_with_it():
    runner, phone = table()
    for step in ("reveal", "appoint", "vote"):
        play_until(runner, step)
    fists(runner, phone, guns=3)
    phone.play(0, do.Accuse(1))
    phone.undo()
    assert (phone.sight().view.step, accusations(phone)) == ("vote", [])


def test_talk_is_taken_back_when_nothing_else_can_be():
    runner, phone = table()
    for step in ("reveal", "appoint"):
        play_until(runner, step)
    phone.play(0, do.Accuse(1))
    phone.undo()
    assert (phone.sight().view.step, accusations(phone)) == ("appoint", [])


def test_under_the_first_rules_an_undo_takes_back_the_last_word_and_does_not_name_it():
    _, phone, captain, other = second_round(rules=1)
    phone.play(other, do.Accuse(captain))
    phone.undo()
    assert (phone.sight().view.step, accusations(phone)) == ("appointed", [])
    assert to_json(phone.sight().notices[-1]).keys() == {"moment", "entry"}


def test_an_undo_names_the_move_that_it_took_back():
    runner, phone, captain, other = second_round()
    slip = Move.of(*runner.referee.moves[-1])
    phone.play(other, do.Accuse(captain))
    phone.undo()
    assert phone.sight().notices[-1].taken_back == slip


@pytest.mark.parametrize("talk", [-1, 1, 10**9])
def test_an_undo_that_claims_to_reach_past_talk_that_is_not_there_is_refused(talk):
    record = second_round()[0].record()
    with pytest.raises(BadRecord, match="undone"):
        GameRunner(RULES, replace(record, journal=(*record.journal, Undone(talk))))
