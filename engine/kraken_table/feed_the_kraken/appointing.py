"""Appointing the navigation team."""

from functools import cache
from itertools import permutations

from kraken_table.core.rules import Script, Seat

from .actions import Appoint
from .captaincy import POSTS_TO_FILL, appointable
from .characters.windows import window
from .events import Appointed
from .pieces import Team, Window
from .steps import Step
from .voyage import Voyage


@cache
def _appointments(candidates: tuple[Seat, ...], lieutenant: Seat | None) -> tuple[Appoint, ...]:
    if lieutenant is not None:  # a character has named one already
        navigators = [seat for seat in candidates if seat != lieutenant]
        return tuple(Appoint(lieutenant, seat) for seat in navigators or (None,))
    filled = candidates if len(candidates) >= POSTS_TO_FILL else (*candidates, None)
    return tuple(Appoint(*posts) for posts in permutations(filled, POSTS_TO_FILL))


def appoint(voyage: Voyage) -> Script[None]:
    board = voyage.board

    def choices() -> tuple[Appoint, ...]:
        return _appointments(appointable(board.seats, board.captain), board.team.lieutenant)

    chosen = yield from window(voyage, Window.BEFORE, Step.APPOINT, choices)
    assert chosen is not None, "no character can end the round this early"
    board.team = Team(board.captain, chosen.lieutenant, chosen.navigator)
    board.log.append(Appointed(board.team))
