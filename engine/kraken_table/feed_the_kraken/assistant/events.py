"""What the assistant's public log holds, besides the digital game's events."""

from dataclasses import dataclass

from ..events import Event
from .entries import Entry


@dataclass(frozen=True, slots=True)
class Mustered(Event):
    """Opens the log."""


@dataclass(frozen=True, slots=True)
class ChipsMiscounted(Event):
    """It says no more, as even the side that has too many would point at somebody."""


@dataclass(frozen=True, slots=True)
class TopCardDiscarded(Event):
    """By the Telescope or the Look-Out."""


@dataclass(frozen=True, slots=True)
class Corrected(Event):
    entry: Entry
