"""Change what a seat has not seen, and nothing that reaches it may change."""

from collections import defaultdict
from dataclasses import replace

import pytest

from kraken_table import IllegalAction
from kraken_table.feed_the_kraken import actions as do
from kraken_table.feed_the_kraken import mutiny, rituals
from kraken_table.feed_the_kraken.characters.cast import CAST
from kraken_table.feed_the_kraken.game import FeedTheKraken
from kraken_table.feed_the_kraken.pieces import Character, Ritual
from kraken_table.feed_the_kraken.steps import Step
from kraken_table.table.local.game_runner import GameRunner
from tests.conformance.games import DESCRIPTORS

from .rig import RED_DRUNK, UPRISING
from .twins import assortment, make_twins

PROBES = (
    *(do.Bid(4), do.Keep(RED_DRUNK), do.Keep(UPRISING), do.Point(0), do.Stash((0, 0, 99))),
    do.PlayCharacter(Character.BOSUN),
)


def all_that_reaches(phone, seat):
    sight, refusals = phone.sight(seat), []
    for probe in PROBES if seat is not None else ():
        if probe not in sight.legal:
            with pytest.raises(IllegalAction) as refusal:
                phone.play(seat, probe)
            refusals.append(str(refusal.value))
    return sight, phone.sight(None), refusals


def first_leak(twins):
    for move, (left, right) in enumerate(twins.phones()):
        if all_that_reaches(left, twins.seat) != all_that_reaches(right, twins.seat):
            return f"seat {twins.seat}, move {move}, {left.sight().view.step}, {twins.left.terms}"
    return None


@pytest.mark.parametrize("setup", DESCRIPTORS["feed-the-kraken"].setups, ids=str)
def test_twins_look_the_same_from_their_seat_and_to_a_spectator(setup):
    def is_of_setup(terms):
        return setup.items() <= {"players": terms.players, **terms.options}.items()

    pairs = [twins for twins in assortment() if is_of_setup(twins.left.terms)]
    assert pairs
    assert [leak for twins in pairs if (leak := first_leak(twins))] == []


def secrets(dealer):
    voyage = dealer.referee.play.voyage
    books = voyage.notebooks
    return {
        "chips": [book.dealt.chip for book in books],
        "characters": [book.dealt.character for book in books],
        "pirate count": sum(book.dealt.chip == "pirate" for book in books),
        "leader aboard": voyage.board.seats[voyage.leader].aboard,
        "converts": [book.leader is not None for book in books],
        "hands": [book.hand for book in books],
        "logbook": voyage.logbook,
        "discards": voyage.piles.discards,
        "draw pile": voyage.piles.draw_pile,
        "ritual cards": voyage.ritual_cards,
        "answers": [dealer.referee.view(book.seat).me.answer for book in books],
    }


def test_the_twins_really_differ_at_every_step_and_in_every_secret():
    differing = defaultdict(set)
    for twins in assortment():
        for left, right in twins.dealers():
            ours, theirs = secrets(left), secrets(right)
            differing[left.referee.ask.step] |= {key for key in ours if ours[key] != theirs[key]}
    everywhere = {"chips", "characters", "discards", "draw pile"}
    wanted = {step: set(everywhere) for step in Step if step is not Step.OVER}
    wanted[Step.APPOINT] |= {"pirate count", "converts"}
    wanted[Step.UPRISING] |= {"ritual cards"}
    wanted[Step.VOTE] |= {"answers"}
    wanted[Step.REDRAW] |= {"hands"}
    wanted[Step.OFFICERS_CHOOSE] |= {"hands", "answers"}
    wanted[Step.NAVIGATOR_CHOOSES] |= {"hands"}
    wanted[Step.EMERGENCY] |= {"leader aboard"}
    wanted[Step.CONVERSION] |= {"answers", "leader aboard"}
    wanted[Step.CONVERSION_NOTE] |= {"converts", "leader aboard"}
    wanted[Step.GUNS_STASH] |= {"answers"}
    wanted[Step.CULT_SEARCH] |= {"leader aboard"}
    missed = {step: keys - differing[step] for step, keys in wanted.items()}
    assert {step: keys for step, keys in missed.items() if keys} == {}


def leak_into_the_view(secret):
    def plant(monkeypatch):
        honest = FeedTheKraken.view

        def view(self, *args):
            return replace(honest(self, *args), tied=secret(self.voyage))

        monkeypatch.setattr(FeedTheKraken, "view", view)

    return plant


def skip_the_search_without_a_leader(monkeypatch):
    honest = rituals.hold_ritual

    def hold(voyage, ritual):
        if ritual is Ritual.CULT_SEARCH and not voyage.board.seats[voyage.leader].aboard:
            list(honest(voyage, ritual))  # with nobody asked
        else:
            yield from honest(voyage, ritual)

    monkeypatch.setattr(rituals, "hold_ritual", hold)


def open_a_window_only_for_a_holder(monkeypatch):
    honest = mutiny.pause

    def pause(voyage, which, *args):
        held = (CAST[book.dealt.character].window for book in voyage.notebooks)
        return which not in held or (yield from honest(voyage, which, *args))

    monkeypatch.setattr(mutiny, "pause", pause)


def allow_undo_after_a_bid_of_nothing(monkeypatch):
    last_bid_nothing = property(lambda self: do.Bid(0) in dict(self.referee.moves[-1:]).values())
    monkeypatch.setattr(GameRunner, "can_undo", last_bid_nothing)


@pytest.mark.parametrize(
    "plant",
    [
        leak_into_the_view(lambda voyage: voyage.leader),
        leak_into_the_view(lambda voyage: voyage.piles.discards[-1:]),
        leak_into_the_view(lambda voyage: voyage.ritual_cards[:1]),
        leak_into_the_view(lambda voyage: [book.leader is None for book in voyage.notebooks]),
        leak_into_the_view(lambda voyage: voyage.notebooks[0].dealt.character),
        skip_the_search_without_a_leader,
        open_a_window_only_for_a_holder,
        allow_undo_after_a_bid_of_nothing,
    ],
)
def test_a_planted_leak_is_caught(plant, monkeypatch):
    # The twins are made with the leak in place, to show that making them does not hide it.
    plant(monkeypatch)
    pairs = (make_twins(5, None, seed, share=(1, 0.05)[seed % 2]) for seed in range(200))
    assert any(map(first_leak, pairs))
