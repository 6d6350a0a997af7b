"""The Voice port, for a phone that only notes what it would have sounded."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from kraken_table_web.ports.voice import Speaker


class FakeVoice:
    def __init__(
        self, languages: Iterable[str] = ("en", "de"), clock: Callable[[], float] = lambda: 0
    ) -> None:
        self.languages = set(languages)  # each has a voice that is named after it
        self.others: list[Speaker] = []
        self.clock = clock
        self.on_screen = True
        self.heard: list[tuple[Any, ...]] = []  # (seconds, kind, *details)
        self.changed: Callable[[], None] = lambda: None

    @property
    def said(self) -> list[str]:
        return [sound[2] for sound in self.heard if sound[1] == "say"]

    def speakers(self) -> Sequence[Speaker]:
        return [*(Speaker(code, code, code) for code in sorted(self.languages)), *self.others]

    def on_change(self, callback: Callable[[], None]) -> None:
        self.changed = callback

    def in_front(self) -> bool:
        return self.on_screen

    def say(self, text: str, speaker: Speaker) -> None:
        assert speaker in self.speakers()
        self._sound("say", text, speaker.id)

    def chime(self, pitches: Sequence[float]) -> None:
        self._sound("chime", tuple(pitches))

    def surf(self) -> None:
        self._sound("surf")

    def hush(self) -> None:
        self._sound("hush")

    def _sound(self, *sound: object) -> None:
        self.heard.append((self.clock(), *sound))
