"""What a character is made of, and the moves that their effects share."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from kraken_table.core.rules import Ask, Script, Seat, ask

from ..actions import Aim, Decide
from ..board import Board
from ..events import Decided, GunsMoved, TurnedDown
from ..pieces import Character, Window
from ..steps import Step

Targets: TypeAlias = tuple[Seat, ...]


def _nobody(_board: Board, _holder: Seat) -> Iterable[Targets]:
    return [()]


@dataclass(frozen=True, slots=True)
class Definition:
    window: Window | None  # None for any
    # Called with the voyage, the holder and each target. It may be a script, to ask for more.
    effect: Callable[..., Script[None] | None]
    # The choices of targets, from public facts. With none, the card cannot be played now.
    aims: Callable[[Board, Seat], Iterable[Targets]] = _nobody
    # For as long as it is face up: follows each mutiny, given the guns spent by seat.
    ongoing: Callable[[Board, Seat, Mapping[Seat, int]], None] | None = None


def each(seats: Iterable[Seat | None]) -> list[Targets]:
    return [(seat,) for seat in seats if seat is not None]


def aim(step: Step, seat: Seat, character: Character, aims: Iterable[Targets]) -> Script[Targets]:
    return (yield from ask(step, seat, tuple(Aim(character, one) for one in aims))).targets


def offer(
    board: Board, step: Step, seat: Seat, character: Character, *, dealt: bool = False
) -> Script[bool]:
    """An offer about cards that were just `dealt` is answered in secret."""
    choices = (Decide(character, accept=False), Decide(character, accept=True))
    decision: Decide = (yield Ask(step, {seat: choices}, secret=dealt, dealt=dealt))[seat]
    board.log.append(Decided(seat, character, decision.accept))
    return decision.accept


def move_guns(board: Board, giver: Seat | None, taker: Seat | None, guns: int = 1) -> None:
    """As many as there are. None stands for the supply."""
    if giver is not None:
        guns = -board.arm(giver, -min(guns, board.spare_guns(giver)))
    if taker is not None:
        guns = board.arm(taker, guns)
    board.log.append(GunsMoved(giver, taker, guns))


def turn_down(board: Board, seat: Seat) -> None:
    mate = board.seats[seat]
    if mate.face_up and mate.character:
        board.mark(seat, face_up=False)
        board.log.append(TurnedDown(seat, mate.character))
