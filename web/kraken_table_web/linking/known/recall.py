"""Brings a phone that has lost every socket back to its table, with no scan.

A link needs an offer and an answer to cross between two phones. Known phones send the offer ahead
of time, and need no answer: each has the other's certificate, and they derive the answer's
credentials from a secret that they share (net/contact.py).

So every phone keeps a *listener* for every other, and tells it where on a *card*, which the other
stores. A phone that misses another *calls* its listeners. That works after a reload, as long as the
phone that listens has kept its sockets and its address. If none has, the listeners go into a crew
code instead (joining/). A browser that refuses agreed credentials makes an ordinary answer to a
listener, which has to be scanned.

A listener serves one call, and new ones take a moment to be made and told of. So a phone first
calls one listener across the dealer's link, and keeps the rest for a mishap within that moment.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from kraken_table.core.codec import dump
from kraken_table.core.ids import PhoneId
from kraken_table.table.member import Member
from kraken_table.table.messages.lobby import Presence
from kraken_table.table.wire.mesh import BEAT_SECONDS, Health
from kraken_table_web.ports.links import Clock
from kraken_table_web.storage.formats import KnownPhone

from ..net.contact import Contact
from ..net.links import Links
from .calls import RESERVE_SECONDS, Calls
from .cards import MAX_LISTENERS, MAX_REMOVED, Card, TableCards
from .listeners import Listeners
from .phones import Phonebook

DEAF_SECONDS = 3  # a call is through in less, so waiting longer would only waste the table's time


class CardStore(Protocol):
    def read_cards(self) -> str: ...

    def keep_cards(self, text: str) -> None: ...


@dataclass(slots=True)
class _Peer:
    listeners: Listeners
    calls: Calls
    told: Card | None = None
    missed_since: float | None = None

    def start_afresh(self) -> None:
        self.listeners.doubt()
        self.calls.close()
        self.missed_since = None


@dataclass(eq=False)
class Recall:
    _member: Member
    _links: Links
    _clock: Clock
    phonebook: Phonebook
    _store: CardStore
    _own_names: Callable[[], Sequence[str]]
    _pump: Callable[[], None]

    def __post_init__(self) -> None:
        self._kept = TableCards.read(self._store.read_cards())
        self._peers: dict[PhoneId, _Peer] = {}
        self._own = self._describe()
        self._wakings = self._clock.wakings()
        self.woke_at = self._clock.now()  # or started

    # What it knows

    @property
    def is_deaf(self) -> bool:
        """It has heard nothing since it woke."""
        return self._links.last_heard < self.woke_at

    @property
    def names_given(self) -> dict[PhoneId, tuple[str, ...]]:
        return {phone: card.phone.names for phone, card in self._kept.cards.items()}

    def key_of(self, phone: PhoneId) -> bytes | None:
        card = self._kept.cards.get(phone)
        return card.phone.key if card else None

    def contact(self, phone: PhoneId) -> Contact | None:
        key = self.key_of(phone)
        return self.phonebook.contact(key) if key else None

    def can_recall(self, phone: PhoneId) -> bool:
        contact = self.contact(phone)
        return contact is not None and (contact.can_call or self._links.can_call)

    def reply_to_show(self) -> tuple[PhoneId, int, str] | None:
        """For a phone that is known to be listening: its id, the link, and the code."""
        replies = ((phone, peer.calls.reply) for phone, peer in self._peers.items())
        return next(((phone, *reply) for phone, reply in replies if reply), None)

    # What it is told

    def heard(self, phone: PhoneId, data: bytes) -> bool:
        """Returns whether that was news of who the phone is, or of who is known."""
        card, lobby = Card.from_whisper(data), self._member.lobby
        if not (card and lobby) or card.phone.key == self.phonebook.own_key:
            return False
        before, self._kept.cards[phone] = self._kept.cards.get(phone), card
        known = self.phonebook.phones
        self.phonebook.meet(card.phone)
        self._kept.removed = tuple(key for key in self._kept.removed if key != card.phone.key)
        if phone == lobby.dealer:
            for key in {*card.removed} - self._keys_here():
                self.phonebook.forget(key)
        self._keep()
        return before is None or before.phone != card.phone or self.phonebook.phones != known

    def restarted(self, phone: PhoneId) -> None:
        if peer := self._peers.get(phone):
            peer.told = None
            peer.listeners.doubt()

    def removed(self, phone: PhoneId) -> None:
        """By this phone, which deals. The others forget it too."""
        if (key := self.key_of(phone)) and key not in self._keys_here():
            self._kept.removed = (*self._kept.removed, key)[-MAX_REMOVED:]
            self.phonebook.forget(key)
            self._keep()

    def tend(self, now: float, *, in_a_rush: bool) -> None:
        """`in_a_rush`, it makes no listeners, and cards cross only the dealer's links."""
        if (wakings := self._clock.wakings()) != self._wakings:
            self._wakings, self.woke_at = wakings, now
            for peer in self._peers.values():
                peer.start_afresh()
        lobby = self._member.lobby
        others = {it.id: it for it in lobby.others(self._member.id)} if lobby else {}
        for gone in self._peers.keys() - others.keys():
            peer = self._peers.pop(gone)
            peer.listeners.close()
            peer.calls.close()
        self._own = self._describe()
        for phone in others.values():
            self._tend_to(phone, now, in_a_rush=in_a_rush)

    def _describe(self) -> KnownPhone:
        links, names = self._links, tuple(self._own_names())
        return KnownPhone(self.phonebook.own_key, links.fingerprint, links.can_call, names)

    def _tend_to(self, phone: Presence, now: float, *, in_a_rush: bool) -> None:
        if phone.id not in self._peers:
            listeners = Listeners(self._links, partial(self._tell, phone.id))
            self._peers[phone.id] = _Peer(listeners, Calls(self._links))
        peer, contact = self._peers[phone.id], self.contact(phone.id)
        main_link = phone.is_dealer or self._member.is_dealer
        if phone.health is not Health.GOOD:
            peer.listeners.doubt()
        elif not self.is_deaf and (main_link or not in_a_rush):
            self._tell(phone.id)
            if contact and not in_a_rush:
                peer.listeners.tend(contact, MAX_LISTENERS if main_link else 1, now)
        if contact and self._is_missed(phone, now):
            peer.missed_since = now if peer.missed_since is None else peer.missed_since
            if main_link or now >= peer.missed_since + RESERVE_SECONDS:
                peer.calls.place(contact, self._kept.cards[phone.id].listeners, now)
        else:
            peer.missed_since = None
            peer.calls.rest(now)

    def _is_missed(self, phone: Presence, now: float) -> bool:
        """A phone that is merely slow is given its time, unless this one has just woken."""
        if phone.health is Health.GOOD:  # as it was before the lock, by a clock that stood still
            return self.is_deaf and now > self.woke_at + 1.5 * BEAT_SECONDS
        return phone.health is Health.LOST or self.is_deaf or not self._links.open_links

    def _tell(self, phone: PhoneId) -> None:
        peer = self._peers[phone]
        if (card := Card(self._own, peer.listeners.codes, self._kept.removed)) != peer.told:
            peer.told = card
            self._member.whisper(phone, card.as_whisper())
            self._pump()

    def _keys_here(self) -> set[bytes | None]:
        """A phone that has been paired afresh has another id, and the same key."""
        lobby = self._member.lobby
        return {self.key_of(it.id) for it in lobby.phones} if lobby else set()

    def _keep(self) -> None:
        self._store.keep_cards(dump(self._kept))
