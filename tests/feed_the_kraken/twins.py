"""Twin games, which differ only in what one seat has not seen.

    for twins in assortment():
        for left, right in twins.phones():  # at the deal, and after each move
            assert render(left.sight(twins.seat)) == render(right.sight(twins.seat))

A game is played at random. Its twin is made by altering draws and other seats' secret answers,
one at a time, and keeping each change that the witness in that seat would not notice. Nothing
here knows what a step does. Twins stop short of the last move, which unmasks everybody.
"""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cache
from itertools import count, islice
from random import Random

from kraken_table.core.referee import Referee, agree_terms
from kraken_table.core.rules import Terms
from kraken_table.feed_the_kraken.actions import PlayCharacter
from kraken_table.feed_the_kraken.game import RULES
from kraken_table.table.local.game_runner import GameRunner
from kraken_table.table.local.phone import Phone
from tests.conformance.games import DESCRIPTORS, random_move
from tests.stacked import Stacked
from tests.table.seating import PHONE, table_record

from .witness import at_the_deal, witness

_TRIES = 40
_RARE_STEPS = ("pay", "all_in", "redraw", "flogging")


@dataclass(frozen=True)
class Story:
    """One game: its terms, the result of each draw by purpose, and its (seat, action) moves."""

    terms: Terms
    draws: dict
    moves: tuple

    def chance(self):
        return Stacked(self.draws)

    def runner(self):
        """A one-phone table at the deal."""
        return GameRunner(RULES, table_record(self.terms), self.chance)


@dataclass(frozen=True)
class Twins:
    seat: int | None  # None for a spectator
    left: Story
    right: Story

    def dealers(self):
        """The two tables, at the deal and after each move. They are played on in place."""
        dealers = self.left.runner(), self.right.runner()
        yield dealers
        for moves in zip(self.left.moves, self.right.moves, strict=True):
            for runner, (seat, action) in zip(dealers, moves, strict=True):
                runner.play({seat: action})
            yield dealers

    def phones(self):
        for left, right in self.dealers():
            yield Phone(left, PHONE), Phone(right, PHONE)


def make_twins(players, seat, seed, share=1.0, **options):
    """A shorter `share` of the game leaves more unseen, such as bids that are not yet shown."""
    random = Random(seed)
    left, secrets = _play(agree_terms(RULES, players, seed, options), seat, share, random)
    right, (_, seen) = left, _retell(left, seat, random)
    for _ in range(_TRIES):
        altered, noticed = _retell(_alter(right, secrets, random), seat, random, seen)
        if noticed is _OUT_OF_STEP:  # a leak: hand it to whoever compares the twins
            return Twins(seat, replace(left, moves=left.moves[: len(altered.moves)]), altered)
        if noticed == seen:
            right = altered
    return Twins(seat, left, right)


@cache
def assortment(each=4):
    """`each` pairs for every set-up: whole games and parts, seats and a spectator.

    A few more, whatever `each` is, reach the rare steps.
    """
    pairs, setups = [], DESCRIPTORS[RULES.name].setups
    # Only five can hide the Pirate count, and so few most often lose their Leader overboard.
    for setup in (*setups, *[setups[0]] * 6):
        for number in range(each):
            seed = len(pairs)
            seat = seed % setup["players"] if number != 2 else None
            share = Random(seed).uniform(0.05, 1) if number % 2 else 1.0
            pairs.append(make_twins(seat=seat, seed=seed, share=share, **setup))
    return (*pairs, *(twins for step in _RARE_STEPS for twins in islice(_just_past(step), 2)))


def _just_past(step, players=9):
    """Twins that reach this step with cards discarded and characters unplayed, for its actor."""
    for seed in count():
        referee, _, asks = _run(agree_terms(RULES, players, seed, {}), Random(seed))
        for place in [place for place, ask in enumerate(asks[:-4]) if ask.step == step][:1]:
            before = Counter(action.type for _, action in referee.moves[:place])
            if before["keep"] and before["play_character"] <= players - 3:
                seat, share = min(asks[place].due), (place + 3) / (len(asks) - 1)
                yield make_twins(players, seat, seed, share)


def _run(terms, random):
    chance = Stacked(seed=terms.seed)
    referee, asks = Referee(RULES, terms, chance), []
    while referee.outcome is None:
        asks.append(referee.ask)
        referee.apply(*random_move(referee, random))
    return referee, chance, asks


def _play(terms, seat, share, random):
    """A story, and by step the places in it where another seat answered in secret."""
    referee, chance, asks = _run(terms, random)
    moves, secrets = referee.moves[: int(share * (len(asks) - 1))], {}
    for place, (mover, _) in enumerate(moves):
        if asks[place].secret and mover != seat and len(asks[place].due[mover]) > 1:
            secrets.setdefault(asks[place].step, []).append(place)
    return Story(terms, chance.drawn, tuple(moves)), secrets


def _alter(story, secrets, random):
    """Swap two items in a shuffle, or leave a secret answer to be chosen afresh."""
    if secrets and random.random() < 0.35:
        moves = list(story.moves)
        # The later the answer, the likelier that nothing has given it away yet.
        places = secrets[random.choice(list(secrets))]
        place = random.choice([places[-1], random.choice(places)])
        moves[place] = (moves[place][0], None)
        return replace(story, moves=tuple(moves))
    shuffles = [purpose for purpose, calls in story.draws.items() if isinstance(calls[0], tuple)]
    purpose = random.choice([*shuffles, "chips", "deck"])
    calls = list(story.draws[purpose])
    call = random.randrange(len(calls))
    pile = list(calls[call])
    one, other = random.sample(range(len(pile)), 2)
    pile[one], pile[other] = pile[other], pile[one]
    calls[call] = tuple(pile)
    return replace(story, draws=story.draws | {purpose: calls})


_OUT_OF_STEP = object()


def _retell(story, seat, random, expected=None):
    """Play a story, choosing anew where its move no longer fits, and list what the seat learns.

    Stops as soon as that is not what was expected.
    """
    referee = Referee(RULES, story.terms, story.chance())
    seen = [at_the_deal(referee.play.voyage, seat)]
    for mover, told in story.moves:
        action = told
        if expected and seen[-1] != expected[len(seen) - 1]:
            break
        if action not in referee.legal_actions(mover):
            held = referee.play.voyage.notebooks[mover].dealt.character
            if isinstance(action, PlayCharacter) and action.character is not held:
                break  # anybody would notice another card being turned
            if mover not in referee.waiting_on():
                return replace(story, moves=tuple(referee.moves)), _OUT_OF_STEP
            action = random.choice(referee.ask.due[mover])
        seen.append(witness(referee, seat, mover, action))
    return replace(story, moves=tuple(referee.moves)), seen
