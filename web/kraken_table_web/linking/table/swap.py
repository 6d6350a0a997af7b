"""Phones at a table swap a trip's results, so that all of them show the same standings.

A phone says nothing until its owner agrees. Then it tells every other the trip and a checksum of
what it has. Two that have agreed to the very same trip send each other parcels until those match.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from zlib import crc32

from kraken_table.core.codec import dump
from kraken_table.core.errors import BadRecord
from kraken_table.core.ids import PhoneId
from kraken_table.table.member import Member
from kraken_table.table.messages.encoding import MAX_WHISPER_BYTES
from kraken_table_web.storage.local import Storage
from kraken_table_web.storage.margins import Alias, Trip, trail
from kraken_table_web.storage.summary import Summary

from ..net.whispers import Whisperable

MOST_GAMES = 500  # in a trip that is swapped

_TICKS_BETWEEN_TRIES = 10  # any whisper may be lost
_TICKS_FOR_AN_ANSWER = 2
_MOST_TRIES = 6
_PARCELS_A_TICK = 2
_ROOM = MAX_WHISPER_BYTES - 200  # for a parcel's items


@dataclass(frozen=True, slots=True)
class Offer(Whisperable):
    word = b"swap"
    trip: Trip | None  # None takes it back
    checksum: int = 0

    def check(self) -> None:
        if self.trip:
            self.trip.check()


@dataclass(frozen=True, slots=True)
class Parcel(Whisperable):
    word = b"results"
    results: tuple[Summary, ...] = ()
    aliases: tuple[Alias, ...] = ()

    def check(self) -> None:
        for result in self.results:
            result.check()
        for alias in self.aliases:
            alias.check()
        if any(it.is_solo for it in self.results):
            raise BadRecord("a game against bots alone is nobody else's business")


@dataclass(slots=True)
class _Delivery:
    """Of this phone's results to one other, for as long as neither's have changed."""

    between: tuple[Offer, Offer]
    tries: int = 0
    wait: int = 0
    parcels: list[bytes] = field(default_factory=list)


def _in_parcels(items: Sequence[Summary | Alias]) -> Iterator[bytes]:
    batches: list[list[Summary | Alias]] = []
    room = 0
    for item in items:
        if (size := len(dump(item)) + 1) > _ROOM:
            continue  # it would take eleven names of forty emoji, all corrected
        if size > room:
            batches.append([])
            room = _ROOM
        batches[-1].append(item)
        room -= size
    for batch in batches:
        results = tuple(it for it in batch if isinstance(it, Summary))
        yield Parcel(results, tuple(it for it in batch if isinstance(it, Alias))).as_whisper()


class Swap:
    def __init__(self, storage: Storage, member: Member) -> None:
        self._storage, self._member = storage, member
        self._offers: dict[PhoneId, Offer] = {}
        self._told: dict[PhoneId, Offer] = {}
        self._deliveries: dict[PhoneId, _Delivery] = {}
        self._heard_of: set[str] = set()  # the deals that have come in
        self._packed: tuple[object, Offer, list[Summary | Alias]] | None = None
        self._ticks = 0
        self.trip: Trip | None = None  # that this phone's owner has agreed to swap
        self.gained = 0

    def agree(self, trip: Trip | None) -> None:
        """The book must be open. None stops it."""
        self.trip, self.gained, self._heard_of, self._deliveries = trip, 0, set(), {}
        if trip:
            self._storage.book.margins.put_trip(trip)
            self._storage.book.keep_margins()

    def results_of(self, trip: Trip) -> list[Summary]:
        results = self._storage.book.results().values()
        return [it for it in results if trip.has(it.saved_at) and not it.is_solo]

    @property
    def offers(self) -> dict[PhoneId, Trip]:
        lobby = self._member.lobby
        near = {it.id for it in lobby.phones if it.in_reach} if lobby else set()
        return {phone: it.trip for phone, it in self._offers.items() if it.trip and phone in near}

    def is_level_with(self, phone: PhoneId) -> bool:
        return self._offers.get(phone) == self._own()[0]

    def has_given_up_on(self, phone: PhoneId) -> bool:
        return phone in self._deliveries and self._deliveries[phone].tries > _MOST_TRIES

    def _own(self) -> tuple[Offer, list[Summary | Alias]]:
        book, trip = self._storage.book, self.trip
        if trip is None:
            return Offer(None), []
        if not self._packed or self._packed[0] != (book.revision, trip, len(self._heard_of)):
            results, spellings = self.results_of(trip), book.margins.by_spelling
            names = {name for it in results for name in it.names}
            aliases = sorted({alias for name in names for alias in trail(spellings, name)})
            items: list[Summary | Alias] = [*results, *aliases]
            offer = Offer(trip, crc32("".join(map(dump, items)).encode()))
            # A game that came as a file may be dated later there than it was played.
            heard = filter(None, map(book.results().get, sorted(self._heard_of)))
            items += (it for it in heard if not trip.has(it.saved_at) and not it.is_solo)
            self._packed = (book.revision, trip, len(self._heard_of)), offer, items
        return self._packed[1:]

    def heard(self, phone: PhoneId, data: bytes) -> bool:
        """Returns whether the screen may have changed."""
        if offer := Offer.from_whisper(data):
            before, self._offers[phone] = self._offers.get(phone), offer
            return offer != before
        trip, book = self.trip, self._storage.book
        if not (trip and self.offers.get(phone) == trip and (parcel := Parcel.from_whisper(data))):
            return False
        before_it, own = book.revision, {it.deal for it in self.results_of(trip)}
        fitting = [it for it in parcel.results if trip.has(it.saved_at) or it.deal in own]
        if self.gained < MOST_GAMES:
            self._heard_of.update(it.deal for it in fitting)
            self.gained += book.adopt(fitting)
        if len(book.margins.aliases) < MOST_GAMES and book.margins.adopt_aliases(parcel.aliases):
            book.keep_margins()
        return book.revision != before_it

    def restarted(self, phone: PhoneId) -> None:
        for known in self._offers, self._told, self._deliveries:
            known.pop(phone, None)

    def tend(self) -> None:
        member = self._member
        if member.lobby is None or not (self.trip or self._told):
            return
        if member.game and not member.game.phone.sight().outcome:
            self.agree(None)  # a yes is for one pause between games
        self._ticks += 1
        own, items = self._own()
        for phone in (it.id for it in member.lobby.others(member.id) if it.in_reach):
            whisper = partial(member.whisper, phone)
            is_due = own.trip and self._ticks % _TICKS_BETWEEN_TRIES == 0
            if is_due or self._told.get(phone, Offer(None)) != own:
                whisper(own.as_whisper())
                self._told[phone] = own
            theirs = self._offers.get(phone)
            if own.trip and theirs and theirs.trip == own.trip and theirs != own:
                for parcel in self._next_parcels(phone, (own, theirs), items):
                    whisper(parcel)

    def _next_parcels(
        self, phone: PhoneId, between: tuple[Offer, Offer], items: list[Summary | Alias]
    ) -> list[bytes]:
        delivery = self._deliveries.setdefault(phone, _Delivery(between))
        if delivery.between != between:
            delivery.between, delivery.tries = between, 0
            delivery.wait = min(delivery.wait, _TICKS_FOR_AN_ANSWER)
        if not delivery.parcels and delivery.tries <= _MOST_TRIES:
            delivery.wait -= 1
            if delivery.wait < 0:
                delivery.tries, delivery.wait = delivery.tries + 1, _TICKS_BETWEEN_TRIES
                delivery.parcels = [*_in_parcels(items)]
        now, delivery.parcels = (
            delivery.parcels[:_PARCELS_A_TICK],
            delivery.parcels[_PARCELS_A_TICK:],
        )
        return now
