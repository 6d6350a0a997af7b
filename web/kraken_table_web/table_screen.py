"""What every game's screen has: the top bar, the menu, undo, saving, and the way out."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Generic

from htpy import Node, div, header, span
from markupsafe import Markup

from kraken_table.bots.levels import LEVELS
from kraken_table.core.rules import Seat, View_co
from kraken_table.table.journal import Handed, Notice, Peeked, PinReset
from kraken_table.table.phone import Sight
from kraken_table.table.stand_ins import BotMove

from .app import Screen
from .exporting import export_row
from .language import _, named, say
from .linked_sitting import LinkedSitting
from .linking.spreading import phones_row
from .pacer import Pacer
from .preferences import settings
from .relief import Relief
from .scoreboard import scoreboard
from .sitting import LocalSitting, Sitting
from .trust import trust_mark
from .ui import Handler, Page, Sheet, Ui, art
from .widgets import row

_BOT_SECONDS = 0.6


def announcement(notice: Notice, names: tuple[str, ...]) -> str:
    match notice.entry:
        case Peeked(seat):
            return say(_("{name}’s notebook was opened."), name=named(names[seat]))
        case PinReset(seat):
            return say(_("{name}’s PIN was reset."), name=named(names[seat]))
        case Handed(seat, ""):
            sentence = _("A person has taken {name}’s seat over from its bot.")
            return say(sentence, name=named(names[seat]))
        case Handed(seat):
            return say(_("A bot now plays for {name}."), name=named(names[seat]))
    return _("The last move was taken back.")


class TableScreen(Screen, Generic[View_co]):
    has_secrets = False  # whether a seat knows things that the table does not

    @property
    def takes_bots(self) -> bool:
        """Whether a seat can be handed to a bot."""
        return self.saved.table.terms.game in LEVELS

    def __init__(self, sitting: Sitting[View_co]) -> None:
        self.sitting = sitting
        self.app, self.saved, self.phone = sitting.app, sitting.saved, sitting.phone
        self.link = sitting if isinstance(sitting, LinkedSitting) else None
        self.pacer = Pacer(self)
        self._relief = Relief(sitting, self.save, self.changed_hands, has_secrets=self.has_secrets)
        self._announced = len(self.phone.sight().notices)
        if self.link:
            self.link.on_seats = self.changed_hands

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
        self.pacer.follow(halted=self.is_halted(page))
        if self.link is None:
            return page
        self.link.follow(page.scene)
        banner = self.link.banner(ui)
        return replace(page, banner=banner) if banner else page

    def linger(self, scene: str, seconds: float, onward: Handler) -> None:
        if self.link:
            self.link.linger(scene, seconds, onward)

    @abstractmethod
    def undone(self) -> None:
        """Catch up with a log that has grown shorter."""

    def is_halted(self, page: Page) -> bool:
        """On one phone, nothing happens behind a sheet or while one player has it."""
        return not self.link and (page.in_hand or bool(self.app.sheet))

    def position(self) -> object:
        """Changes whenever the bots must think again."""
        sight = self.phone.sight()
        ready = self.link and (self.link.gathering.member.is_dealer, self.phone.pending)
        return sight.view, len(sight.notices), ready

    def bot_pause(self, move: BotMove) -> float | None:
        """Seconds before a bot makes this move, or None for not yet. On public facts alone."""
        return _BOT_SECONDS

    def play_bot(self, move: BotMove) -> None:
        self.phone.play_bot(move)
        self.save()

    def bots_answered(self) -> None:
        """Unseen answers. A restart would give the same again, so only other phones need them."""
        if self.link:
            self.save()

    def skipped(self) -> None:
        """Catch up with bots' moves that were made without being shown."""

    def changed_hands(self, seat: Seat) -> None:
        """This phone has handed the seat to a bot, or taken it from one."""

    def people_are_playing(self) -> bool:
        """Whether any person, on any phone, may yet have a move to make."""
        sight = self.phone.sight()
        return len(sight.bots) < len(sight.names)

    def hurry(self) -> None:
        """Play the next bot's move now."""
        self.pacer.hurry()

    def hurry_button(self, ui: Ui) -> Node:
        """For the footer, while a bot is due. Only the phone that deals can hurry it."""
        if self.link and not self.link.gathering.member.is_dealer:
            return None
        if self.pacer.rushing:
            return ui.button(
                "stop", _("Stop skipping"), partial(setattr, self.pacer, "rushing", False)
            )
        return [ui.button("hurry", _("Hurry"), self.hurry, "quiet"), self.skip_button(ui)]

    def skip_button(self, ui: Ui) -> Node:
        if self.people_are_playing() or (self.link and not self.link.gathering.member.is_dealer):
            return None
        return ui.button("skip", _("Skip to the end"), self.pacer.rush)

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

    def bar(self, ui: Ui, title: Node, *buttons: Node) -> Node:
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
            onward = ui.main(_("Rematch"), self.rematch)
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
            self.takes_bots and self._relief.rows(ui),
            phones_row(ui, self.sitting),
            self.link is None and export_row(ui, app, self.saved),
        ]
        return Sheet(_("Menu"), div(".rows")[rows])

    def _undo(self) -> None:
        self.phone.undo()
        self.undone()
        self.save()

    def rematch(self) -> None:
        assert isinstance(self.sitting, LocalSitting)
        self.app.go(type(self)(self.sitting.again()))
