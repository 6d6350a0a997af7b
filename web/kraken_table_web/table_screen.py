"""What every game's screen has: the top bar, the menu, undo, saving, and the way out."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from typing import Generic

from htpy import Node, div, header, span

from kraken_table.core.rules import View_co
from kraken_table.table.dealer import Dealer
from kraken_table.table.journal import Notice, Peeked, PinReset
from kraken_table.table.phone import Sight

from .app import Screen
from .language import _, named, say
from .preferences import settings
from .scoreboard import scoreboard
from .sitting import Sitting, deal
from .ui import Sheet, Ui, art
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

    @abstractmethod
    def round(self) -> int:
        """For the list of saved games."""

    @abstractmethod
    def log(self) -> Sheet: ...

    @abstractmethod
    def open_rules(self) -> None: ...

    @abstractmethod
    def open_replay(self) -> None: ...

    @abstractmethod
    def undone(self) -> None:
        """Drop whatever the screen holds about the move that was taken back."""

    def menu_rows(self, ui: Ui) -> Node:
        """The game's own entries."""
        return None

    def back(self) -> None:
        self.app.open(self._menu)

    def show(self, sheet: Callable[[Sight[View_co]], Sheet]) -> None:
        """Open a sheet that is drawn from the spectator's sight."""
        self.app.open(lambda _ui: sheet(self.phone.sight()))

    def save(self) -> None:
        self.saved.round = self.round()
        self.sitting.save()

    def announce(self) -> None:
        """Tell the table of the latest notice."""
        sight = self.phone.sight()
        self.app.toast(announcement(sight.notices[-1], sight.names))

    def bar(self, ui: Ui, title: str, *buttons: Node) -> Node:
        open_log = partial(self.app.open, lambda _ui: self.log())
        return header(".bar")[
            ui.icon_button("menu", "menu", _("Menu"), partial(self.app.open, self._menu)),
            span(".bar-title")[title],
            ui.icon_button("log", "log", _("Ship’s log"), open_log),
            buttons,
        ]

    def undo_button(self, ui: Ui) -> Node:
        if not self.phone.sight().can_undo:
            return None
        return ui.icon_button("undo", "undo", _("Take back the last move"), self._undo)

    def parting_buttons(self, ui: Ui) -> Node:
        """For the ending's footer, once Sitting.finish() has been called."""
        scores = partial(self.app.open, lambda _ui: scoreboard(self.app.shelf, self.saved))
        return [
            ui.button("replay", [art("replay"), _("Replay")], self.open_replay, "tile"),
            ui.button("scores", [art("trophy"), _("Scores")], scores, "tile"),
            ui.main(_("Rematch"), self._rematch),
        ]

    def _menu(self, ui: Ui) -> Sheet:
        app = self.app
        rows = [
            self.menu_rows(ui),
            row(ui, "rules", "help", _("Rules"), self.open_rules),
            row(
                ui, "settings", "settings", _("Settings"), partial(app.open, partial(settings, app))
            ),
            row(ui, "leave", "back", _("Home. The game is kept."), app.go_home),
        ]
        return Sheet(_("Menu"), div(".rows")[rows])

    def _undo(self) -> None:
        self.phone.undo()
        self.announce()
        self.undone()
        self.save()

    def _rematch(self) -> None:
        rules, table = self.sitting.rules, self.saved.table
        saved = deal(rules, table.names, table.terms.options, self.saved.customs)
        again = type(self)(Sitting(self.app, Dealer(rules, saved.table), saved))
        again.save()
        self.app.go(again)
