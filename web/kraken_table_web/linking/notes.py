"""What a phone keeps of a game beside the protocol: PINs, suspicions, and how far it has read."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace

from kraken_table.core.codec import dump, from_json, read_json
from kraken_table.core.errors import BadRecord
from kraken_table.core.rules import Seat, Terms
from kraken_table.table.events import SeatMoved
from kraken_table.table.journal import TableRecord
from kraken_table.table.member import Member
from kraken_table.table.protocol.game import LinkedGame
from kraken_table_web.sitting import fresh
from kraken_table_web.stored import SavedGame

from .stowage import Stowage

_TAG = b"notes "
_PADDED_BYTES = 1024


@dataclass(frozen=True, slots=True)
class _Belongings:
    """They follow their seat to its new phone, if the old one is there to send them."""

    game: str
    seat: Seat
    pin: str
    suspicions: tuple[str, ...]


class Notes:
    def __init__(self, member: Member, stowage: Stowage) -> None:
        self._member = member
        self._stowage = stowage
        self._label = stowage.label
        # By seat and sender. They may come before the news that the seat has moved, or after.
        self._parcels: dict[tuple[Seat, str], _Belongings] = {}
        self._came_from: set[tuple[Seat, str]] = set()
        self.on_seats: Callable[[Seat], None] = lambda _seat: None

    @property
    def saved(self) -> SavedGame:
        assert self._label.notes
        return self._label.notes

    @property
    def briefed(self) -> bool:
        return self.saved.briefed >= len(self._label.seats)

    def follow(self) -> None:
        label, game = self._label, self._member.game
        label.playing = game is not None and not game.phone.sight().outcome
        if game:
            if label.game_id != game.id:
                self._begin(game)
            self._reseat(game)
        self.keep()

    def keep(self) -> None:
        self._stowage.keep_label()

    def moved(self, move: SeatMoved) -> None:
        me, notes = self._member.id, self._label.notes
        if notes is None or move.old == move.new:
            return
        if move.old == me:
            pin, marks = notes.pins[move.seat], tuple(notes.suspicions[move.seat])
            text = dump(_Belongings(self._label.game_id, move.seat, pin, marks))
            self._member.whisper(move.new, _TAG + text.encode().ljust(_PADDED_BYTES))
            self._put(move.seat, "", ("",) * len(marks))
        elif move.new == me:
            self._came_from.add((move.seat, move.old))
            self._unpack()

    def heard(self, phone: str, data: bytes) -> bool:
        if ours := data.startswith(_TAG):
            with suppress(BadRecord):
                parcel = from_json(read_json(data[len(_TAG) :].decode("latin-1")), _Belongings)
                seats = len(self._label.notes.pins) if self._label.notes else 0
                fits = 0 <= parcel.seat < seats == len(parcel.suspicions)
                if fits and parcel.game == self._label.game_id:
                    self._parcels[parcel.seat, phone] = parcel
                    self._unpack()
        return ours

    def _unpack(self) -> None:
        for key in self._came_from & self._parcels.keys():
            self._came_from.remove(key)
            parcel = self._parcels.pop(key)
            self._put(parcel.seat, parcel.pin, parcel.suspicions)

    def _put(self, seat: Seat, pin: str, suspicions: tuple[str, ...]) -> None:
        self.saved.pins[seat] = pin
        self.saved.suspicions[seat][:] = suspicions  # an open notebook holds this very list

    def _begin(self, game: LinkedGame) -> None:
        label = self._label
        terms = Terms(game.name, 0, len(game.names), game.options, seed="")
        table = TableRecord(terms, game.names, game.holders, ())
        if label.notes and not label.game_id:  # it has spread from this phone
            label.notes = replace(label.notes, table=table, reseated=True)
        else:
            label.notes = fresh(table, {})
        label.notes.fair = game.fair
        label.game_id, label.seats = game.id, game.phone.seats
        self._parcels.clear()
        self._came_from.clear()

    def _reseat(self, game: LinkedGame) -> None:
        """Whoever comes by a seat is shown what it was dealt."""
        before, now = self._label.seats, game.phone.seats
        if before == now:
            return
        briefed = before[: self.saved.briefed]
        self.saved.briefed = next((at for at, it in enumerate(now) if it not in briefed), len(now))
        self._label.seats, self.saved.reseated = now, True
        for seat in sorted({*before} ^ {*now}):
            self.on_seats(seat)
