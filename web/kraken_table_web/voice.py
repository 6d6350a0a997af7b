"""What the narrator needs from a browser. No call waits, and none reports when a sound has ended:
the length of a secret step must never depend on a speech engine."""

from collections.abc import Callable, Sequence
from typing import Protocol


class Voice(Protocol):
    def speaks(self, language: str) -> bool:
        """Whether a voice for "en" or "de" is on the device itself, and has not failed."""

    def on_change(self, callback: Callable[[], None]) -> None:
        """Call back whenever speaks() may answer differently: browsers list their voices late."""

    def in_front(self) -> bool:
        """Whether the app is on screen. Out of sight, a phone may mute it and slow its clock."""

    def say(self, text: str, language: str) -> None:
        """Cuts off whatever was being said. The first sound of any kind must come from a tap."""

    def chime(self, pitches: Sequence[float]) -> None:
        """Strike these notes, in hertz, one after the other."""

    def surf(self) -> None:
        """Waves, to cover the rustle of a sleeve. They go on until hush()."""

    def hush(self) -> None: ...
