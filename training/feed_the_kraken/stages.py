"""A fit has a stage for each kind of company: who plays in it, and what it learns from."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from kraken_table.bots.feed_the_kraken.fitted import Company, Numbers
from kraken_table.bots.feed_the_kraken.worlds import CULTIST, PIRATE, SAILOR

from .leanings import NUDGED, Leanings
from .start import plain_numbers, starting_numbers


class Stage(NamedTuple):
    company: Company
    label: str  # of its seeds
    generations: int
    start: Callable[[], Numbers]
    ridge: float  # holds a weight near its start while the games say little about it
    nudged: Leanings  # in each generation
    climbs: int  # rounds, after the generations
    rivals: Sequence[str]  # whom one faction plays against
    sides: Sequence[int]  # that faction
    # The games that say what a position is worth: against these rivals, by these sides.
    earnest_rivals: Sequence[str]
    earnest_sides: Sequence[int]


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
_QUIET_RIVALS = ("easy",) * 4 + ("erratic", "miser") * 2 + ("patchwork", "silent")
_QUIET = Stage(
    Company.QUIET,
    "quiet fit",
    generations=1,
    start=plain_numbers,
    ridge=1500,  # from a second generation on: a looser weight picks up more noise than sense
    nudged={},
    climbs=8,
    rivals=_QUIET_RIVALS,
    sides=(SAILOR, SAILOR, PIRATE, PIRATE, PIRATE, CULTIST),
    earnest_rivals=_QUIET_RIVALS,
    earnest_sides=(SAILOR, PIRATE),  # a simple Cult is less to be feared than the bot's own
)
STAGES = {stage.company: stage for stage in (_TALKING, _QUIET)}
