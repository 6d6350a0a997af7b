"""What every game's screen has: the top bar, the menu, undo, saving, and the way out."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Generic

from htpy import Node, div, header, p, span
from markupsafe import Markup

from kraken_table.core.rules import View_co
from kraken_table.table.journal import Notice, Peeked, PinReset
from kraken_table.table.phone import Sight

from .app import Screen
from .language import _, named, say
from .linked_sitting import LinkedSitting
from .preferences import settings
from .scoreboard import scoreboard
from .sitting import LocalSitting, Sitting
from .trust import trust_mark
from .ui import Handler, Page, Sheet, Ui, art
from .widgets import row


def announcement(notice: Notice, names: tuple[str, ...]) -> str:
    match notice.entry:
        case Peeked(seat):
            return say(_("{name}’s notebook was opened."), name=named(names[seat]))
        case PinReset(seat):
            return say(_("{name}’s PIN was reset."), name=named(names[seat]))
    return _("The last move was taken back.")


class TableScreen(Screen, Generic[View_co]):
    def __init__(self, sitting: Sitting[View_co]) -> None:
        self.sitting = sitting
        self.app, self.saved, self.phone = sitting.app, sitting.saved, sitting.phone
        self.link = sitting if isinstance(sitting, LinkedSitting) else None
        self._announced = len(self.phone.sight().notices)

    @abstractmethod
    def draw(self, ui: Ui) -> Page: ...

    @abstractmethod
    def round(self) -> int:
        """For the list of saved games."""

    @abstractmethod
    def log(self) -> Sheet: ...

    @abstractmethod
    def open_rules(self) -> None: ...

    @abstractmethod
    def open_replay(self) -> None: ...

    def page(self, ui: Ui) -> Page:
        page, sight = self.draw(ui), self.phone.sight()
        # A notice waits until the phone is back on the table.
        if not page.in_hand and (fresh := sight.notices[self._announced :]):
            told = dict.fromkeys(announcement(notice, sight.names) for notice in fresh)
            self.app.toast(Markup(" ").join(told))
            self._announced = len(sight.notices)
        if self.link is None:
            return page
        self.link.follow(page.scene)
        trouble = self.link.gathering.trouble()
        if not trouble:
            return page
        return replace(page, banner=p(".trouble", role="alert")[art("link-lost"), span[trouble]])

    def linger(self, scene: str, seconds: float, onward: Handler) -> None:
        if self.link:
            self.link.linger(scene, seconds, onward)

    @abstractmethod
    def undone(self) -> None:
        """Catch up with a log that has grown shorter."""

    def menu_rows(self, ui: Ui) -> Node:
        """The game's own entries."""
        return None

    def back(self) -> None:
        self.open_menu()

    def open_menu(self) -> None:
        self.app.open(self._menu)

    def show(self, sheet: Callable[[Sight[View_co]], Sheet]) -> None:
        """Open a sheet that is drawn from the spectator's sight."""
        self.app.open(lambda _ui: sheet(self.phone.sight()))

    def save(self) -> None:
        self.saved.round = self.round()
        self.sitting.save()

    def bar(self, ui: Ui, title: str, *buttons: Node) -> Node:
        open_log = partial(self.app.open, lambda _ui: self.log())
        return header(".bar")[
            ui.icon_button("menu", "menu", _("Menu"), self.open_menu),
            span(".bar-title")[title],
            self.link is not None and self._is_due() and span(".my-move")[_("Your move")],
            ui.icon_button("log", "log", _("Ship’s log"), open_log),
            buttons,
        ]

    def _is_due(self) -> bool:
        return bool(set(self.phone.sight().waiting_on) & set(self.phone.seats))

    def undo_button(self, ui: Ui) -> Node:
        if not self.phone.sight().can_undo:
            return None
        return ui.icon_button("undo", "undo", _("Take back the last move"), self._undo)

    def parting_buttons(self, ui: Ui) -> Node:
        """For the ending's footer, once Sitting.finish() has been called."""
        scores = partial(self.app.open, lambda _ui: scoreboard(self.app.shelf, self.saved))
        unchecked = self.link.why_no_replay() if self.link else None
        if self.link is None:
            onward = ui.main(_("Rematch"), self._rematch)
        elif self.link.gathering.member.is_dealer:
            onward = ui.main(_("Rematch"), self.link.rematch)
        else:
            onward = ui.main(_("To the lobby"), self.link.gathering.to_lobby)
        return [
            ui.button("replay", [art("replay"), _("Replay")], self.open_replay, "tile", unchecked),
            ui.button("scores", [art("trophy"), _("Scores")], scores, "tile", unchecked),
            onward,
        ]

    def trust_mark(self, ui: Ui) -> Node:
        """For the ending: whether the deal and the dealer were checked."""
        return trust_mark(ui, self.app, self.saved, self.link)

    def _menu(self, ui: Ui) -> Sheet:
        app = self.app
        rows = [
            self.menu_rows(ui),
            row(ui, "rules", "help", _("Rules"), self.open_rules),
            row(
                ui, "settings", "settings", _("Settings"), partial(app.open, partial(settings, app))
            ),
            self.link.way_out(ui)
            if self.link
            else row(ui, "leave", "back", _("Home. The game is kept."), app.go_home),
        ]
        return Sheet(_("Menu"), div(".rows")[rows])

    def _undo(self) -> None:
        self.phone.undo()
        self.undone()
        self.save()

    def _rematch(self) -> None:
        assert isinstance(self.sitting, LocalSitting)
        self.app.go(type(self)(self.sitting.again()))
