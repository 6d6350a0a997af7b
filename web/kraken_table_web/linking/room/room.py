"""This phone's part in its table's online room.

A relay is an MQTT broker, which knows nothing of the game and is trusted with nothing (mail.py).
Through it, two phones that share a key can make a link (relay_links.py), and the table treats that
like any other. Which key they share depends on who calls:

- A newcomer has the secret from the room's link, and calls at the *door* (approach.py, door.py).
- One with only the short code *knocks* first, and is given the secret if a player lets it in.
- Two phones at the table use their own keys (fallback.py). So a lock, or a new secret, keeps out
  nobody who has a place.

Over a relayed link the phones negotiate a direct one, as they do over any, and then hang it up.

Ten may come at once, and each would set up a dozen connections against a mishap. While a room is
*filling* those wait, as the relays can bring any phone back.
"""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf
from typing import Protocol

from kraken_table.core.codec import dump
from kraken_table.core.ids import PhoneId
from kraken_table.table.member import Member
from kraken_table.table.room_link import write_link
from kraken_table_web.ports.links import LinkPorts

from ..net.links import Links
from ..net.setbacks import SetbackKind
from . import short_code
from .approach import Approach, Calling, Knocking, Means, relay_trouble
from .door import Door
from .fallback import Fallback
from .mail import Mail
from .relay_links import RelayLinks
from .short_code import Picture
from .terms import TableRoom, Terms

FILLING_SECONDS = 5  # after the latest phone has come


class RoomStore(Protocol):
    def read_room(self) -> str: ...

    def keep_room(self, text: str) -> None: ...


@dataclass(frozen=True, slots=True)
class RoomState:
    link: str
    code: str
    locked: bool
    online: bool  # this phone uses the relays; one that was paired by camera need not
    is_apart: bool
    is_up: bool
    trouble: SetbackKind | None
    knocks: dict[bytes, Picture]


