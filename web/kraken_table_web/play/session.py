"""All that screens know of a game in progress, on however many phones, and the one-phone kind."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, Generic, Protocol

from htpy import Node

from kraken_table.core.errors import BadRecord
from kraken_table.core.ids import PhoneId
from kraken_table.core.referee import agree_terms
from kraken_table.core.rules import Rules, Seat, View_co
from kraken_table.table.local.game_runner import GameRunner
from kraken_table.table.local.journal import Handed, TableRecord
from kraken_table.table.local.phone import AnyPhone, Phone, Sight
from kraken_table_web.app import App
from kraken_table_web.storage.formats import THIS_PHONE as THIS_PHONE
from kraken_table_web.storage.formats import SavedGame, SavedProgress
from kraken_table_web.storage.last_game import LastGame
from kraken_table_web.storage.summary import vacated
from kraken_table_web.text.bots import names_for_bots
from kraken_table_web.text.language import _
from kraken_table_web.ui.drawing import Handler, Ui
from kraken_table_web.ui.widgets import row

from .exporting import export_row
from .trust import trust_mark

SOLO = "solo"  # among a game's preferences


def fresh(table: TableRecord, preferences: Mapping[str, Any]) -> SavedGame:
    saved = SavedProgress.fresh(len(table.names)).with_record(table)
    saved.preferences = preferences
    return saved


def deal(
    rules: Rules[Any],
    names: Sequence[str],
    options: Mapping[str, Any],
    preferences: Mapping[str, Any],
    bots: Sequence[str] = (),
) -> SavedGame:
    """`bots` gives each seat's level, or "" for a person."""
    terms = agree_terms(rules, len(names), None, options)
    holders, levels = (THIS_PHONE,) * len(names), tuple(bots) if any(bots) else ()
    return fresh(TableRecord(terms, tuple(names), holders, (), levels), preferences)


def solo_seat(sight: Sight[object]) -> Seat | None:
    """A game is solo while people have only ever played one of its seats."""
    handed = {it.entry.seat for it in sight.notices if isinstance(it.entry, Handed)}
    people = handed | ({*range(len(sight.names))} - sight.bots.keys())
    return people.pop() if len(people) == 1 else None


def seat_called_you(sight: Sight[object]) -> Seat | None:
    return None if (seat := solo_seat(sight)) in sight.bots else seat


class Lobby(Protocol):
    """A table that can start a game, for that game's set-up screen."""

    @property
    def app(self) -> App: ...

    @property
    def players(self) -> list[str]: ...

    def start(self, game: str, options: Mapping[str, Any]) -> None: ...

    def to_lobby(self) -> None: ...


class Signals(Protocol):
    """Messages to the other phones that are no part of the record, and may be lost."""

    listeners: list[Callable[[PhoneId, Any], None]]  # each is given the sender and the data

    def signal(self, data: Any) -> None: ...

    def now(self) -> float: ...

    def in_reach(self) -> set[PhoneId]: ...

    @property
    def me(self) -> PhoneId: ...

    @property
    def game_id(self) -> str:
        """The same on every phone."""

    def players_in_reach(self) -> Mapping[PhoneId, Sequence[Seat]]:
        """The people's seats on each phone that has any, with the dealer's first."""


