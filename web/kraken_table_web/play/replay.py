"""A finished game again: it plays by itself, and can be stepped and scrubbed."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

from htpy import Node, div, span
from htpy import input as input_

from kraken_table_web.app import App, Screen
from kraken_table_web.text.language import _, pgettext
from kraken_table_web.ui.drawing import Handler, Page, Ui
from kraken_table_web.ui.gestures import Control
from kraken_table_web.ui.widgets import actions, title_bar

from .recap.playback import Playback

Frame = TypeVar("Frame")


@dataclass(eq=False)
class Replay(Screen, Generic[Frame]):
    """Frames are made from Phone.replay(). Leaving goes back to the screen that opened it."""

    app: App
    frames: Sequence[Frame]
    draw: Callable[[Ui, Frame], Node]
    look: str
    rules: Handler
    round_of: Callable[[Frame], int] = lambda _frame: 0
    stops: Sequence[int] = ()  # where the outer buttons skip to, besides the two ends
    seconds: float = 2.5  # for each frame

    def __post_init__(self) -> None:
        self._opener = self.app.screen
        self._playback = Playback(self.app, self, [self.seconds] * len(self.frames))
        self._rounds = [*map(self.round_of, self.frames)]
        self._by_round = len({*self._rounds}) > 1
        if not self._by_round:  # the scrubber goes step by step
            self._rounds = [*range(1, len(self.frames) + 1)]

    def back(self) -> None:
        self.app.go(self._opener)

    def cover(self) -> None:
        self._playback.pause()

    def update(self) -> None:
        self._playback.update()

    def page(self, ui: Ui) -> Page:
        at, last, go = self._playback.at, self._playback.last, self._playback.go
        start = None if at else _("This is the start.")
        end = None if at < last else _("This is the end.")
        before = max((stop for stop in self.stops if stop < at), default=0)
        after = min((stop for stop in self.stops if stop > at), default=last)
        title = _("Replay: {step} of {steps}").format(step=at + 1, steps=last + 1)
        body = [
            title_bar(ui, title, self.back, self.rules),
            self.draw(ui, self.frames[at]),
            actions(
                div(".scrubber")[
                    ui.icon_button("first", "first", _("Skip back"), partial(go, before), start),
                    self._scrubber(ui),
                    ui.icon_button("last", "last", _("Skip ahead"), partial(go, after), end),
                ],
                ui.icon_button("earlier", "back", _("Step back"), partial(go, at - 1), start),
                self._playback.switch(ui),
                ui.main(_("Next"), partial(go, at + 1), end),
            ),
        ]
        return Page("replay", f"replay {self.look}", body, title)

    def _scrubber(self, ui: Ui) -> Node:
        now, low, high = self._rounds[self._playback.at], min(self._rounds), max(self._rounds)
        slider = input_(
            ui.control("scrub", Control(typed=self._scrub)),
            type="range",
            min=str(low),
            max=str(high),
            value=str(now),
            aria_label=pgettext("noun", "Round") if self._by_round else pgettext("noun", "Step"),
        )
        return [slider, span(aria_hidden="true")[f"{now}/{high}"]]

    def _scrub(self, text: str) -> str:
        """To the start of that round. An assistant may have skipped it, and then so does this."""
        rounds = self._rounds
        with suppress(ValueError):
            wanted = int(text)
            if wanted < rounds[self._playback.at]:
                found = max((it for it in rounds if it <= wanted), default=min(rounds))
            else:
                found = min((it for it in rounds if it >= wanted), default=max(rounds))
            self._playback.go(rounds.index(found))
        return str(rounds[self._playback.at])
