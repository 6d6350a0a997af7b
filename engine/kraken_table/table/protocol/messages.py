"""The messages of the lobby, the deal, the play and the audit. See also recovery/messages.py."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property
from typing import Any
from unicodedata import normalize

from kraken_table.core.codec import Omissible
from kraken_table.core.rules import Seat

from ..events import Cause, Reason
from ..journal import TableRecord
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
    phone: str
    bot: Omissible[str] = ""  # its level

    def __post_init__(self) -> None:
        # An accent has two spellings, and keyboards and editors differ on which they write.
        object.__setattr__(self, "name", normalize("NFC", self.name))


@dataclass(frozen=True, order=True)
class Term:
    """One dealer's time in office. Of two with one number, the higher id wins."""

    number: int
    dealer: str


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
    term: Term
    serial: int = 0
    voters: tuple[str, ...] = ()
    left: tuple[str, ...] = ()  # phones that have gone for good, but still hold seats
    deals: int = 0
    game: bytes | None = None  # from its charter until the dealer leaves it
    playing: bool = False  # from its charter until its last move is confirmed

    @cached_property
    def keys(self) -> Mapping[str, Keys]:
        return {keys.id: keys for keys in self.phones}

    @property
    def rank(self) -> tuple[Term, int]:
        return self.term, self.serial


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
    begun_as: Omissible[bytes | None] = None  # the digest of a record that was dealt on one phone

    @cached_property
    def keys(self) -> Mapping[str, Keys]:
        return {keys.id: keys for keys in self.phones}

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(place.name for place in self.seats)

    @cached_property
    def holders(self) -> tuple[str, ...]:
        return tuple(place.phone for place in self.seats)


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


# The play


class Wish(StrEnum):
    PLAY = auto()
    UNDO = auto()
    PEEK = auto()
    RESET_PIN = auto()
    HAND_OVER = auto()  # to a bot of the level that is its action or, with "", back


@dataclass(frozen=True)
class Intent(Message):
    game: bytes
    seat: Seat
    prompt: int
    counter: int
    wish: Wish
    action: Any = None
    tenure: Omissible[int] = 0  # how often the table has moved the seat


@dataclass(frozen=True)
class BotPlayed(Message):
    """A bot's move, which is the dealer's word."""

    game: bytes
    seat: Seat
    action: Any


@dataclass(frozen=True)
class Update(Message):
    """What is new for one phone, as patches."""

    game: bytes
    to: str
    number: int
    previous: bytes
    public: Any  # None when it is only a receipt, of which no other phone hears
    private: tuple[Any, ...]  # for each seat that a person plays on the phone
    receipt: bytes | None  # the digest of this phone's intent, if that is what was played


# The audit


@dataclass(frozen=True)
class Books(Message):
    """Everything needed to play a game again, each part signed by the phone that it came from."""

    charter: Charter
    pledges: Pledges
    shares: tuple[Signed[Share], ...]
    intents: tuple[Signed[Message], ...]  # and, in their places among them, the other steps
    begun_as: Omissible[TableRecord | None] = None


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
