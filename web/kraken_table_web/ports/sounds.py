"""The sounds of a game. Each is made on the device, and follows from public events alone."""

from typing import Literal, Protocol, TypeAlias

Sound: TypeAlias = Literal[
    "count",
    "fists",
    "calm",
    "shot",
    "hat",
    "card",
    "sail",
    "search",
    "flog",
    "tongue",
    "jump",
    "feed",
    "spared",
    "cult",
    "character",
    "roll",
    "hit",
    "sale",
    "bank",
    "tune-sailor",
    "tune-pirate",
    "tune-cult",
    "tune-wind",
]


class Sounds(Protocol):
    def play(self, sound: Sound, delay: float, /) -> None:
        """After so many seconds."""

    def cut(self) -> None:
        """Fade whatever is playing or yet to play, apart from the sea and the bell."""

    def sea(self, on: bool, /) -> None:
        """A quiet one, beneath the rest."""
