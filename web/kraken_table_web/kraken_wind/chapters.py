"""The log cut into what is shown together: the layout, each roll, and each turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import pairwise
from typing import TypeVar

from kraken_table.core.rules import Seat
from kraken_table.kraken_wind import events
from kraken_table.kraken_wind.events import Event
from kraken_table.kraken_wind.position import Position, after, positions

E = TypeVar("E", bound=Event)

_NEWS = (events.LaidOut, events.Rolled)
_OPENINGS = (*_NEWS, events.TurnBegan)


@dataclass(frozen=True, slots=True)
class Chapter:
    events: Sequence[Event]
    until: int  # the length of the log at its end
    after: Position

    def all(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]


def chapters(log: Sequence[Event]) -> list[Chapter]:
    states = list(positions(log))
    starts = [at for at, event in enumerate(log) if isinstance(event, _OPENINGS)]
    return [
        Chapter(log[start:until], until, states[until - 1])
        for start, until in pairwise([*starts, len(log)])
    ]


class News:
    """One game's layout and rolls, each worked out from the one before and not from the start."""

    def __init__(self) -> None:
        self._latest: Chapter | None = None  # no undo reaches back past a roll, so it stays true

    def unseen(self, log: Sequence[Event], seen: int) -> Chapter | None:
        """The next that the table has yet to watch. Several rolls may come in a row."""
        start = _first(_NEWS, log, seen)
        if start == len(log):
            return None
        until, latest = _first(_OPENINGS, log, start + 1), self._latest
        if latest and latest.until <= until:
            now = reduce(after, log[latest.until : until], latest.after)
        else:
            *_earlier, now = positions(log[:until])
        self._latest = Chapter(log[start:until], until, now)
        return self._latest


def latest_turns(log: Sequence[Event]) -> dict[Seat, list[Event]]:
    """By seat, what each ship did in its last turn, unless a hit has swept it away since."""
    turns: dict[Seat, list[Event]] = {}
    deeds: list[Event] = []
    rolls = 0
    for event in reversed(log):
        if isinstance(event, events.Sailed | events.Gathered | events.Traded | events.Banked):
            deeds.insert(0, event)
        elif isinstance(event, events.TurnBegan | events.Hit):
            turns.setdefault(event.seat, deeds)
            deeds = []
        elif isinstance(event, events.Rolled) and (rolls := rolls + 1) == 2:
            break
    return turns


def _first(kinds: tuple[type[Event], ...], log: Sequence[Event], start: int) -> int:
    return next((at for at in range(start, len(log)) if isinstance(log[at], kinds)), len(log))