class GameSession(ABC, Generic[View_co]):
    """Its defaults are those of a table that has no other phone to tell or to wait for."""

    can_pause = True  # the game and its news stand still while this phone is busy
    whole_table: Phone[View_co] | None = None  # plays for every seat, in front of everybody
    signals: Signals | None = None

    def __init__(self, app: App, phone: AnyPhone[View_co], saved: SavedProgress) -> None:
        self.app = app
        self.phone = phone
        self.saved = saved
        self.on_seats: Callable[[Seat], None] = lambda _seat: None  # the table has moved a seat

    @abstractmethod
    def save(self) -> None:
        """Follows every change, and comes before it is shown."""

    @abstractmethod
    def rematch(self, show: Callable[["GameSession[View_co]"], None]) -> None:
        """`show` is given the new game, unless the table opens it on every phone."""

    @abstractmethod
    def set_up(self, game: str) -> None:
        """Another game for this table, once this one is over."""

    @abstractmethod
    def leave(self) -> None:
        """Once the game is over."""

    @abstractmethod
    def way_out(self, ui: Ui) -> Node:
        """A row for the menu."""

    @abstractmethod
    def menu_rows(self, ui: Ui) -> Node: ...

    @abstractmethod
    def trust_mark(self, ui: Ui) -> Node:
        """For the ending: whether the deal and the dealer were checked."""

    @abstractmethod
    def as_last_game(self) -> LastGame:
        """What the home screen offers again, once it has ended."""

    @property
    def runs_the_game(self) -> bool:
        """Whether this phone plays the bots, and may start a rematch."""
        return True

    @property
    def is_ahead(self) -> bool:
        """Whether the game is further on than the screen. If so, no bot makes a visible move."""
        return False

    @property
    def is_apart(self) -> bool:
        """Whether some players may be elsewhere, and on a call."""
        return False

    @property
    def is_big_screen(self) -> bool:
        return self.app.is_big_screen

    @property
    def plays_the_sound(self) -> bool:
        """One device at a table does."""
        return True

    @property
    def passed_round(self) -> bool:
        """Whether several players share this phone."""
        return len(self.phone.seats) > 1

    @property
    def is_solo(self) -> bool:
        """Whether there is nobody to hide a secret from."""
        return self.whole_table is not None and solo_seat(self.phone.sight()) is not None

    @property
    def dealt_by_solo(self) -> bool:
        """By the Solo button, which brings coaching and options of its own."""
        return self.is_solo and bool(self.saved.preferences.get(SOLO))

    def is_live(self) -> bool:
        """Whether this phone is still at this game."""
        return self.app.storage.settings.open_game == self.saved.id

    def update(self) -> None:
        """Ends each of the screen's updates."""

    def send(self) -> None:
        """Pass on moves that need no saving."""

    def banner(self, ui: Ui) -> Node:
        return None

    def why_no_replay(self) -> str | None:
        return None

    def nudge(self) -> None:
        """Tell the other phones that the table is waiting."""

    def call_attention(self, occasion: object) -> None:
        """A seat here is due, and its player may be looking elsewhere."""

    def seat_in_doubt(self) -> tuple[Seat, str] | None:
        """One that has come here with no word of who plays it, and a likely name or ""."""
        return None

    def player_settled(self, seat: Seat, former: str, name: str, *, newcomer: bool) -> None:
        """Its player has said who they are."""

    def soon(self, command: Handler) -> None:
        """For what an update finds to play or to send, which would begin another update."""

        def run() -> None:
            command()
            self.save()

        self.app.after(0, run)

    def score(self) -> None:
        """Move the game to the history. Not before the table knows that it has ended."""
        outcome, saved = self.phone.sight().outcome, self.saved
        if outcome and saved.winners is None:
            saved.winners, saved.veiled, saved.saved_at = outcome.winners, True, int(time.time())
            self.as_last_game().remember(self.app.storage)
            self.save()

    def finish(self) -> None:
        """All of the ending has been shown, so the history may name the winners."""
        if self.phone.sight().outcome and not self.saved.over:
            self.score()
            self.saved.veiled = False
            self.save()


class LocalSession(GameSession[View_co]):
    saved: SavedGame

    def __init__(self, app: App, runner: GameRunner[View_co], saved: SavedGame) -> None:
        if saved.winners is not None and runner.referee.outcome is None:
            raise BadRecord("it has winners, but its moves are not a whole game")
        self.whole_table = Phone(runner, THIS_PHONE)
        super().__init__(app, self.whole_table, saved)
        self._runner = runner
        app.storage.keep_open_game(saved.id)
        app.device.keep_storage()
        app.device.keep_awake(awake=True)

    def save(self) -> None:
        self.saved.table = self._runner.record()
        if self.saved.winners is None:
            self.saved.saved_at = int(time.time())
        self.app.storage.keep_game(self.saved)

    def set_up(self, game: str) -> None:
        solo = self.dealt_by_solo
        self.leave()
        self.app.routes.set_up(self.app, game, solo)

    def leave(self) -> None:
        self.app.go_home()

    def as_last_game(self) -> LastGame:
        game, ended_at = self.saved.table.terms.game, self.saved.saved_at
        return LastGame(game, "solo" if self.dealt_by_solo else "one-phone", ended_at)

    def way_out(self, ui: Ui) -> Node:
        return row(ui, "leave", "back", _("Home. The game is kept."), self.leave)

    def menu_rows(self, ui: Ui) -> Node:
        app, phones = self.app, None
        if app.fetch_link_ports and not self.phone.sight().outcome:
            spread = partial(app.open, partial(app.routes.spread, app, self.saved))
            phones = row(ui, "phones", "phones", _("Phones"), spread)
        return [phones, export_row(ui, app, self.saved)]

    def trust_mark(self, ui: Ui) -> Node:
        return trust_mark(ui, self.app, self.saved.table.terms.game, self.saved, None)

    def rematch(self, show: Callable[[GameSession[View_co]], None]) -> None:
        """For those who are at the table now. A bot keeps a leaver's seat, under its own name."""
        rules, old = self._runner.referee.rules, self.saved
        crew, bots, left = [*old.table.names_now], old.table.bots_now, vacated(old)
        if len(bots) == len(crew):  # whoever let the bots finish is the one who asks for more
            bots, left = {seat: bots[seat] for seat in bots if seat not in left}, ()
        for seat, name in names_for_bots(crew, left).items():
            crew[seat] = name
        levels = [bots.get(seat, "") for seat in range(len(crew))]
        saved = deal(rules, crew, old.table.terms.options, old.preferences, levels)
        saved.pins = ["" if level else pin for level, pin in zip(levels, old.pins, strict=True)]
        again = LocalSession(self.app, GameRunner(rules, saved.table), saved)
        if solo_seat(again.phone.sight()) != 0:  # a friend has joined
            saved.preferences = {
                key: value for key, value in old.preferences.items() if key != SOLO
            }
        self.app.storage.keep_game(saved)
        show(again)
