"""What every game's screen has: scenes, private turns, the top bar, the menu, undo and saving."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Generic, TypeVar

from htpy import Node, div, span

from kraken_table.bots.levels import LEVELS
from kraken_table.core.rules import Action, Rules, Seat, View_co
from kraken_table.table.local.bot_moves import BotMove
from kraken_table.table.local.game_runner import GameRunner
from kraken_table.table.local.phone import Sight
from kraken_table_web.app import App, Screen
from kraken_table_web.ports.printer import Figure, Poster
from kraken_table_web.setup.settings import settings
from kraken_table_web.storage.formats import SavedGame
from kraken_table_web.text.language import _, pgettext
from kraken_table_web.ui.drawing import Handler, Page, Sheet, Ui
from kraken_table_web.ui.widgets import bar_title, row, top_bar

from .bot_handover import BotHandover
from .notices import Announcer, Notices
from .pacer import Pacer
from .parting import ways_back, ways_on
from .poster.voyage import open_voyage_poster, plain_poster
from .private_turn import Turn
from .recap.story import Script, StoryScreen
from .renaming import Renaming
from .session import GameSession, LocalSession
from .show import Show

_BOT_SECONDS = 0.6
_BEFORE_THE_STORY_SECONDS = 5  # to read who won

Scene = TypeVar("Scene")


class TableScreen(Screen, Generic[View_co, Scene]):
    rules: Rules[View_co]
    scene: Scene  # as last picked
    has_secrets = False  # whether a seat knows things that the table does not
    has_story = False  # whether story() gives one

    @property
    def takes_bots(self) -> bool:
        """Whether a seat can be handed to a bot."""
        return self.rules.name in LEVELS

    def __init__(self, session: GameSession[View_co]) -> None:
        self.session = session
        self.app, self.saved, self.phone = session.app, session.saved, session.phone
        self.pacer, self.show = Pacer(self), Show(session)
        self._handover = BotHandover(
            session, self.save, self.changed_hands, has_secrets=self.has_secrets
        )
        self._renaming = Renaming(session, self.save, self.changed_hands)
        self._notices = Notices(session, self.rules.actions, self.what_it_was)
        self._private_turn: Turn | None = None
        self._last_turn: Turn | None = None  # while picking
        self._told_the_story = False
        session.on_seats = self._reseated
        if not self.saved.seen:
            self.app.faces.settle(self.phone.sight().names)

    @classmethod
    def begin(cls, app: App, saved: SavedGame) -> None:
        app.storage.keep_game(saved)
        cls.resume(app, saved)

    @classmethod
    def resume(cls, app: App, saved: SavedGame) -> None:
        """On one phone. Raises BadRecord."""
        app.go(cls(LocalSession(app, GameRunner(cls.rules, saved.table), saved)))

    @abstractmethod
    def pick(self) -> Scene:
        """Catch up with the game, and say what to show. Timers, toasts and saves start here."""

    @abstractmethod
    def draw(self, ui: Ui, scene: Scene) -> Page:
        """It changes nothing."""

    @abstractmethod
    def round(self) -> int:
        """For the list of saved games."""

    @abstractmethod
    def log(self, announce: Announcer) -> Sheet: ...

    @staticmethod
    @abstractmethod
    def what_it_was(names: Sequence[str], seat: Seat, action: Action, /) -> str | None:
        """A move that was taken back, as a noun."""

    def poster(self, crew: Sequence[Figure]) -> Poster:
        """Of the finished game. `crew` has each seat's name and face."""
        return plain_poster(self.saved.winners or (), crew)

    @abstractmethod
    def open_rules(self) -> None: ...

    @abstractmethod
    def open_replay(self) -> None: ...

    def story(self) -> Script | None:
        """The highlights and awards of the finished game."""
        return None

    def _open_story(self) -> None:
        self._told_the_story = True
        if self.saved.over and (script := self.story()):
            self.app.go(StoryScreen(self, self.session, script))

    def story_unasked(self) -> None:
        """While picking an ending that has all been shown. A big screen tells it once."""
        if self.session.is_big_screen and not self._told_the_story:
            self.pacer.linger("story", _BEFORE_THE_STORY_SECONDS, self._open_story)

    def update(self) -> None:
        # A turn that is not picked again ends: an undo may take it away, and bring it back.
        self._last_turn, self._private_turn = self._private_turn, None
        self.scene = self.pick()
        if not self.in_hand:
            self._notices.tell()
        self.pacer.follow(halted=self.is_halted)
        self.show.follow()
        self.session.update()

    def page(self, ui: Ui) -> Page:
        page = self.draw(ui, self.scene)
        if self.show.is_playing:
            page = replace(page, look=f"{page.look} playing")
        notice = None if self.in_hand else self._notices.banner(ui)
        trouble = self.session.banner(ui) or self._renaming.banner(ui)
        return replace(page, banner=[trouble or page.banner, notice]) if trouble or notice else page

    @property
    def in_hand(self) -> bool:
        """Whether the phone is with one player, rather than on the table."""
        return self._private_turn is not None

    def private_turn(self, seat: Seat, name: str, *, peek: bool = False) -> Turn:
        """While picking. It lasts for as long as its name does. A `peek` is one out of turn."""
        turn = self._last_turn
        if turn is None or (turn.seat, turn.scene) != (seat, name):
            hide = self.end_turn if self.session.passed_round else self.open_menu
            turn = Turn(self.session, seat, name, hide, self.open_rules, peek=peek)
        turn.update()
        self._private_turn = turn
        return turn

    def briefing(self) -> Turn | None:
        """While picking: for the next seat here that has yet to see what it was dealt."""
        due = self.phone.seats[self.saved.briefed :]
        return self.private_turn(due[0], f"briefing-{due[0]}") if due else None

    def briefed(self) -> None:
        self.saved.briefed += 1
        if self.saved.briefed == len(self.phone.seats):
            self.saved.briefed = len(self.saved.pins)  # also if a bot's seat is taken later
        self.end_turn()
        self.save()

    def end_turn(self) -> None:
        """If it is picked again, it starts at its cover."""
        self._private_turn = None

    def cover(self) -> None:
        self.end_turn()

    def cover_again(self) -> bool:
        """For Back. Returns whether a shared phone was showing somebody's own screen."""
        turn = self._private_turn
        if was_open := bool(self.session.passed_round and turn and turn.is_open):
            self.end_turn()
        return was_open

    def linger(self, scene: str, seconds: float, onward: Handler) -> None:
        """Unless the game can wait for a tap, or eleven people would each have to give one."""
        if not self.session.can_pause:
            self.pacer.linger(scene, seconds, onward)

    def undone(self) -> None:
        """Catch up with a log that has grown shorter."""

    @property
    def is_halted(self) -> bool:
        """If it can be helped, nothing happens behind a sheet or on one player's screen."""
        return self.session.can_pause and (self.in_hand or bool(self.app.sheet))

    def position(self) -> object:
        """Changes whenever the bots must think again."""
        sight = self.phone.sight()
        return sight.view, len(sight.notices), self.session.runs_the_game, self.phone.pending

    def bot_pause(self, move: BotMove) -> float | None:
        """Seconds before a bot makes this move, or None for not yet. On public facts alone."""
        return _BOT_SECONDS

    def play_bot(self, move: BotMove) -> None:
        self.phone.play_bot(move)
        self.save()

    def skipped(self) -> None:
        """Catch up with bots' moves that were made without being shown."""

    def changed_hands(self, seat: Seat) -> None:
        """The seat has come to this phone or left it, or has a new player."""
        self.end_turn()

    def _reseated(self, seat: Seat) -> None:
        self.changed_hands(seat)
        self._renaming.ask()

    def people_are_playing(self) -> bool:
        """Whether any person, on any phone, may yet have a move to make."""
        sight = self.phone.sight()
        return len(sight.bots) < len(sight.names)

    def hurry(self) -> None:
        """Play the next bot's move now."""
        self.pacer.hurry()

    def hurry_button(self, ui: Ui) -> Node:
        """For the footer, while a bot is due. Only the phone that deals can hurry it."""
        if not self.session.runs_the_game:
            return None
        if self.pacer.rushing:
            stop = partial(setattr, self.pacer, "rushing", False)
            return ui.button("stop", _("Stop skipping"), stop)
        return [
            ui.button("hurry", pgettext("verb", "Hurry"), self.hurry, "quiet"),
            self.skip_button(ui),
        ]

    def skip_button(self, ui: Ui) -> Node:
        if self.people_are_playing() or not self.session.runs_the_game:
            return None
        return ui.button("skip", _("Skip to the end"), self.pacer.rush)

    def menu_rows(self, ui: Ui) -> Node:
        """The game's own entries."""
        return None

    def back(self) -> None:
        if not self.cover_again():
            self.open_menu()

    def open_menu(self) -> None:
        self.app.open(self._menu)

    def open_sheet(self, sheet: Callable[[Sight[View_co]], Sheet]) -> None:
        """Open a sheet that is drawn from the spectator's sight."""
        self.app.open(lambda _ui: sheet(self.phone.sight()))

    def save(self) -> None:
        self.saved.round = self.round()
        self.session.save()

    def bar(self, ui: Ui, title: Node, *buttons: Node) -> Node:
        open_log = partial(self.app.open, lambda _ui: self.log(self._notices.announce))
        is_due = not self.session.can_pause and self._is_due()
        return top_bar(
            ui.icon_button("menu", "menu", _("Menu"), self.open_menu),
            bar_title([title, is_due and span(".my-move")[_("Your move")]]),
            self.show.switch(ui),
            ui.icon_button("log", "log", _("Ship’s log"), open_log),
            *buttons,
        )

    def _is_due(self) -> bool:
        return bool(set(self.phone.sight().waiting_on) & set(self.phone.seats))

    def undo_button(self, ui: Ui) -> Node:
        if not self.phone.sight().can_undo:
            return None
        return ui.icon_button("undo", "undo", _("Take back the last move"), self._undo)

    def parting(self, ui: Ui) -> Node:
        """The ending's footer, once GameSession.finish() has been called."""
        session, game = self.session, self.rules.name
        story = self._open_story if self.has_story else None
        poster = partial(open_voyage_poster, session, game, self.poster)
        return [
            ways_back(ui, session, story, self.open_replay, poster),
            ways_on(ui, session, game, self.rematch),
        ]

    def _menu(self, ui: Ui) -> Sheet:
        open_settings = partial(self.app.open, partial(settings, self.app))
        rows = [
            self.menu_rows(ui),
            row(ui, "rules", "help", _("Rules"), self.open_rules),
            row(ui, "settings", "settings", _("Settings"), open_settings),
            self.session.way_out(ui),
            self.takes_bots and self._handover.rows(ui),
            self._renaming.rows(ui),
            self.session.menu_rows(ui),
        ]
        return Sheet(_("Menu"), div(".rows")[rows])

    def _undo(self) -> None:
        self.phone.undo()
        self.undone()
        self.save()

    def rematch(self) -> None:
        self.session.rematch(lambda again: self.app.go(type(self)(again)))
