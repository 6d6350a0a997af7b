"""The log cut into what is shown together: the layout, each roll, and each turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TypeVar

from kraken_table.kraken_wind.events import Event, LaidOut, Rolled, TurnBegan
from kraken_table.kraken_wind.position import Position, positions

E = TypeVar("E", bound=Event)


@dataclass(frozen=True, slots=True)
class Chapter:
    events: Sequence[Event]
    until: int  # the length of the log at its end
    after: Position

    def all(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]


def chapters(log: Sequence[Event]) -> list[Chapter]:
    states = list(positions(log))
    starts = [at for at, event in enumerate(log) if isinstance(event, LaidOut | Rolled | TurnBegan)]
    return [
        Chapter(log[start:until], until, states[until - 1])
        for start, until in pairwise([*starts, len(log)])
    ]


def unseen_news(log: Sequence[Event], seen: int) -> Chapter | None:
    """The next layout or roll that the table has yet to watch. Several rolls may come in a row."""
    for at in range(seen, len(log)):
        if isinstance(log[at], LaidOut | Rolled):
            return next(chapter for chapter in chapters(log) if chapter.until > at)
    return None
