"""A place in a row of steps, which moves on by itself until it is paused."""

from collections.abc import Sequence

from htpy import Node

from kraken_table_web.app import App, Screen
from kraken_table_web.text.language import _, pgettext
from kraken_table_web.ui.drawing import Handler, Ui


class Playback:
    def __init__(
        self, app: App, screen: Screen, seconds: Sequence[float], ended: Handler | None = None
    ) -> None:
        """`seconds` has how long each step stays."""
        self._app, self._screen, self._seconds, self._ended = app, screen, seconds, ended
        self.at, self.last = 0, len(seconds) - 1
        self.is_playing = True
        self._timer: object = None

    def update(self) -> None:
        if self.at == self.last and not self._ended:
            self.pause()
        if self.is_playing and not (self._timer or self._app.sheet):
            self._timer = timer = object()
            self._app.after(self._seconds[self.at], self._move_on, lambda: self._timer is timer)

    def _move_on(self) -> None:
        self._timer = None
        if self._app.screen is not self._screen or self._app.sheet:
            return  # the step has its time again, once it is back in view
        if self.at < self.last:
            self.at += 1
        elif self._ended:
            self._ended()

    def go(self, to: int) -> None:
        """Whoever steps wants their own pace."""
        self.at = to
        self.pause()

    def pause(self) -> None:
        self.is_playing, self._timer = False, None

    def _play(self) -> None:
        self.is_playing = True
        if self.at == self.last:
            self.at = 0

    def switch(self, ui: Ui) -> Node:
        if self.is_playing:
            return ui.icon_button("pause", "pause", pgettext("verb", "Pause"), self.pause)
        if self.at == self.last:
            return ui.icon_button("pause", "replay", _("Play it again"), self._play)
        return ui.icon_button("pause", "play", _("Let it run"), self._play)
