"""The game that this phone finished last, so that it can be offered again."""

from dataclasses import dataclass
from typing import Literal

from .preferences import Remembered


@dataclass
class LastGame(Remembered):
    key = "last-game"
    game: str = ""  # the name of its rules
    way: Literal["one-phone", "phones", "solo"] = "one-phone"
    ended_at: int = 0  # seconds since 1970
