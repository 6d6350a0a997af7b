"""A fit has a stage for each kind of company: who plays in it, and what it learns from."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from kraken_table.bots.feed_the_kraken.fitted import Company, Numbers
from kraken_table.bots.feed_the_kraken.worlds import CULTIST, PIRATE, SAILOR

from .nudges import NUDGED, Leanings
from .start import plain_numbers, starting_numbers


class Stage(NamedTuple):
    company: Company
    label: str  # of its seeds
    generations: int
    start: Callable[[], Numbers]
    # Holds a weight near its start while the games say little about it. None leaves it there.
    ridge: float | None
    nudged: Leanings  # in each generation
    climbs: int  # rounds, after the generations
    rivals: Sequence[str]  # whom one faction plays against
    sides: Sequence[int]  # that faction
    # The games that say what a position is worth: against these rivals, by these sides.
    earnest_rivals: Sequence[str]
    earnest_sides: Sequence[int]
    crews: Sequence[int] = (5,) * 4 + (6,) + (7,) * 10 + (8,) + (9,) * 2 + (10, 11)
    moods: Sequence[float] = (1, 4)  # how sharply a learner leans to its best option


_TALKING = Stage(
    Company.TALKING,
    "fit",
    generations=16,
    start=starting_numbers,
    ridge=250,
    nudged=NUDGED,
    climbs=0,
    # Other styles keep the bot from trusting its own habits too far.
    rivals=("itself",) * 8 + ("a strategist",) * 2 + ("released",) * 13 + ("easy", "erratic"),
    sides=(SAILOR, PIRATE, PIRATE, CULTIST, CULTIST),  # the many Sailors learn from fewer games
    earnest_rivals=("itself", "released"),
    earnest_sides=(SAILOR, PIRATE, CULTIST),
)


def _simple(company: Company, climbs: int, rivals: Sequence[str]) -> Stage:
    return Stage(
        company,
        f"{company} fit",
        generations=3,
        start=plain_numbers,
        ridge=None,
        nudged={},
        climbs=climbs,
        rivals=rivals,
        sides=(SAILOR, SAILOR, PIRATE, PIRATE, PIRATE, CULTIST),
        earnest_rivals=rivals,
        earnest_sides=(SAILOR, PIRATE),  # a simple Cult is less to be feared than the bot's own
    )


# A table of `easy` can look quiet until its officers speak. `silent` and `guarded` play well.
_QUIET = _simple(
    Company.QUIET, 28, ("erratic",) * 9 + ("miser",) * 3 + ("patchwork", "easy", "silent")
)
_GUARDED = _simple(Company.GUARDED, 20, ("easy",) * 14 + ("guarded",))
STAGES = {stage.company: stage for stage in (_TALKING, _QUIET, _GUARDED)}
