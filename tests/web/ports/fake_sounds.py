"""The Sounds port, which notes what a listener would hear, and when."""

from collections.abc import Callable

from kraken_table_web.ports.sounds import Sound


class FakeSounds:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self.heard: list[tuple[float, str]] = []
        self.has_sea = False

    @property
    def names(self) -> list[str]:
        return [name for _when, name in self.heard if not name.startswith("sea-")]

    def play(self, sound: Sound, delay: float, /) -> None:
        self.heard.append((self._clock() + delay, sound))

    def cut(self) -> None:
        self.heard = [(when, name) for when, name in self.heard if when <= self._clock()]

    def sea(self, on: bool, /) -> None:
        if on != self.has_sea:
            self.heard.append((self._clock(), "sea-on" if on else "sea-off"))
        self.has_sea = on
