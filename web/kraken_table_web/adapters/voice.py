"""The narrator's voice, chimes and surf."""

from collections.abc import Callable, Sequence
from typing import Protocol

from pyodide.ffi import create_proxy


class VoiceGlue(Protocol):
    def speaks(self, language: str, /) -> bool: ...

    def onChange(self, listener: Callable[[], None], /) -> None: ...

    def inFront(self) -> bool: ...

    def say(self, text: str, language: str, /) -> None: ...

    def chime(self, *pitches: float) -> None: ...

    def surf(self) -> None: ...

    def hush(self) -> None: ...


class BrowserVoice:
    def __init__(self, voice: VoiceGlue) -> None:
        self._voice = voice

    def speaks(self, language: str) -> bool:
        return self._voice.speaks(language)

    def on_change(self, callback: Callable[[], None]) -> None:
        self._voice.onChange(create_proxy(callback))

    def in_front(self) -> bool:
        return self._voice.inFront()

    def say(self, text: str, language: str) -> None:
        self._voice.say(text, language)

    def chime(self, pitches: Sequence[float]) -> None:
        self._voice.chime(*pitches)

    def surf(self) -> None:
        self._voice.surf()

    def hush(self) -> None:
        self._voice.hush()
