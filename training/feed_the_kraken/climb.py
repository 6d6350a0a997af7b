"""The end of the quiet stage: leanings climb by who wins, on deals played with and against them.

Simple players lose to plans that the critic misses, and their games are quick enough to count.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import partial

from kraken_table.bots.base import Bot
from kraken_table.bots.feed_the_kraken.course import FACTIONS
from kraken_table.bots.feed_the_kraken.fitted import NUMBERS, Company, Numbers
from kraken_table.bots.feed_the_kraken.worlds import CULTIST, PIRATE, ROLES, SAILOR
from kraken_table.core.chance import SeededChance
from kraken_table.feed_the_kraken.pieces import Faction
from kraken_table.feed_the_kraken.views import View

from . import games
from .nudges import Leanings, Nudges, nudged

_LEANINGS: Leanings = {
    "shows guns early": ("bid", {4: 0.3, 5: -0.3}),
    "shows guns late": ("bid", {5: 0.5}),
    "shows guns as an officer": ("bid", {13: 0.5}),
    "shows guns at a friend": ("bid", {9: 0.5}),
    "shows more guns": ("bid", {20: 0.3}),
    "keeps enough guns": ("bid", {3: 0.4}),
    "seeks the helm": ("bid", {52: 0.6}),
    "appoints a friend as lieutenant": ("appoint", {1: 1.5}),
    "appoints a friend as navigator": ("appoint", {11: 1.5}),
    "appoints friends late": ("appoint", {2: 2, 12: 2}),
    "appoints the trusted": ("appoint", {7: 1.5, 17: 1.5}),
    "appoints the trusted late": ("appoint", {8: 2, 18: 2}),
    "appoints armed foes": ("appoint", {9: 1, 19: 1}),
    "passes the helm to a friend": ("keep", {3: 1.5}),
    "keeps red early": ("keep", {5: 1.5, 6: -1.5}),
    "keeps yellow early": ("keep", {10: 1.5, 11: -1.5}),
    "converts Pirates": ("conversion", {1: 3}),
    "converts the captain": ("conversion", {7: 2}),
}
_CREWS = (5, 7, 7, 7, 7, 9)
_RIVALS = ("easy",) * 3 + ("erratic",) * 2 + ("miser", "patchwork")
_SIDES = (SAILOR, PIRATE, PIRATE, PIRATE, CULTIST)
_STEPS_PER_WIN = 0.008  # for each deal that a step up wins and a step down loses


def _earned(rate: float, seed: str) -> Nudges:
    """The steps that one deal calls for."""
    chance = SeededChance(f"table {seed}")
    players, rival = chance.pick("crew", _CREWS), chance.pick("rival", _RIVALS)
    side = chance.pick("side", _SIDES)
    signs = {name: chance.pick("nudge", (-1, 1)) for name in _LEANINGS}
    roles = [role for role in ROLES if min(role, CULTIST) == side]

    def steps(size: float) -> Nudges:
        return {(name, role): size * sign for name, sign in signs.items() for role in roles}

    def seater(_seat: int, faction: Faction, bots_seed: int) -> Bot[View]:
        return games.of_level("hard" if faction is FACTIONS[side] else rival, bots_seed)

    def wins(size: float) -> bool:
        usual = (numbers := NUMBERS[Company.QUIET])["weights"]
        numbers["weights"] = nudged(usual, steps(size), _LEANINGS)
        try:
            games.play(game := games.dealt(players, seed), seed, seater)
        finally:
            numbers["weights"] = usual
        assert game.outcome
        return Faction(game.outcome.faction) is FACTIONS[side]

    return steps(rate * (wins(1) - wins(-1)))


def climbed(
    in_use: Mapping[Company, Numbers], rounds: int, deals: int, seed: int, jobs: int | None
) -> Iterator[Numbers]:
    """The quiet numbers after each round. Its steps shrink, so that the noise settles."""
    numbers = in_use[Company.QUIET]
    for number in range(rounds):
        seeds = [f"climb {seed} {number} {n}" for n in range(deals)]
        earn = partial(_earned, _STEPS_PER_WIN * (1 - number / rounds))
        steps: Counter[tuple[str, int]] = Counter()
        with games.workers(jobs, {**in_use, Company.QUIET: numbers}) as on_every_core:
            for earned in on_every_core(earn, seeds):
                steps.update(earned)
        numbers = {**numbers, "weights": nudged(numbers["weights"], steps, _LEANINGS)}
        yield numbers
