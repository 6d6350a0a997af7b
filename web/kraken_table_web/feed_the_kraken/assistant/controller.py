"""Every entry goes through here, with what this phone is in the middle of entering."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import TypeAlias

from kraken_table.core.rules import Action, Seat
from kraken_table.feed_the_kraken import events
from kraken_table.feed_the_kraken.assistant.events import ChipsMiscounted, Corrected
from kraken_table.feed_the_kraken.assistant.views import AssistantView
from kraken_table.feed_the_kraken.pieces import MapAction, Post, Ritual
from kraken_table.table.local.phone import Sight
from kraken_table_web.play.session import GameSession
from kraken_table_web.text.language import _
from kraken_table_web.ui.drawing import Handler, Sheet, Ui

from ..controller import Controller
from ..public.news import News
from ..text.story import Story

AssistantSight: TypeAlias = Sight[AssistantView]

_SPOTLIT = events.Flogged | events.Fed | events.RitualRevealed | events.GunsFound | ChipsMiscounted


@dataclass(slots=True)
class Errand:
    """An entry that takes taps on the crew. `what` is None for a mutiny."""

    what: MapAction | Ritual | None
    unknown: list[Post] = field(default_factory=list)  # posts to ask for first


class AssistantController(Controller):
    def __init__(self, session: GameSession[AssistantView], save: Callable[[], None]) -> None:
        super().__init__(session, save)
        self.session, self.app = session, session.app
        self.errand: Errand | None = None
        self._sheet: Callable[[Ui], Sheet] | None = None
        self._progress: object = None

    @property
    def sight(self) -> AssistantSight:
        return self.session.phone.sight()

    @property
    def view(self) -> AssistantView:
        return self.sight.view

    def about(self, sentence: str, seat: Seat) -> str:
        return Story(self.sight.names).about(sentence, name=seat)

    def news(self) -> News | None:
        """Only what the keeper reveals is news: the table itself told us the rest."""
        view = self.view
        for at in range(self.session.saved.seen, len(view.log)) if view.keeper else ():
            # On one phone, the table has just read the ritual's card and said to begin.
            known = not self.at_once and isinstance(view.log[at], events.RitualRevealed)
            if isinstance(view.log[at], _SPOTLIT) and not known:
                return News(view.log[at], view.log[at : at + 1], at, at + 1)
        return None

    def follow(self) -> None:
        """Once the game moves on, drop what was being entered: another phone got there first."""
        super().follow()
        view = self.view
        entered = sum(not isinstance(it, Corrected | events.Reshuffled) for it in view.log)
        progress = view.stage, entered
        if progress != self._progress:
            self._progress, self.errand = progress, None
            if self.app.sheet is self._sheet:
                self.app.close()

    def open(self, sheet: Callable[["AssistantController", Ui], Sheet]) -> None:
        self._sheet = partial(sheet, self)
        self.app.open(self._sheet)

    def begin(self, errand: Errand | None) -> None:
        self.errand = errand
        self.draft.clear()
        self.app.close()

    def entries(self) -> tuple[Action, ...]:
        """They are public, and the same for every seat."""
        phone = self.session.phone
        return phone.sight(phone.seats[0]).legal if phone.seats else ()

    def enter(self, entry: Action) -> bool:
        seats, entries = self.session.phone.seats, self.entries()
        if entry in entries:
            super().play(seats[0], entry)
        elif not seats:
            self.app.toast(_("This device has no seat. Enter it on a player’s phone."))
        elif not entries:
            self.app.toast(_("The last entry is still on its way. Tap again."))
        else:
            self.app.toast(_("That cannot be entered just now."))
        return entry in entries

    def entering(self, entry: Action) -> Handler:
        """For a button on a sheet, which then closes."""

        def enter() -> None:
            if self.enter(entry):
                self.begin(None)

        return enter

    def play(self, seat: Seat, action: Action) -> None:
        """A secret answer is that seat's own. What the captain orders, anybody may enter."""
        if seat in self.sight.waiting_on:
            super().play(seat, action)
        else:
            self.enter(action)
