"""What the narrator needs from a browser. No call waits, and none reports when a sound has ended:
the length of a secret step must never depend on a speech engine."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True, slots=True)
class Speaker:
    """One of the phone's voices, as its browser describes it."""

    id: str
    name: str
    tag: str  # its language: en-GB, en_GB or eng-GBR-f000
    default: bool = False


class Voice(Protocol):
    def speakers(self) -> Sequence[Speaker]:
        """Those that need no network, and have not failed."""

    def on_change(self, callback: Callable[[], None]) -> None:
        """Call back whenever speakers() may answer differently: browsers list their voices late."""

    def in_front(self) -> bool:
        """Whether the app is on screen. Out of sight, a phone may mute it and slow its clock."""

    def say(self, text: str, speaker: Speaker) -> None:
        """Cuts off whatever was being said. The first sound of any kind must come from a tap."""

    def chime(self, pitches: Sequence[float]) -> None:
        """Strike these notes, in hertz, one after the other."""

    def surf(self) -> None:
        """Waves, to cover the rustle of a sleeve. They go on until hush()."""

    def hush(self) -> None: ...
