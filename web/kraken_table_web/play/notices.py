"""What the table is told besides moves: undos, looks, PIN resets, and who sits where."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import dropwhile
from typing import Any, TypeAlias

from htpy import Node, button, div, span

from kraken_table.core.codec import from_json
from kraken_table.core.errors import BadRecord
from kraken_table.core.rules import Action, Seat
from kraken_table.table.local.journal import Handed, Notice, Peeked, PinReset, Renamed
from kraken_table.table.local.phone import Sight
from kraken_table_web.app import App
from kraken_table_web.text.language import _, named, prose, say
from kraken_table_web.text.names import likeness
from kraken_table_web.ui.drawing import Handler, Ui, art

from .session import GameSession

_MOST_IN_A_TOAST = 4  # the log has them all

# Given the players' names, a seat and its move: that move as a noun, if the game has one for it.
MoveNamer: TypeAlias = Callable[[Sequence[str], Seat, Action], str | None]
Announcer: TypeAlias = Callable[[Notice], str]


def _announcement(notice: Notice, sight: Sight[Any]) -> str:
    match notice.entry:
        case Peeked(seat):
            sentence = _("{name}’s notebook was opened.")
        case PinReset(seat):
            sentence = _("{name}’s PIN was reset.")
        case Handed(seat, ""):
            sentence = _("A person has taken {name}’s seat over from its bot.")
        case Handed(seat):
            sentence = _("A bot now plays for {name}.")
        case Renamed(_seat, name, former, newcomer):
            sentence = (
                _("{name} takes over from {former}.")
                if newcomer
                else _("{former} is now called {name}.")
            )
            return say(sentence, name=named(name), former=named(former))
        case _:
            return _("The last move was taken back.")
    return say(sentence, name=named(_player_then(notice, seat, sight)))


def banner(app: App, ui: Ui, name: str, icon: str, text: str, label: str, onward: Handler) -> Node:
    """A line above the screen that stays until it is dealt with."""
    return div(id=f"banner-{name}", role="alert", inert=bool(app.sheet))[
        button(".trouble", ui.tap(name, onward))[
            art(icon), span(".trouble-text")[text], span(".remedy")[label]
        ]
    ]


def no_room() -> str:
    return _("This game’s record has no room for more changes to that seat.")


def pin_was_reset(sight: Sight[Any], seat: Seat) -> bool:
    """For the seat's present player, even if somebody else has sat there in between."""
    resets = (notice for notice in sight.notices if notice.entry == PinReset(seat))
    return likeness(sight.names[seat]) in (likeness(_player_then(it, seat, sight)) for it in resets)


def _player_then(notice: Notice, seat: Seat, sight: Sight[Any]) -> str:
    """A correction reaches back in time, and a newcomer's name does not."""
    for later in dropwhile(lambda it: it is not notice, sight.notices):
        if isinstance(entry := later.entry, Renamed) and entry.seat == seat and entry.newcomer:
            return entry.former
    return sight.names[seat]


class Notices:
    """Each is told at least once, whenever the app restarts. A PIN reset stays until dismissed."""

    def __init__(
        self, session: GameSession[Any], actions: type[Action], name_move: MoveNamer
    ) -> None:
        self._session = session
        self._actions, self._name_move = actions, name_move
        self._toasted = session.saved.dismissed

    def tell(self) -> None:
        """Call it only while the phone is on the table."""
        saved, notices = self._session.saved, self._session.phone.sight().notices
        if saved.over or saved.dismissed == len(notices):
            return
        fresh, self._toasted = notices[self._toasted :], len(notices)
        if passing := [it for it in fresh if not isinstance(it.entry, PinReset)]:
            self._session.app.toast(self._in_words(passing[-_MOST_IN_A_TOAST:]))
        if not self._resets():
            saved.dismissed = self._toasted  # stored with the next change

    def banner(self, ui: Ui) -> Node:
        if self._session.saved.over or not (resets := self._resets()):
            return None
        app, text = self._session.app, self._in_words(resets)
        return banner(app, ui, "dismiss-notice", "lock", text, _("Got it"), self._dismiss)

    def _resets(self) -> list[Notice]:
        notices = self._session.phone.sight().notices[self._session.saved.dismissed :]
        return [it for it in notices if isinstance(it.entry, PinReset)]

    def announce(self, notice: Notice) -> str:
        sight, move = self._session.phone.sight(), notice.taken_back
        with suppress(BadRecord):  # a newer dealer may know moves that we do not
            action = move and from_json(move.action, self._actions)
            if move and action and (what := self._name_move(sight.names, move.seat, action)):
                # Translators: {what} is a noun phrase from the context “taken back”.
                return say(_("Taken back: {what}."), what=what)
        return _announcement(notice, sight)

    def _in_words(self, notices: list[Notice]) -> str:
        return prose(*dict.fromkeys(map(self.announce, notices)))

    def _dismiss(self) -> None:
        self._session.saved.dismissed = self._toasted
        self._session.save()
