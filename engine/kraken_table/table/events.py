"""What a member of a table hands back to the app."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any, TypeAlias

from kraken_table.core.codec import Omissible
from kraken_table.core.ids import MotionId, PhoneId
from kraken_table.core.rules import Seat


class Reason(StrEnum):
    """Why a message was refused."""

    MALFORMED = auto()
    OVERSIZED = auto()
    TOO_FREQUENT = auto()
    FORGED = auto()
    REPLAYED = auto()
    UNEXPECTED = auto()  # not that phone's to send, or not now
    OTHER_TABLE = auto()
    NOT_YOUR_SEAT = auto()
    STALE = auto()  # the prompt that it answers has gone
    ILLEGAL = auto()
    BAD_NAME = auto()
    NAME_TAKEN = auto()
    TABLE_FULL = auto()
    GAME_IN_PROGRESS = auto()


class Cause(StrEnum):
    # This phone is not, or no longer, at the table.
    NO_COMMON_VERSION = auto()
    TABLE_FULL = auto()
    REMOVED = auto()
    # It is still at the table, but the dealer left the last game like this.
    DEAL_ABANDONED = auto()
    GAME_ABANDONED = auto()
    AUDIT_SKIPPED = auto()
    AUDIT_FAILED = auto()


class Rejected(Exception):
    """The peer's mistake. It is raised before anything changes, and comes out as `Refused`."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


@dataclass(frozen=True, slots=True)
class Send:
    link: int
    data: bytes


@dataclass(frozen=True, slots=True)
class Store:
    """Write this, in order. Until it is written, send nothing that follows and draw nothing."""

    key: str
    text: str


@dataclass(frozen=True, slots=True)
class Forget:
    """Delete these, in order. Nothing need wait for that."""

    keys: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Changed:
    """The lobby, a link or the game looks different."""


@dataclass(frozen=True, slots=True)
class Refused:
    reason: Reason
    ours: bool = False  # the dealer turned down our own request; otherwise we dropped a message


@dataclass(frozen=True, slots=True)
class Failed:
    cause: Cause


@dataclass(frozen=True, slots=True)
class Signalled:
    phone: PhoneId
    data: Any


@dataclass(frozen=True, slots=True)
class Whispered:
    phone: PhoneId
    data: bytes


@dataclass(frozen=True, slots=True)
class SeatMoved:
    """With the table's consent. A seat that goes to a bot stays with its phone."""

    seat: Seat
    old: PhoneId
    new: PhoneId
    bot: str  # its level, or "" for a person
    notices: Omissible[int] = 0  # how many came before it; protocol 1 does not say


@dataclass(frozen=True, slots=True)
class Announced:
    change: SeatMoved


@dataclass(frozen=True, slots=True)
class DealerChanged:
    old: PhoneId
    new: PhoneId


@dataclass(frozen=True, slots=True)
class Defeated:
    """Too many have said no for the motion to be carried."""

    motion: MotionId
    proposer: PhoneId


@dataclass(frozen=True, slots=True)
class Restarted:
    """That phone has reloaded. Signals and whispers that were on their way are lost."""

    phone: PhoneId


@dataclass(frozen=True, slots=True)
class Left:
    phone: PhoneId


Event: TypeAlias = (
    Changed
    | Refused
    | Failed
    | Signalled
    | Whispered
    | Announced
    | DealerChanged
    | Defeated
    | Restarted
    | Left
)