@dataclass(eq=False)
class Room:
    _member: Member
    _links: Links
    _ports: LinkPorts
    _store: RoomStore
    _pump: Callable[[], None]
    _changed: Callable[[], None]

    def __post_init__(self) -> None:
        member, links, clock = self._member, self._links, self._ports.clock
        self._kept = TableRoom.read(self._store.read_room())
        self._mail = mail = Mail(self._ports.crypto, self._status_changed)
        self._relayed = RelayLinks(mail, member.id, clock, links)
        self._fallback = Fallback(member, links, mail, self._relayed)
        self._means = Means(member.id, mail, links, self._relayed, clock, self._changed)
        self._door: Door | None = None
        self._told: dict[PhoneId, Terms] = {}
        self._phones: set[PhoneId] = set()
        self._came_at = -inf
        self.approach: Approach | None = None
        if self._kept.online:
            self._connect()

    @property
    def is_online(self) -> bool:
        return self._links.relay is not None

    @property
    def is_apart(self) -> bool:
        """Players may be anywhere, and not round one laptop."""
        relays = self._ports.relays
        return bool(self._kept.terms and relays and not relays.is_own)

    @property
    def is_filling(self) -> bool:
        lobby = self._member.lobby
        if not lobby or lobby.playing or self._mail.status != "up":
            return False
        return self._ports.clock.now() < self._came_at + FILLING_SECONDS

    def state(self) -> RoomState | None:
        relays, kept = self._ports.relays, self._kept.terms
        if not (relays and kept):
            return None
        return RoomState(
            write_link(relays.page, kept.secret),
            short_code.code_for(kept.secret),
            kept.locked,
            self.is_online,
            self.is_apart,
            self._mail.status == "up",
            relay_trouble(self._mail),
            self._door.knocks if self._door else {},
        )

    # Each of these is the owner's choice to go online

    def open(self, secret: bytes | None = None) -> None:
        """The dealer opens the table's room, if it has none. Any other phone enters it."""
        if self._member.is_dealer and not self._kept.terms:
            self._adopt(Terms.fresh(self._ports.crypto, self._member.id, secret))
        if self._kept.terms:
            self._connect()
            self._keep()

    def call(self, secret: bytes) -> None:
        may_host = bool(self._ports.relays and self._ports.relays.is_own)
        self._set_out(Calling(self._means, secret, may_host=may_host))

    def knock(self, code: str) -> None:
        self._set_out(Knocking(self._means, code, self.call))

    # At the table

    def set_lock(self, *, locked: bool) -> None:
        if self._member.is_dealer and self._kept.terms:
            self._adopt(self._kept.terms.with_lock(self._member.id, locked=locked))
            self._tell()

    def renew(self) -> None:
        if self._member.is_dealer and self._kept.terms:
            self._adopt(self._kept.terms.renewed(self._ports.crypto, self._member.id))
            self._tell()

    def decide(self, knock: bytes, *, let_in: bool) -> None:
        if self._door:
            self._door.decide(knock, let_in=let_in)

    def close(self) -> None:
        self._mail.close()

    # From the connection

    def heard(self, phone: PhoneId, data: bytes) -> bool:
        """Returns whether the terms have changed."""
        told, own, lobby = Terms.from_whisper(data), self._kept.terms, self._member.lobby
        if not (told and lobby) or told == own:
            return False
        is_later = own is None or told.serial > own.serial
        if phone == lobby.dealer and (is_later or told.by == phone):
            self._adopt(told)
        elif phone == lobby.dealer:
            self._told.pop(phone, None)  # it has taken over, and missed a change
        elif self._member.is_dealer and is_later and not self._has_own_terms():
            self._adopt(told)
        return self._kept.terms != own

    def restarted(self, phone: PhoneId) -> None:
        self._told.pop(phone, None)

    def follow(self) -> None:
        if lobby := self._member.lobby:
            if self.approach:
                self.approach.end()
                self.approach = None
                self._keep()
            self._fallback.follow(lobby)
            phones, self._phones = self._phones, {phone.id for phone in lobby.phones}
            if self._phones - phones:
                self._came_at = self._ports.clock.now()

    def tend(self, now: float) -> None:
        self.follow()
        self._relayed.tend(now)
        if self.approach:
            self.approach.tend()
        if lobby := self._member.lobby:
            if self._mail.status == "up":
                occasion = self._mail.connections, self._ports.clock.wakings()
                self._fallback.tend(lobby, now, occasion)
            if self._door:
                self._door.tend()
            self._tell()

    def _has_own_terms(self) -> bool:
        """Then no guest can know of later ones."""
        own = self._kept.terms
        return own.by == self._member.id if own else self._member.table == self._member.id

    def _tell(self) -> None:
        member, own = self._member, self._kept.terms
        for phone in member.lobby.others(member.id) if member.lobby else ():
            is_due = member.is_dealer or (phone.is_dealer and own and own.by != phone.id)
            if own and is_due and self._told.get(phone.id) != own:
                self._told[phone.id] = own
                member.whisper(phone.id, own.as_whisper())
                self._pump()

    def _set_out(self, approach: Approach) -> None:
        self.approach = approach
        self._connect()
        approach.tend()
        self._changed()

    def _connect(self) -> None:
        if self._ports.relays and not self.is_online:
            self._links.relay = self._relayed
            self._mind_the_door()
            self.follow()
            self._mail.connect(self._ports.relays)

    def _adopt(self, new: Terms) -> None:
        self._kept.terms = new
        self._keep()
        self._mind_the_door()

    def _mind_the_door(self) -> None:
        if (own := self._kept.terms) and self._door:
            self._door.follow(own)
        elif own and self.is_online:
            clock = self._ports.clock
            self._door = Door(self._member, self._mail, self._relayed, clock, self._changed, own)

    def _keep(self) -> None:
        self._kept.online = self.is_online
        self._store.keep_room(dump(self._kept))

    def _status_changed(self) -> None:
        self.tend(self._ports.clock.now())
        self._changed()
