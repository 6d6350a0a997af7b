"""The messages of the lobby, the deal, the play and the audit. See also recovery.py."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property
from typing import Annotated, Any
from unicodedata import normalize

from kraken_table.core.codec import Omissible, Plain, json_name
from kraken_table.core.ids import GameId, PhoneId
from kraken_table.core.rules import Seat

from ..events import Cause, Reason
from ..local.journal import TableRecord
from ..wire.identity import Keys
from .signing import Message, Signed

# The lobby


@dataclass(frozen=True)
class Versions:
    protocols: tuple[int, ...]
    rules: Mapping[str, int]  # by game, the newest; an engine keeps all the older ones


@dataclass(frozen=True)
class Place:
    name: str
    phone: PhoneId
    bot: Omissible[str] = ""  # its level

    def __post_init__(self) -> None:
        # An accent has two spellings, and keyboards and editors differ on which they write.
        object.__setattr__(self, "name", normalize("NFC", self.name))


@dataclass(frozen=True, order=True)
class Epoch:
    """One dealer's time in charge. Of two with one number, the higher id wins."""

    number: int
    dealer: PhoneId


class Join(Message):
    versions: Versions


class TurnedAway(Message):
    cause: Cause


class TakeSeats(Message):
    names: tuple[str, ...]


class Roster(Message):
    phones: tuple[Keys, ...]
    seats: tuple[Place, ...]
    versions: Versions  # what all the phones have
    epoch: Annotated[Epoch, json_name("term")]
    serial: int = 0
    voters: tuple[PhoneId, ...] = ()
    left: tuple[PhoneId, ...] = ()  # phones that have gone for good, but still hold seats
    deals: int = 0
    game: GameId | None = None  # from its charter until the dealer leaves it
    playing: bool = False  # from its charter until its last move is confirmed

    @cached_property
    def keys(self) -> Mapping[PhoneId, Keys]:
        return {keys.id: keys for keys in self.phones}

    @property
    def rank(self) -> tuple[Epoch, int]:
        return self.epoch, self.serial


class Refusal(Message):
    reason: Reason
    request: bytes  # the digest of what is refused


class Signal(Message):
    data: Any


class Whisper(Message):
    data: bytes


# The deal


class Charter(Message):
    """All that is agreed before a deal."""

    protocol: int
    dealer: PhoneId
    number: int  # of deals at this table
    phones: tuple[Keys, ...]
    seats: tuple[Place, ...]
    game: str
    rules: int
    options: Mapping[str, Any]
    begun_as: Omissible[bytes | None] = None  # the digest of a record that was dealt on one phone

    @property
    def id(self) -> GameId:
        return GameId(self.digest)

    @cached_property
    def keys(self) -> Mapping[PhoneId, Keys]:
        return {keys.id: keys for keys in self.phones}

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(place.name for place in self.seats)

    @property
    def allows_renaming(self) -> bool:
        return self.protocol >= 2

    def allows(self, *messages: Message) -> bool:
        """Into the transcript. A phone of protocol 1 takes an unknown field for a forgery."""
        return self.protocol >= 2 or not any(it.has_unknown_fields for it in messages)

    @cached_property
    def holders(self) -> tuple[PhoneId, ...]:
        return tuple(place.phone for place in self.seats)


class Pledge(Message):
    """A phone's commitment to a charter and to a secret."""

    game: GameId
    commitment: bytes


class Pledges(Message):
    pledges: tuple[Signed[Pledge], ...]  # in the charter's order of phones


class SeedShare(Message):
    """A phone's secret, given only for the set of pledges that it names."""

    type = "share"
    pledges: bytes
    secret: bytes


# The play


class Wish(StrEnum):
    PLAY = auto()
    UNDO = auto()
    PEEK = auto()
    RESET_PIN = auto()
    HAND_OVER = auto()  # to a bot of the level that is its action or, with "", back
    RENAME = auto()  # its action is a NewName; since protocol 2


@dataclass(frozen=True)
class NewName:
    name: str
    newcomer: bool


class Intent(Message):
    game: GameId
    seat: Seat
    prompt: int
    counter: int
    wish: Wish
    action: Any = None
    tenure: Omissible[int] = 0  # how often the table has moved the seat


class BotPlayed(Message):
    """A bot's move, which is the dealer's word."""

    game: GameId
    seat: Seat
    action: Any


class Update(Message):
    """What is new for one phone, as patches."""

    game: GameId
    to: PhoneId
    number: int
    previous: bytes
    public: Plain[Any]  # None when it is only a receipt, of which no other phone hears
    private: tuple[Any, ...]  # for each seat that a person plays on the phone
    receipt: bytes | None  # the digest of this phone's intent, if that is what was played


# The audit


class Transcript(Message):
    """Everything needed to play a game again, each part signed by the phone that it came from."""

    type = "books"
    charter: Charter
    pledges: Pledges
    shares: tuple[Signed[SeedShare], ...]
    intents: tuple[Signed[Message], ...]  # and, in their places among them, the other steps
    begun_as: Omissible[TableRecord | None] = None


class Verdict(Message):
    game: GameId
    transcript: Annotated[bytes, json_name("books")]
    agrees: bool  # with all that this phone was told


class Evidence(Message):
    """Something that the dealer signed, and that does not fit its transcript."""

    game: GameId
    statement: Signed[Message]
