"""The tracker, told only what a table sees of a digital game, keeps step with the engine."""

from collections import Counter
from random import Random

import pytest

from kraken_table.core.referee import Referee, agree_terms
from kraken_table.feed_the_kraken import actions as do
from kraken_table.feed_the_kraken import events as ev
from kraken_table.feed_the_kraken.assistant import entries as say
from kraken_table.feed_the_kraken.assistant import tracker
from kraken_table.feed_the_kraken.game import RULES
from kraken_table.feed_the_kraken.pieces import Character, Post
from tests.conformance.games import random_move

from .table import Table

SETUPS = [(n, journey) for n in range(5, 12) for journey in ("quick", "long")[: 1 + (n > 6)]]
GAMES_EACH = 10
# What the tracker must work out, and so is never told.
DERIVED = (ev.RoundBegan, ev.Reshuffled, ev.Resupplied, ev.WentOffDuty, ev.CaptainChanged)


def entries_for(event, view):
    """What somebody watching would enter. `view` is the tracker's own."""
    match event:
        case ev.RoundBegan(1, captain):
            return [say.Name(Post.CAPTAIN, captain)]
        case ev.Appointed(team):
            return [
                say.Name(Post.LIEUTENANT, team.lieutenant),
                say.Name(Post.NAVIGATOR, team.navigator),
            ]
        case ev.CaptainChanged(new=new, cause="mutiny"):
            return [say.Mutiny(new)]
        case ev.Jumped():
            return [do.Jump()]
        case ev.NavigatorReplaced(seat):
            return [say.Name(Post.NAVIGATOR, seat)]
        case ev.Sailed(card=card):
            return [say.Sail(card)]
        case ev.TongueCut(target=target):
            return [do.CutTongue(target)]
        case ev.Fed(target=target):
            return [do.Feed(target)]
        case ev.Looked(discarded=discarded) if discarded or not view.draw_pile:
            return [do.Look(discarded)]
        case ev.CharacterPlayed(character=Character.CHIEF_COOK | Character.BOSUN as card):
            return [do.Aim(card, ())]
        case ev.Aimed(_, Character.SMUGGLER, targets):
            return [do.Aim(Character.SMUGGLER, targets)]
        case ev.Decided(seat, Character.ARCHIVIST, True):
            return [do.Aim(Character.ARCHIVIST, (seat,))]
        case ev.Aimed(_, Character.HERBALIST, (old, new)):
            return [say.Mark(old, say.Fact.OFF_DUTY, False), say.Mark(new, say.Fact.OFF_DUTY, True)]
        case ev.Won(faction, leader_fed):
            return [say.End(faction, leader_fed)]
    return []


def reshuffled_for_this_draw(log, view):
    """The tracker reshuffles as it deals, so it has to be told when a Look-Out comes between."""
    return view.reshuffle and log.count(ev.Reshuffled()) > view.log.count(ev.Reshuffled())


def tracked(view):
    derived = [event for event in view.log if isinstance(event, DERIVED)]
    return {
        "round": view.round,
        "wake": view.wake,
        "captain": view.captain,
        "seats": [(mate.aboard, mate.off_duty, mate.tongue, mate.resumes) for mate in view.seats],
        "piles": (view.draw_pile, view.discards),
        "captains and signs": [
            it for it in derived if not isinstance(it, ev.Reshuffled | ev.Resupplied)
        ],
        "reshuffles and supplies": Counter(map(type, derived)),
    }


def follow(players, journey, seed, met):
    random = Random(seed)
    options = {"journey": journey, "characters": seed % 4 > 0, "leave_out": ()}
    game = Referee(RULES, agree_terms(RULES, players, seed, options))
    table, told = Table(players, keeper=False, journey=journey), 0
    while True:
        truth = game.view(None)
        for at, event in enumerate(truth.log[told:], told):
            now = table.view(None)
            if now.stage == "who_was_fed" and not isinstance(event, ev.Won):
                now = table.enter(say.GoOn())
            if isinstance(event, ev.TongueCut | ev.Fed):
                assert now.stage == "map_action"
            if isinstance(event, ev.Won):
                assert now.stage == ("who_was_fed" if event.leader_fed else "landfall")
            entries = entries_for(event, now)
            if isinstance(event, ev.Looked) and reshuffled_for_this_draw(truth.log[:at], now):
                entries = [say.Reshuffle(), do.Look(event.discarded)]
            table.enter(*entries)
            met.update([type(event), *(getattr(entry, "character", None) for entry in entries)])
            told = at + 1
        if game.outcome or (truth.step == "appoint" and isinstance(truth.log[-1], ev.RoundBegan)):
            assert tracked(table.view(None)) == tracked(truth), (players, journey, seed)
            met["rounds"] += 1
        if game.outcome:
            return
        seat, action = random_move(game, random)
        warned, before = table.view(None).reshuffle, len(truth.log)
        game.apply(seat, action)
        if not truth.characters and game.ask and game.ask.step == "officers_choose" != truth.step:
            # Unless the same move began the round, and so has yet to be entered.
            news = game.view(None).log[before:]
            if not any(isinstance(event, ev.RoundBegan | ev.Jumped) for event in news):
                assert warned == (ev.Reshuffled() in news), (players, journey, seed)
                met["warnings"] += warned


def test_the_tracker_agrees_with_the_engine_at_every_round():
    met = Counter()
    for number, (players, journey) in enumerate(SETUPS):
        for seed in range(number * GAMES_EACH, (number + 1) * GAMES_EACH):
            follow(players, journey, seed, met)
    rare = (ev.Jumped, ev.Fed, ev.TongueCut, ev.Looked, ev.Resupplied, ev.Reshuffled, "warnings")
    assert [kind for kind in (*rare, *tracker.CHARACTERS) if met[kind] < 5] == []


@pytest.mark.parametrize("rule", ["pass_signs", "card_action", "officers_choose"])
def test_a_tracker_that_forgets_a_rule_is_caught(rule, monkeypatch):
    monkeypatch.setattr(tracker, rule, lambda *_arguments: iter(()))
    with pytest.raises((AssertionError, ValueError, IndexError)):
        [follow(9, "long", seed, Counter()) for seed in range(5)]
