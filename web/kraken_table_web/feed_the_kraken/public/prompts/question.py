"""What a prompt is drawn from."""

from dataclasses import dataclass
from functools import cached_property

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken.events import Event
from kraken_table.feed_the_kraken.views import View
from kraken_table_web.text.language import _
from kraken_table_web.ui.drawing import Ui

from ...controller import Controller
from ...sight import KrakenSight, Play
from ...text.story import Story
from ...text.teller import Line


@dataclass(frozen=True)
class Question:
    ui: Ui
    sight: KrakenSight  # the spectator's, with the open actions of the seat whose move it is
    controller: Controller

    @property
    def view(self) -> View:
        return self.sight.view

    @property
    def seat(self) -> Seat:
        return next(seat for seat in self.sight.waiting_on if seat not in self.sight.bots)

    @property
    def draft(self) -> list[Seat]:
        return self.controller.draft

    @property
    def play(self) -> Play:
        return lambda action: self.controller.play(self.seat, action)

    @cached_property
    def story(self) -> Story:
        return Story.told_to(self.sight)

    def title(self, line: str | Line) -> str:
        return self.story.about(line, name=self.seat)

    def is_first(self, kind: type[Event]) -> bool:
        """A rule is explained only until the table has seen it work."""
        return not any(isinstance(event, kind) for event in self.view.log)

    def why_not(self, seat: Seat, otherwise: str) -> str:
        gone = not self.view.seats[seat].aboard
        return self.story.about(_("{name} is no longer aboard.") if gone else otherwise, name=seat)
