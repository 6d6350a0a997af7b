"""Appointing the navigation team."""

from collections.abc import Sequence
from functools import cache
from itertools import permutations

from kraken_table.core.rules import Script, Seat, ask

from .actions import Appoint
from .board import Board, Crewmate, aboard
from .events import Appointed
from .pieces import Team
from .steps import Step

_POSTS = 2


def appointable(seats: Sequence[Crewmate], captain: Seat) -> tuple[Seat, ...]:
    """With too few on duty to fill both posts, every off-duty sign is ignored."""
    others = aboard(seats, besides=(captain,))
    on_duty = tuple(seat for seat in others if not seats[seat].off_duty)
    return on_duty if len(on_duty) >= _POSTS else others


@cache
def _appointments(candidates: tuple[Seat, ...]) -> tuple[Appoint, ...]:
    filled = candidates if len(candidates) >= _POSTS else (*candidates, None)
    return tuple(Appoint(*posts) for posts in permutations(filled, _POSTS))


def appoint(board: Board) -> Script[None]:
    choices = _appointments(appointable(board.seats, board.captain))
    chosen = yield from ask(Step.APPOINT, board.captain, choices)
    board.team = Team(board.captain, chosen.lieutenant, chosen.navigator)
    board.log.append(Appointed(board.team))
