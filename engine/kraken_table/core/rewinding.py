"""Going back in a game without playing all of it again.

A running script cannot be copied, but wherever its `Ask` is resumable, a new script can carry on
from a copy of the game's state. Those copies are the checkpoints.
"""

from collections.abc import Callable
from enum import Enum
from typing import Any, Generic, TypeVar

from .codec import Tagged
from .referee import Referee
from .rules import Play, View_co

T = TypeVar("T")

_SPACING = 4  # moves between checkpoints, at least: one costs about as much as they do
_SHARED = Enum, Tagged  # any other frozen value is known by its slots


class Rewinder(Generic[View_co]):
    """Checkpoints are laid on the way back, so a game with no undo pays for none."""

    def __init__(self, start: Callable[[], Referee[View_co]]) -> None:
        self._start = start
        self._checkpoints: list[tuple[int, Play[View_co]]] = []  # each after so many moves

    def back(self, referee: Referee[View_co], count: int) -> Referee[View_co]:
        """The game without its last moves. The referee is this game's only one, and is spent."""
        moves, checkpoints = referee.moves[:-count], self._checkpoints
        while checkpoints and checkpoints[-1][0] > len(moves):
            checkpoints.pop()
        if checkpoints:
            laid, play = checkpoints[-1]
            referee.run(_copied(play, {}), moves[:laid])
        else:
            laid, referee = 0, self._start()
        for played, move in enumerate(moves[laid:], laid + 1):
            referee.apply(*move)
            if played >= laid + _SPACING and referee.ask and referee.ask.resumable:
                checkpoints.append((laid := played, _copied(referee.play, {})))
        return referee


def _copied(value: T, copies: dict[int, Any]) -> T:
    """As deepcopy(), which would spend most of its time on frozen values that can be shared."""
    twin: Any = value
    if isinstance(value, list):  # it holds things of one kind
        frozen = not value or _copied(value[0], copies) is value[0]
        twin = value.copy() if frozen else [_copied(item, copies) for item in value]
    elif isinstance(value, set):
        twin = value.copy()
    elif isinstance(value, dict):
        twin = value.copy()
        for key, item in value.items():
            twin[key] = _copied(item, copies)
    elif id(value) in copies:
        twin = copies[id(value)]
    elif not isinstance(value, _SHARED) and hasattr(value, "__dict__"):
        twin = copies[id(value)] = object.__new__(type(value))
        vars(twin).update(_copied(vars(value), copies))
    return twin  # type: ignore[no-any-return]
