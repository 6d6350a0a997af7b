"""What a poster says, and the printer that makes a picture of it."""

from collections.abc import Awaitable, Sequence
from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True, slots=True)
class Figure:
    """A player. The name is set on lines of its own, so that it reorders no other words."""

    name: str
    face: str  # like `badge`, the name of a drawing
    note: str = ""
    tint: str = ""  # a CSS class that sets --tint
    badge: str = ""
    rank: str = ""


@dataclass(frozen=True, slots=True)
class Award:
    title: str
    reason: str
    holders: Sequence[Figure]


@dataclass(frozen=True, slots=True)
class Score:
    """How often a side has won."""

    label: str
    count: int
    badge: str
    tint: str


@dataclass(frozen=True, slots=True)
class Group:
    title: str
    figures: Sequence[Figure]
    more: str = ""  # about those who are left out


@dataclass(frozen=True, slots=True)
class Poster:
    scene: str  # the drawing at its head
    title: str
    line: str
    facts: Sequence[str]  # in one line, with the dates
    winners: Group
    others: Group
    chart: str = ""  # an <svg>, as a screen would draw it
    awards: Sequence[Award] = ()
    legend: str = ""  # under the chart
    scores: Sequence[Score] = ()
    scores_title: str = ""
    dates: tuple[int, int] = (0, 0)  # the first and last, in seconds since 1970


class PrinterError(Exception):
    """With the browser's own words for what went wrong."""


class Printer(Protocol):
    """It holds one picture: the last that was asked for. Each call may raise PrinterError."""

    async def draw(self, poster: Poster, credit: str, file_name: str) -> None:
        """From then on, a <poster-preview> that is put in the page shows it."""

    def can_share(self) -> bool: ...

    def share(self) -> Awaitable[None]:
        """Opens the share sheet at once, as that takes a tap. Cancelling is silent."""

    def save(self) -> None: ...
