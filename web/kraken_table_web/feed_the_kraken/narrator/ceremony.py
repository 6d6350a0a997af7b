"""Calls the cues of a script by the clock. Nothing that anybody does makes one end sooner."""

from collections.abc import Iterable
from functools import partial

from kraken_table_web.app import App
from kraken_table_web.setup import voices
from kraken_table_web.text import language

from .cues import Cue, Signal


def has_voice(app: App) -> bool:
    return voices.narrator(app) is not None


def sound(app: App, cue: Cue) -> None:
    voices.say_or_chime(app, language.plain(cue.text), cue.signal.value)


class Ceremony:
    """Make it in a tap's handler: a phone lets only a tap start a sound."""

    def __init__(self, app: App, script: Iterable[Cue]) -> None:
        self._app = app
        self._screen = app.screen
        self._script = iter(script)
        self.cue: Cue | None = None  # None once it is over
        self.seconds_left = 0
        self.cut_short = False
        app.device.keep_awake(awake=True)
        app.voice.surf()
        self._next_cue()

    def stop(self) -> None:
        if self.cue:
            self.cut_short = self.cue.signal is not Signal.DAWN
            self.cue = None
            self._app.voice.hush()

    def _next_cue(self) -> None:
        self.cue = cue = next(self._script, None)
        if cue is None:
            return
        self.seconds_left = cue.seconds
        # All are set now, so that the time a drawing takes never adds up.
        for passed in range(1, cue.seconds + 1):
            self._app.after(passed, partial(self._tick, cue.seconds - passed))
        if cue.signal is Signal.DAWN:
            self._app.voice.hush()
        sound(self._app, cue)

    def _tick(self, left: int) -> None:
        # Unheard, it must not go on: a convert would never be told.
        if self._app.screen is not self._screen or not self._app.voice.in_front():
            self.stop()
        if self.cue:
            self.seconds_left = left
            if not left:
                self._next_cue()
