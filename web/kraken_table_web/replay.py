"""Stepping through a finished game, forward and back."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from htpy import Node

from .app import App, Screen
from .language import _
from .ui import Handler, Page, Ui
from .widgets import actions, title_bar

Frame = TypeVar("Frame")


class Replay(Screen, Generic[Frame]):
    """Frames are made from Phone.replay(). Leaving goes back to the screen that opened it."""

    def __init__(
        self,
        app: App,
        frames: Sequence[Frame],
        draw: Callable[[Ui, Frame], Node],
        look: str,
        rules: Handler,
        stops: Sequence[int] = (),  # where the outer buttons skip to, besides the two ends
    ) -> None:
        self._app = app
        self._opener = app.screen
        self._frames = frames
        self._draw = draw
        self._look = look
        self._rules = rules
        self._stops = (0, *stops, len(frames) - 1)
        self._at = 0

    def back(self) -> None:
        self._app.go(self._opener)

    def page(self, ui: Ui) -> Page:
        at, last = self._at, len(self._frames) - 1
        start = None if at else _("This is the start.")
        end = None if at < last else _("This is the end.")
        before = max((stop for stop in self._stops if stop < at), default=0)
        after = min((stop for stop in self._stops if stop > at), default=last)
        title = _("Replay: {step} of {steps}").format(step=at + 1, steps=last + 1)
        body = [
            title_bar(ui, title, self.back, self._rules),
            self._draw(ui, self._frames[at]),
            actions(
                ui.icon_button("first", "first", _("Skip back"), partial(self._go, before), start),
                ui.icon_button("earlier", "back", _("Step back"), partial(self._go, at - 1), start),
                ui.main(_("Next"), partial(self._go, at + 1), end),
                ui.icon_button("last", "last", _("Skip ahead"), partial(self._go, after), end),
            ),
        ]
        return Page("replay", f"replay {self._look}", body, title)

    def _go(self, to: int) -> None:
        self._at = to
