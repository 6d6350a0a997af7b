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
from .leanings import CLIMBED
from .nudges import Nudges, nudged, trying

_CREWS = (5, 7, 7, 7, 7, 9)
_RIVALS = ("easy",) * 3 + ("erratic",) * 2 + ("miser", "patchwork")
_SIDES = (SAILOR, PIRATE, PIRATE, PIRATE, CULTIST)
_STEPS_PER_WIN = 0.008  # for each deal that a step up wins and a step down loses


def _earned(rate: float, seed: str) -> Nudges:
    """The steps that one deal calls for."""
    chance = SeededChance(f"table {seed}")
    players, rival = chance.pick("crew", _CREWS), chance.pick("rival", _RIVALS)
    side = chance.pick("side", _SIDES)
    signs = {name: chance.pick("nudge", (-1, 1)) for name in CLIMBED}
    roles = [role for role in ROLES if min(role, CULTIST) == side]

    def steps(size: float) -> Nudges:
        return {(name, role): size * sign for name, sign in signs.items() for role in roles}

    def seater(_seat: int, faction: Faction, bots_seed: int) -> Bot[View]:
        return games.of_level("hard" if faction is FACTIONS[side] else rival, bots_seed)

    def wins(size: float) -> bool:
        with trying(NUMBERS[Company.QUIET], steps(size), CLIMBED):
            games.play(game := games.dealt(players, seed), seed, seater)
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
        numbers = {**numbers, "weights": nudged(numbers["weights"], steps, CLIMBED)}
        yield numbers
