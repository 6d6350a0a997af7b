"""Every message. A class's name, in snake case, is its type in JSON."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property
from hashlib import blake2b
from typing import Any, Generic, TypeVar
from unicodedata import normalize

from kraken_table.core.codec import Tagged, to_json
from kraken_table.core.rules import Seat

from ..crypto import Crypto
from ..events import Cause, Reason
from ..wire.identity import Identity, Keys

_CONTEXT = b"kraken-table message\0"


def canonical(data: object) -> bytes:
    """One spelling for plain data, so that a signature survives any re-formatting."""
    return json.dumps(data, separators=(",", ":"), sort_keys=True).encode()


def digest(*parts: bytes) -> bytes:
    """All parts but the last must be of a fixed length."""
    return blake2b(b"".join(parts), digest_size=32).digest()


class Message(Tagged, family=True):
    @cached_property
    def text(self) -> bytes:
        return canonical(to_json(self))

    @cached_property
    def digest(self) -> bytes:
        return digest(self.text)


Message_co = TypeVar("Message_co", bound=Message, covariant=True)
M = TypeVar("M", bound=Message)


@dataclass(frozen=True)
class Signed(Generic[Message_co]):
    message: Message_co
    signature: bytes

    def is_by(self, crypto: Crypto, keys: Keys) -> bool:
        return keys.signed(crypto, _CONTEXT + self.message.text, self.signature)


def sign(me: Identity, message: M) -> Signed[M]:
    return Signed(message, me.sign(_CONTEXT + message.text))


# The lobby


@dataclass(frozen=True)
class Versions:
    protocols: tuple[int, ...]
    rules: Mapping[str, int]  # by game, the newest; an engine keeps all the older ones


@dataclass(frozen=True)
class Place:
    name: str
    phone: str

    def __post_init__(self) -> None:
        # An accent has two spellings, and keyboards and editors differ on which they write.
        object.__setattr__(self, "name", normalize("NFC", self.name))


@dataclass(frozen=True)
class Join(Message):
    versions: Versions


@dataclass(frozen=True)
class TurnedAway(Message):
    cause: Cause


@dataclass(frozen=True)
class TakeSeats(Message):
    names: tuple[str, ...]


@dataclass(frozen=True)
class Roster(Message):
    phones: tuple[Keys, ...]
    seats: tuple[Place, ...]
    versions: Versions  # what all the phones have


@dataclass(frozen=True)
class Refusal(Message):
    reason: Reason
    request: bytes  # the digest of what is refused


@dataclass(frozen=True)
class Signal(Message):
    data: Any


@dataclass(frozen=True)
class Whisper(Message):
    data: bytes


# The deal


@dataclass(frozen=True)
class Charter(Message):
    """All that is agreed before a deal. Its digest is the game's id."""

    protocol: int
    dealer: str
    number: int  # of deals at this table
    phones: tuple[Keys, ...]
    seats: tuple[Place, ...]
    game: str
    rules: int
    options: Mapping[str, Any]

    @cached_property
    def keys(self) -> Mapping[str, Keys]:
        return {keys.id: keys for keys in self.phones}

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(place.name for place in self.seats)

    @cached_property
    def holders(self) -> tuple[str, ...]:
        return tuple(place.phone for place in self.seats)

    def seats_of(self, phone: str) -> tuple[Seat, ...]:
        return tuple(seat for seat, holder in enumerate(self.holders) if holder == phone)


@dataclass(frozen=True)
class Pledge(Message):
    """A phone's commitment to a charter and to a secret."""

    game: bytes
    commitment: bytes


@dataclass(frozen=True)
class Pledges(Message):
    pledges: tuple[Signed[Pledge], ...]  # in the charter's order of phones


@dataclass(frozen=True)
class Share(Message):
    """A phone's secret, given only for the set of pledges that it names."""

    pledges: bytes
    secret: bytes


@dataclass(frozen=True)
class Adjourned(Message):
    """Back to the lobby."""


# The play


class Wish(StrEnum):
    PLAY = auto()
    UNDO = auto()
    PEEK = auto()
    RESET_PIN = auto()


@dataclass(frozen=True)
class Intent(Message):
    game: bytes
    seat: Seat
    prompt: int
    counter: int
    wish: Wish
    action: Any = None


@dataclass(frozen=True)
class Update(Message):
    """What is new for one phone, as patches."""

    game: bytes
    to: str
    number: int
    previous: bytes
    public: Any  # None when it is only a receipt, of which no other phone hears
    private: tuple[Any, ...]  # for each seat that the phone holds
    receipt: bytes | None  # the digest of this phone's intent, if that is what was played


# The audit


@dataclass(frozen=True)
class Books(Message):
    """Everything needed to play a game again, each part signed by the phone that it came from."""

    charter: Charter
    pledges: Pledges
    shares: tuple[Signed[Share], ...]
    intents: tuple[Signed[Intent], ...]


@dataclass(frozen=True)
class Verdict(Message):
    game: bytes
    books: bytes
    agrees: bool  # with all that this phone was told


@dataclass(frozen=True)
class Evidence(Message):
    """Something that the dealer signed, and that does not fit its books."""

    game: bytes
    statement: Signed[Message]
