"""The end of a stage among simple players: the weights climb by a natural policy gradient.

Their games are quick enough for many small steps, each judged on play with the last one's weights.
"""

from collections.abc import Iterator, Mapping
from functools import partial

import numpy as np
from threadpoolctl import threadpool_limits

from kraken_table.bots.feed_the_kraken.fitted import Company, Numbers
from kraken_table.bots.feed_the_kraken.worlds import CULTIST, PIRATE, SAILOR

from . import games
from .policy import Critic, Matrix, moments
from .self_play import Record, self_play
from .stages import Stage

_CREWS = (5, *[7] * 8, 9)
_SIDES = (SAILOR, *[PIRATE] * 4, *[CULTIST] * 2)  # the many Sailors learn from fewer games
_MOODS = (0.5, 3)
_FIRST_STEP = 0.7  # of what one round's regression calls for
_DAMPING = 100  # so that a rare choice moves little
_LASTING = 0.7  # how much the spread of a round's traits still counts in the next


def climbed(
    stage: Stage,
    in_use: Mapping[Company, Numbers],
    critic: Critic,
    size: int,
    seed: int,
    jobs: int | None,
) -> Iterator[tuple[Numbers, list[Record]]]:
    """The numbers after each round, and its games. The steps shrink, so that the noise settles."""
    practice = stage._replace(crews=_CREWS, sides=_SIDES, moods=_MOODS)
    numbers, spreads = in_use[stage.company], dict[tuple[str, int], Matrix]()
    for number in range(stage.climbs):
        seeds = [f"{stage.label} {seed} climb {number} {n}" for n in range(size)]
        with games.workers(jobs, {**in_use, stage.company: numbers}) as on_every_core:
            records = on_every_core(partial(self_play, practice, count_habits=False), seeds)
        weights = {kind: list(by_role) for kind, by_role in numbers["weights"].items()}
        share = _FIRST_STEP * (1 - number / stage.climbs)
        with threadpool_limits(1):  # threads would add up in another order each time
            for (kind, role), sums in moments(records, critic).items():
                new = sums[:-1, :-1]
                spread = _LASTING * spreads.get((kind, role), new) + (1 - _LASTING) * new
                spreads[kind, role] = spread
                step = np.linalg.solve(spread + _DAMPING * np.eye(len(new)), sums[:-1, -1])
                weights[kind][role] = (weights[kind][role] + share * step).round(2).tolist()
            critic.learn(records)
        numbers = {**numbers, "weights": weights}
        # Simple players never read the stash, so they teach a habit that people would see through.
        stash = in_use[stage.company]["weights"]["stash"]
        yield {**numbers, "weights": weights | {"stash": stash}}, records
