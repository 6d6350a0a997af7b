"""What a member of a table hands back to the app."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any, TypeAlias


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
    GAME_IN_PROGRESS = auto()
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
    phone: str
    data: Any


@dataclass(frozen=True, slots=True)
class Whispered:
    phone: str
    data: bytes


Event: TypeAlias = Changed | Refused | Failed | Signalled | Whispered
