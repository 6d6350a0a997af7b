"""What the assistant's public log holds, besides the digital game's events."""

from ..events import Event
from .entries import Entry


class Mustered(Event):
    """Opens the log."""


class ChipsMiscounted(Event):
    """It says no more, as even the side that has too many would point at somebody."""


class TopCardDiscarded(Event):
    """By the Telescope or the Look-Out."""


class Corrected(Event):
    entry: Entry
