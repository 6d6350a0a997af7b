"""The game that a phone is in, and the one before it. The dealer's roster says which that is."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from kraken_table.core.errors import BadRecord

from ..events import Announced, Cause, Event, Failed, Reason, Refused, Rejected
from ..wire.identity import Identity
from .deal import check_charter
from .game import LinkedGame
from .letters import Letter
from .linked_phone import Desk
from .messages import Charter, Refusal, Roster
from .recovery.store import KeptGame, KeptTable
from .signing import Message, Signed


class GamesAtHand:
    def __init__(
        self,
        me: Identity,
        desk: Desk,
        post: Callable[[Letter], None],
        emit: Callable[[Event], None],
    ) -> None:
        self._me, self._desk, self._post, self._emit = me, desk, post, emit
        self.current: LinkedGame | None = None
        self.last: LinkedGame | None = None  # its audit goes on after the dealer leaves it
        self.dealt: tuple[bytes, ...] = ()
        # After a reload, an audited last game is not played through again unless the table returns.
        self._asleep: KeptGame | None = None

    def restore(self, kept: KeptTable) -> None:
        self.dealt, self.current = kept.dealt, self._open(kept.game)
        if kept.last_game and kept.last_game.books:
            self._asleep = kept.last_game
        else:
            self.last = self._open(kept.last_game)

    def keep_last(self) -> KeptGame | None:
        return self.last.keep() if self.last else self._asleep

    def follow(self, game: bytes | None) -> None:
        if self.current and self.current.charter.digest == game:
            return
        again, left = self._take_back(game) if game else None, self.current
        if left and (cause := left.loose_end):
            self._emit(Failed(cause))
        if left and left.may_have_begun:
            self.last, self._asleep = left, None
        self.current = again

    def from_dealer(self, roster: Roster, signed: Signed[Any]) -> None:
        game = self.current
        match signed.message:
            case Charter() as charter:
                self._on_charter(roster, charter)
            case Refusal(reason):
                if game:
                    game.on_refusal(signed)
                self._emit(Refused(reason, ours=True))
            case _ if game:
                begun, known = game.begun, len(game.changes)
                game.from_dealer(signed)
                for change in game.changes[known:] if begun else ():
                    self._emit(Announced(change))
            case _:
                raise Rejected(Reason.UNEXPECTED)

    def from_peer(self, phone: str, game_id: bytes, signed: Signed[Message]) -> None:
        games = (game for game in (self.current, self.last) if game)
        if (game := next((it for it in games if it.charter.digest == game_id), None)) is None:
            raise Rejected(Reason.STALE)
        was = game.loose_end
        game.from_peer(phone, signed)
        if game is self.last and game.loose_end is not was:
            self._emit(Failed(Cause.AUDIT_FAILED))

    def _take_back(self, game: bytes) -> LinkedGame | None:
        """A dealer that was cut off may have ended a game that the others are still at."""
        again = self.last
        if self._asleep and game in self.dealt:
            with suppress(BadRecord, Rejected):
                again = self._open(self._asleep)
        if not (again and again.charter.digest == game):
            return None
        self.last = self._asleep = None
        return again

    def _open(self, kept: KeptGame | None) -> LinkedGame | None:
        return LinkedGame.restore(self._me, kept, self._desk, self._post) if kept else None

    def _on_charter(self, roster: Roster, charter: Charter) -> None:
        check_charter(charter)
        if charter.digest != roster.game:
            raise Rejected(Reason.UNEXPECTED)
        if self.current:
            return  # our hail crossed it
        if charter.digest in self.dealt:  # or an old game's intents would be good in this one
            raise Rejected(Reason.REPLAYED)
        as_shown = (charter.dealer, charter.seats) == (roster.term.dealer, roster.seats)
        if self._me.id in charter.keys and not (as_shown and {*charter.phones} <= {*roster.phones}):
            raise Rejected(Reason.UNEXPECTED)
        self.dealt += (charter.digest,)
        self.current = LinkedGame(self._me, charter, self._desk, self._post)
