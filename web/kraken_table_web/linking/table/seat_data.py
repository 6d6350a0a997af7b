"""What a phone keeps of a game beside the protocol: PINs, suspicions, and how far it has read."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from kraken_table.core.codec import dump, from_json, read_json
from kraken_table.core.errors import BadRecord
from kraken_table.core.ids import PhoneId
from kraken_table.core.rules import Seat
from kraken_table.table.events import SeatMoved
from kraken_table.table.member import Member
from kraken_table.table.messages.types import Place
from kraken_table.table.peer.linked_game import LinkedGame
from kraken_table_web.storage.formats import SavedProgress, check_notebook
from kraken_table_web.text.names import likeness

from .storage import TableStorage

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
    def __init__(self, member: Member, table_storage: TableStorage) -> None:
        self._member = member
        self._table_storage = table_storage
        self._label = table_storage.label
        # By seat and sender. They may come before the news that the seat has moved, or after.
        self._parcels: dict[tuple[Seat, PhoneId], _Belongings] = {}
        self._came_from: set[tuple[Seat, PhoneId]] = set()
        self.on_seats: Callable[[Seat], None] = lambda _seat: None

    @property
    def saved(self) -> SavedProgress:
        assert self._label.notes
        return self._label.notes

    @property
    def briefed(self) -> bool:
        return self.saved.briefed >= len(self._label.seats)

    @property
    def in_doubt(self) -> tuple[Seat, ...]:
        return self._label.in_doubt

    def follow(self) -> None:
        label, game = self._label, self._member.game
        label.playing = game is not None and not game.phone.sight().outcome
        if game:
            if label.game_id != game.id:
                self._begin(game)
            label.game, label.names = game.name, game.names
            self._reseat(game)
        self._table_storage.keep_label()

    def moved(self, move: SeatMoved, was: Place, own_names: Sequence[str]) -> None:
        me, label, notes = self._member.id, self._label, self._label.notes
        # A person's seat that joins others on a phone has most likely brought its player along.
        expected = likeness(was.name) in map(likeness, own_names) or (label.seats and not was.bot)
        if move.new == me and not (move.bot or expected):
            label.in_doubt += (move.seat,)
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

    def settle(self, seat: Seat, *, newcomer: bool) -> None:
        """Its player has said who they are. A newcomer is shown the role, and gets no late PIN."""
        self._label.in_doubt = tuple(it for it in self.in_doubt if it != seat)
        if newcomer:
            self._came_from = {it for it in self._came_from if it[0] != seat}
        if newcomer and seat in self._label.seats:
            self.saved.briefed = min(self.saved.briefed, self._label.seats.index(seat))
            self.saved.reseated = True

    def heard(self, phone: PhoneId, data: bytes) -> bool:
        if ours := data.startswith(_TAG):
            with suppress(BadRecord):
                parcel = from_json(read_json(data[len(_TAG) :].decode("latin-1")), _Belongings)
                check_notebook(parcel.seat, parcel.pin, parcel.suspicions)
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
        if label.notes and not label.game_id:  # it has spread from this phone
            label.notes.reseated = True
        else:
            pins, label.notes = self._pins_by_player(), SavedProgress.fresh(len(game.names))
            for seat in game.phone.seats:
                label.notes.pins[seat] = pins.get(likeness(game.names[seat]), "")
            label.notes.dismissed = len(game.phone.sight().notices)  # a latecomer has the log
        label.notes.fair = game.fair
        label.game_id, label.seats, label.in_doubt = game.id, game.phone.seats, ()
        self._parcels.clear()
        self._came_from.clear()

    def _pins_by_player(self) -> dict[str, str]:
        names, last = self._label.names, self._label.notes
        return dict(zip(map(likeness, names), last.pins, strict=True)) if last else {}

    def _reseat(self, game: LinkedGame) -> None:
        """Whoever comes by a seat is shown what it was dealt."""
        before, now = self._label.seats, game.phone.seats
        if before == now:
            return
        briefed = before[: self.saved.briefed]
        self.saved.briefed = next((at for at, it in enumerate(now) if it not in briefed), len(now))
        self._label.seats, self.saved.reseated = now, True
        self._label.in_doubt = tuple(seat for seat in self.in_doubt if seat in now)
        for seat in sorted({*before} ^ {*now}):
            self.on_seats(seat)
