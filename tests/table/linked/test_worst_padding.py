"""Feed the Kraken's padding is tight, so it is tried on more than any game can tell a seat."""

from dataclasses import replace
from itertools import combinations_with_replacement, permutations
from random import Random

import pytest

from kraken_table.core.codec import canonical, to_json
from kraken_table.core.referee import Referee, agree_terms
from kraken_table.feed_the_kraken import actions, notes
from kraken_table.feed_the_kraken.claims import possible_claims
from kraken_table.feed_the_kraken.game import RULES
from kraken_table.feed_the_kraken.pieces import (
    Card,
    CardAction,
    Character,
    Chip,
    Color,
    Faction,
    Post,
    Secret,
    Sighting,
)
from kraken_table.feed_the_kraken.setup import GUNS_IN_THE_BOX
from kraken_table.feed_the_kraken.steps import Step
from kraken_table.feed_the_kraken.views import Me
from kraken_table.table.game.updates import Private
from kraken_table.table.messages.encoding import Question, address, pack
from kraken_table.table.messages.patches import diff
from kraken_table.table.messages.signing import Signed
from kraken_table.table.messages.types import Intent, Place, Update, Wish
from tests.conformance.games import random_move

from .test_padding import charter_of

SEATS = range(RULES.seats[-1])
CARDS = [Card(color, action) for color in Color for action in CardAction]
SIGHTINGS = {Secret.HAND: 3, Secret.DISCARDS: 3, Secret.TOP_CARD: 1, Secret.CABIN: 0}
MOST_NOTES = 200
PIRATE = Me(0, Chip.PIRATE, Faction.PIRATE, Character.MASTER_STRATEGIST, (1, 4), None, (), None, ())
CHARTER = charter_of(RULES, tuple(Place(f"Player {seat}", "A") for seat in SEATS))


def longest_list(step, random):
    """What the step asks, a character, every claim and every accusation, all for one seat."""
    match step:
        case Step.APPOINT:
            due = [actions.Appoint(*posts) for posts in permutations(SEATS, 2)]
        case Step.GUNS_STASH:
            due = map(actions.Stash, combinations_with_replacement(SEATS, 3))
        case Step.AIM:
            aims = (it for it in permutations(SEATS, 3) if it[0] < it[1])
            due = [actions.Aim(Character.SPIRITUALIST, it) for it in aims]
        case Step.VOTE:
            return tuple(map(actions.Bid, range(GUNS_IN_THE_BOX + 1)))  # there is no talk
        case _:
            due = map(actions.LendTelescope, SEATS)
    claims = [claim for it in SIGHTINGS.items() for claim in possible_claims(Sighting(0, *it))]
    card = actions.PlayCharacter(random.choice([*Character]))
    return (*due, card, *claims, *map(actions.Accuse, SEATS))


def unasked_list(step, random):
    """For a seat that the step does not wait on."""
    return () if step is Step.VOTE else longest_list(Step.TELESCOPE, random)


def most_news(random):
    """For one move: no note is longer than a hand's, and only a cult search gives three."""
    hand, chips = tuple(random.sample(CARDS, 3)), random.sample([*Chip], 2)
    seen = (notes.SawChip(random.choice(SEATS), chip, converted=False) for chip in chips)
    told = notes.Chose(random.choice([*Post]), hand, hand[0]), *seen
    return tuple(notes.Noted(random.randrange(99), random.randrange(999), it) for it in told)


def patch(step, random, *, moved, is_asked=True):
    """A seat is converted, takes a hand, gets notes and is offered its longest list, at once."""
    told = sum((most_news(random) for _ in range(MOST_NOTES // 3 if moved else 1)), ())
    hand = tuple(random.sample(CARDS, 3))
    new = replace(PIRATE, faction=Faction.CULT, leader=10, hand=hand, notes=told)
    legal = longest_list(step, random) if is_asked else unasked_list(step, random)
    if moved or random.random() < 0.5:
        return diff(Private() if moved else Private(PIRATE), Private(new, legal))
    # A list as long as the last is patched item by item, which takes more room for each.
    last = longest_list(Step.UPRISING if step is Step.GUNS_STASH else Step.APPOINT, random)
    length = min(len(legal), len(last))
    return diff(Private(PIRATE, (actions.Read(),) * length), Private(new, legal[:length]))


def fullest_update(step, seats, random, *, moved=False, is_asked=True):
    """Only in a vote and a stash do several seats have more than the ordinary list."""
    others = step if step in (Step.VOTE, Step.GUNS_STASH) else Step.TELESCOPE
    steps = step, *[others] * (seats - 1)
    private = tuple(patch(it, random, moved=moved, is_asked=is_asked) for it in steps)
    news = {"seats" if moved else "view": [random.randbytes(random.randrange(250)).hex()]}
    to, last, receipt = random.randbytes(16).hex(), random.randbytes(32), random.randbytes(32)
    return Update(CHARTER.id, to, 999, last, news, private, receipt)


@pytest.mark.parametrize("step", [Step.TELESCOPE, Step.VOTE, *RULES.padding.at_step])
@pytest.mark.parametrize(("seats", "moved"), [(1, False), (2, False), (11, False), (1, True)])
@pytest.mark.parametrize("is_asked", [True, False])
def test_more_than_a_move_can_tell_fits(step, seats, moved, is_asked):
    random = Random(0)
    for _ in range(2 if moved else 30 // seats):
        update = fullest_update(step, seats, random, moved=moved, is_asked=is_asked)
        size = address(update, CHARTER, Question(step, is_asked)).size
        assert len(pack(Signed(update, bytes(64)), size)) == size


def test_the_longest_moves_fit_the_sealed_log():
    random = Random(0)
    moves = [
        *longest_list(Step.TELESCOPE, random),
        *(longest_list(step, random)[0] for step in RULES.padding.at_step),
        *(actions.Aim(character, (10, 9, 8)) for character in Character),
        *(actions.Decide(character, False) for character in Character),
        *map(actions.Keep, CARDS),
    ]
    for move in moves:
        intent = Intent(random.randbytes(32), 10, 9876, 5432, Wish.PLAY, to_json(move), 109)
        assert len(Signed(intent, bytes(64)).zipped) < RULES.padding.move - 16


def test_no_game_offers_or_tells_more_than_that():
    random = Random(0)
    longest = {step: len(canonical(to_json(longest_list(step, random)))) for step in Step}
    unasked = {step: len(canonical(to_json(unasked_list(step, random)))) for step in Step}
    for seed in range(5):
        referee = Referee(RULES, agree_terms(RULES, len(SEATS), seed, {}))
        counts = [1] * len(SEATS)
        while referee.ask:
            for seat in SEATS:
                legal, told = referee.legal_actions(seat), referee.view(seat).me.notes
                room = longest if seat in referee.waiting_on() else unasked
                assert len(canonical(to_json(legal))) <= room[referee.ask.step]
                assert len(told) <= min(counts[seat] + 3, MOST_NOTES // 4)
                counts[seat] = len(told)
            referee.apply(*random_move(referee, random))
