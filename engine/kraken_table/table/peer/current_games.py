"""The game that a phone is in, and the one before it. The dealer's roster says which that is."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from kraken_table.core.errors import BadRecord
from kraken_table.core.ids import GameId, PhoneId

from ..events import Announced, Cause, Event, Failed, Reason, Refused, Rejected
from ..game.fair_deal import check_charter
from ..messages.encoding import Envelope
from ..messages.signing import Message, Signed
from ..messages.types import Charter, Refusal, Roster
from ..storage.pages import KeptGame, KeptTable
from ..wire.identity import Identity
from .linked_game import LinkedGame
from .linked_phone import DealerLine


@dataclass(eq=False, repr=False)  # a kept game holds secrets
class CurrentGames:
    _me: Identity
    _line: DealerLine
    _post: Callable[[Envelope], None]
    _emit: Callable[[Event], None]
    current: LinkedGame | None = None
    last: LinkedGame | None = None  # its audit goes on after the dealer leaves it
    dealt: tuple[GameId, ...] = ()
    # After a reload, an audited last game is not played through again unless the table returns.
    _asleep: KeptGame | None = None

    def restore(self, snapshot: KeptTable) -> None:
        self.dealt, self.current = snapshot.dealt, self._open(snapshot.game)
        if snapshot.last_game and snapshot.last_game.transcript:
            self._asleep = snapshot.last_game
        else:
            self.last = self._open(snapshot.last_game)

    def last_snapshot(self) -> KeptGame | None:
        return self.last.snapshot() if self.last else self._asleep

    def follow(self, game: GameId | None) -> None:
        if self.current and self.current.charter.id == game:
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

    def from_peer(self, phone: PhoneId, game_id: GameId, signed: Signed[Message]) -> None:
        games = (game for game in (self.current, self.last) if game)
        if (game := next((it for it in games if it.charter.id == game_id), None)) is None:
            raise Rejected(Reason.STALE)
        was = game.loose_end
        game.from_peer(phone, signed)
        if game is self.last and game.loose_end is not was:
            self._emit(Failed(Cause.AUDIT_FAILED))

    def _take_back(self, game: GameId) -> LinkedGame | None:
        """A dealer that was cut off may have ended a game that the others are still at."""
        again = self.last
        if self._asleep and game in self.dealt:
            with suppress(BadRecord, Rejected):
                again = self._open(self._asleep)
        if not (again and again.charter.id == game):
            return None
        self.last = self._asleep = None
        return again

    def _open(self, snapshot: KeptGame | None) -> LinkedGame | None:
        return LinkedGame.restore(self._me, snapshot, self._line, self._post) if snapshot else None

    def _on_charter(self, roster: Roster, charter: Charter) -> None:
        check_charter(charter)
        if charter.id != roster.game:
            raise Rejected(Reason.UNEXPECTED)
        if self.current:
            return  # our sync state crossed it
        if charter.id in self.dealt:  # or an old game's intents would be good in this one
            raise Rejected(Reason.REPLAYED)
        as_shown = (charter.dealer, charter.seats) == (roster.epoch.dealer, roster.seats)
        if self._me.id in charter.keys and not (as_shown and {*charter.phones} <= {*roster.phones}):
            raise Rejected(Reason.UNEXPECTED)
        self.dealt += (charter.id,)
        self.current = LinkedGame(self._me, charter, self._line, self._post)
