"""The keeper of secrets: how it learns the sides, and what it can be called on to do."""

from collections.abc import Iterator

from kraken_table.core.rules import Ask, Script

from ..actions import Deed, Feed, Flog, Search
from ..board import Board
from ..pieces import Chip, Ritual
from ..setup import could_be_dealt
from .entries import Hold, HoldRitual
from .events import ChipsMiscounted
from .stages import Stage

ORDERS = (Search, Flog, Feed)


def enter_chips(board: Board) -> Script[list[Chip]]:
    """Every chip is on offer, so that a wrongly filled bag is found out too."""
    due = dict.fromkeys(range(len(board.seats)), tuple(map(Hold, Chip)))
    while True:
        answers = yield Ask(Stage.CHIPS, due, secret=True)
        chips = [answers[seat].chip for seat in due]
        if could_be_dealt(chips):
            return chips
        board.log.append(ChipsMiscounted())


def errands(board: Board) -> Iterator[Deed]:
    """At any time, as the real board may be somewhere that we do not know of."""
    for order in ORDERS:
        yield from map(order, board.others())
    yield from map(HoldRitual, Ritual)
