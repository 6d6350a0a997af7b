"""What is staged, when, and with which sounds. wind-show.css keeps the same times."""

from collections.abc import Sequence
from dataclasses import dataclass

from kraken_table.core.rules import Seat
from kraken_table.kraken_wind import events
from kraken_table.kraken_wind.hexes import PORT, Hex
from kraken_table_web.play.show import Moment
from kraken_table_web.ports.sounds import Sound

from .chapters import Chapter

DEED_SECONDS = 2
_COINS_AT = 0.5
_ROLL_SECONDS = 2.8
_HIT_AT = 2.1
_HIT_SECONDS = 4.8
_LANDFALL_SECONDS = 8.2


@dataclass(frozen=True, slots=True)
class Deed:
    """A sale or a banking, and its place in the log."""

    number: int
    event: events.Traded | events.Banked
    at: Hex

    @property
    def cue(self) -> tuple[float, Sound]:
        return _COINS_AT, "sale" if isinstance(self.event, events.Traded) else "bank"


class Deeds:
    """Finds the deed to stage. One that a roll or the ending follows at once opens that moment."""

    def __init__(self, log: Sequence[events.Event]) -> None:
        self.latest: Deed | None = None
        self._read, self._scene = len(log), ""

    def follow(self, log: Sequence[events.Event], until: int, scene: str) -> Deed | None:
        """`until` is as much of the log as the scene shows."""
        if scene != self._scene or len(log) < self._read:
            self._scene, self.latest = scene, None
        for number in range(self._read, until):
            if isinstance(event := log[number], events.Traded | events.Banked):
                self.latest = Deed(number, event, _whereabouts(event.seat, log[:number]))
        self._read = min(max(self._read, until), len(log))
        return self.latest


def _whereabouts(seat: Seat, log: Sequence[events.Event]) -> Hex:
    steps = (it for it in reversed(log) if isinstance(it, events.Sailed) and it.seat == seat)
    return next((step.end for step in steps), PORT)


def deed(it: Deed) -> Moment:
    return Moment(f"wind-deed-{it.number}", DEED_SECONDS, (it.cue,))


def roll(news: Chapter, opener: Deed | None) -> Moment:
    name = f"wind-roll-{news.after.round}"
    if news.after.hit:
        return _opened(name, _HIT_SECONDS, [(0, "roll"), (_HIT_AT, "hit")], opener)
    return _opened(name, _ROLL_SECONDS, [(0, "roll")], opener)


def landfall(opener: Deed | None) -> Moment:
    return _opened("wind-landfall", _LANDFALL_SECONDS, [(0, "tune-wind")], opener)


def _opened(
    name: str, seconds: float, cues: Sequence[tuple[float, Sound]], opener: Deed | None
) -> Moment:
    if not opener:
        return Moment(name, seconds, (*cues,))
    later = ((DEED_SECONDS + delay, sound) for delay, sound in cues)
    return Moment(name, DEED_SECONDS + seconds, (opener.cue, *later))
