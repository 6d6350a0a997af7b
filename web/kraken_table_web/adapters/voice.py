"""The narrator's voice, chimes and surf."""

import json
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Protocol

from pyodide.ffi import create_proxy

from kraken_table_web.ports.voice import Speaker


class VoiceGlue(Protocol):
    def speakers(self) -> str:
        """A JSON array with the fields of each Speaker, in their order."""

    def onChange(self, listener: Callable[[], None], /) -> None: ...

    def inFront(self) -> bool: ...

    def say(self, text: str, speaker: str, /) -> None: ...

    def chime(self, *pitches: float) -> None: ...

    def surf(self) -> None: ...

    def hush(self) -> None: ...


@lru_cache(maxsize=1)
def _speakers(listed: str) -> Sequence[Speaker]:
    return tuple(Speaker(*fields) for fields in json.loads(listed))


class BrowserVoice:
    def __init__(self, voice: VoiceGlue) -> None:
        self._voice = voice

    def speakers(self) -> Sequence[Speaker]:
        return _speakers(self._voice.speakers())

    def on_change(self, callback: Callable[[], None]) -> None:
        self._voice.onChange(create_proxy(callback))

    def in_front(self) -> bool:
        return self._voice.inFront()

    def say(self, text: str, speaker: Speaker) -> None:
        self._voice.say(text, speaker.id)

    def chime(self, pitches: Sequence[float]) -> None:
        self._voice.chime(*pitches)

    def surf(self) -> None:
        self._voice.surf()

    def hush(self) -> None:
        self._voice.hush()
