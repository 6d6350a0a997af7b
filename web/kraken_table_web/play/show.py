"""Stages a game's public moments: their animation, their sound, and the switch for it."""

from dataclasses import dataclass
from typing import Any

from htpy import Node, button, div, span

from kraken_table_web.ports.sounds import Sound
from kraken_table_web.text.language import _, pgettext
from kraken_table_web.ui.drawing import Ui, art

from .session import GameSession


@dataclass(frozen=True, slots=True)
class Moment:
    """Its styles move while the page has the class `playing`, and otherwise show how it ends."""

    name: str  # the same for as long as it is on screen, and on every device
    seconds: float
    cues: tuple[tuple[float, Sound], ...]  # so many seconds in, each sound starts


class Show:
    def __init__(self, session: GameSession[Any]) -> None:
        self._session, self._app = session, session.app
        self._sounds = session.app.device.sounds
        self._wanted: Moment | None = None
        self._staged: Moment | None = None  # the latest. Coming back to it does not start it again
        self._playing: Moment | None = None
        self._undos = 0

    @property
    def is_playing(self) -> bool:
        return self._playing is not None

    @property
    def _is_on(self) -> bool:
        chosen = self._app.storage.settings.sound
        return self._session.is_big_screen if chosen is None else chosen

    def stage(self, moment: Moment | None) -> None:
        """While picking the scene that shows it."""
        self._wanted = moment

    def follow(self) -> None:
        """Ends each update."""
        wanted, self._wanted = self._wanted, None
        undos = sum(bool(notice.taken_back) for notice in self._session.phone.sight().notices)
        if undos != self._undos:  # what was taken back may happen again
            self._undos, self._staged = undos, None
        is_heard = self._is_on and self._session.plays_the_sound
        self._sounds.sea(is_heard and not self._session.saved.over)
        if wanted != self._playing:
            self.skip()
        if wanted and wanted != self._staged:
            self._staged = self._playing = wanted
            self._app.after(wanted.seconds, self._end, lambda: self._playing is wanted)
            for delay, sound in wanted.cues if is_heard else ():
                self._sounds.play(sound, delay)

    def skip(self) -> None:
        if self._playing:
            self._sounds.cut()
        self._end()

    def _end(self) -> None:
        self._playing = None

    def skip_button(self, ui: Ui) -> Node:
        """It lies over the picture, and goes straight to how the moment ends."""
        if not self._playing or self._session.is_big_screen:
            return None
        return button(".skip-moment", ui.tap("to-the-result", self.skip), aria_label=_("Skip"))

    def switch(self, ui: Ui) -> Node:
        """For the bar."""
        if not self._session.plays_the_sound:
            return None
        if self._is_on:
            return ui.icon_button("sound", "sound-on", pgettext("verb", "Mute"), self._mute)
        return ui.icon_button("sound", "sound-off", _("Sound on"), self._unmute)

    def offer(self, ui: Ui) -> Node:
        """For a game's opening, until it has been answered."""
        answered = self._app.storage.settings.sound is not None
        if answered or self._is_on or not self._session.plays_the_sound:
            return None
        return div(".sound-offer", id="banner-sound", role="status", inert=bool(self._app.sheet))[
            art("sound-on"),
            span[_("Play with sound?")],
            ui.button("with-sound", _("Yes"), self._unmute, "narrow"),
            ui.button("no-sound", _("No"), self._mute, "narrow quiet"),
        ]

    def _mute(self) -> None:
        self._keep(sound=False)
        self._sounds.cut()

    def _unmute(self) -> None:
        self._keep(sound=True)
        self._sounds.play("calm", 0)  # to set the volume by

    def _keep(self, *, sound: bool) -> None:
        self._app.storage.settings.sound = sound
        self._app.storage.keep_settings()
