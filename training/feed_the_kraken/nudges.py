"""A check on the critic: a few leanings are varied from game to game, and judged by who wins.

The critic undervalues what pays off much later, such as a gun that is kept. A result does not.
"""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import TypeAlias

from kraken_table.bots.feed_the_kraken.fitted import Numbers
from kraken_table.bots.feed_the_kraken.worlds import CULTIST, ROLES
from kraken_table.core.chance import Chance

Weights: TypeAlias = dict[str, list[list[float]]]
Nudges: TypeAlias = Mapping[tuple[str, int], float]  # by leaning and role
# Each has a kind of choice, and what one step adds to the weights of its traits, by their places.
Leanings: TypeAlias = Mapping[str, tuple[str, Mapping[int, float]]]

NUDGED: Leanings = {
    "shows guns early": ("bid", {4: 1, 5: -1}),
    "shows more guns late": ("bid", {21: 1}),
    "appoints friends": ("appoint", {1: 1, 11: 1}),
    "appoints the trusted": ("appoint", {7: 1.5, 17: 1.5}),
    "passes the helm to a friend": ("keep", {3: 1.5}),
    "keeps red early": ("keep", {5: 1.5, 6: -1.5}),
    "keeps yellow early": ("keep", {10: 1.5, 11: -1.5}),
    "converts Pirates": ("conversion", {1: 3}),
    "converts the captain": ("conversion", {7: 2}),
}
_STEPS_PER_WIN = 0.016  # for each win that a step up has brought, beyond chance
_PAR = 1 / 3  # about how often a learner wins


def drawn(chance: Chance, leanings: Leanings) -> Nudges:
    return {(name, role): chance.pick("nudge", (-1, 1)) for name in leanings for role in ROLES}


def nudged(weights: Weights, nudges: Nudges, leanings: Leanings) -> Weights:
    weights = {kind: list(map(list, by_role)) for kind, by_role in weights.items()}
    for (name, role), steps in nudges.items():
        kind, changes = leanings[name]
        for place, change in changes.items():
            weights[kind][role][place] += steps * change
    return weights


@contextmanager
def trying(numbers: Numbers, nudges: Nudges, leanings: Leanings) -> Iterator[None]:
    usual = numbers["weights"]
    numbers["weights"] = nudged(usual, nudges, leanings)
    try:
        yield
    finally:
        numbers["weights"] = usual


def earned(before: Nudges, games: Iterable[tuple[Nudges, int]]) -> Nudges:
    """With the steps that those games' nudges and winners call for."""
    steps = dict(before)
    for nudges, winner in games:
        for (name, role), step in nudges.items():
            surprise = (min(role, CULTIST) == winner) - _PAR
            steps[name, role] = steps.get((name, role), 0) + _STEPS_PER_WIN * step * surprise
    return steps
