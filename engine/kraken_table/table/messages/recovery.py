"""The messages by which a table agrees on things, keeps its log and changes its dealer."""

from dataclasses import dataclass
from typing import Annotated

from kraken_table.core.codec import json_name
from kraken_table.core.ids import GameId, MotionId, PhoneId
from kraken_table.core.rules import Seat

from ..wire.identity import Keys
from .signing import Message, Signed
from .types import Epoch, Roster

# Motions


@dataclass(frozen=True)
class Transfer:
    seat: Seat
    phone: PhoneId
    bot: str = ""  # the level of the bot that is to play it
    tenure: int = 0  # how often the seat has moved so far, so that consent is good only once


@dataclass(frozen=True)
class Proposal:
    """To move these seats or, if there are none, that the proposer deal for this epoch."""

    id: MotionId
    proposer: PhoneId
    epoch: Annotated[int, json_name("term")] = 0
    game: GameId | None = None
    seats: tuple[Transfer, ...] = ()

    @property
    def new_epoch(self) -> Epoch:
        return Epoch(self.epoch, self.proposer)


class Vote(Message):
    """A proposer's own aye opens a motion, and its no withdraws it."""

    by: Keys
    proposal: Proposal
    agrees: bool


@dataclass(frozen=True)
class Consent:
    proposal: Proposal
    ayes: tuple[Signed[Vote], ...]


# Who deals


@dataclass(frozen=True)
class Mandate:
    roster: Signed[Roster]  # an earlier dealer's word on who votes
    consent: Consent

    @property
    def epoch(self) -> Epoch:
        return self.consent.proposal.new_epoch


class Succession(Message):
    """The mandates that lead from the phone that opened the table to a dealer, and its roster."""

    line: tuple[Mandate, ...]
    roster: Signed[Roster] | None = None


# Steps of a game that no seat takes


class Boarded(Message):
    game: GameId
    keys: Keys


class Reseated(Message):
    consent: Consent


class Appointed(Message):
    game: GameId
    consent: Consent


class Farewell(Message):
    phone: PhoneId
    branched: bool


# The sealed log


@dataclass(frozen=True)
class KeyShare:
    """One voter's share of the log's key."""

    phone: PhoneId
    box: bytes  # sealed to that phone
    digest: bytes


@dataclass(frozen=True)
class Keyring:
    """From this log entry on, these phones vote, and the last group of them shares the key."""

    quorums: tuple[tuple[PhoneId, ...], ...]  # while the voters change, both the old and the new
    by: Keys
    key_shares: Annotated[tuple[KeyShare, ...], json_name("shards")]


@dataclass(frozen=True)
class LogEntry:
    epoch: Annotated[Epoch, json_name("term")]
    sealed: bytes  # a step or, under a keyring with a new key, the key before it
    keyring: Keyring | None = None


@dataclass(frozen=True)
class Run:
    """The entries of one epoch end here. Two copies with the same runs are the same."""

    epoch: Annotated[Epoch, json_name("term")]
    end: int


class SyncState(Message):
    """What a phone has. It is also its promise to store nothing more from an earlier dealer."""

    type = "hail"
    epoch: Annotated[Epoch, json_name("term")]
    game: GameId | None
    updates: int
    has_transcript: Annotated[bool, json_name("has_books")]
    log_of: Annotated[GameId | None, json_name("journal")]
    runs: tuple[Run, ...]


class LogEntries(Message):
    type = "leaves"
    epoch: Annotated[Epoch, json_name("term")]
    game: GameId
    start: int
    log_entries: Annotated[tuple[LogEntry, ...], json_name("leaves")]


class Stored(Message):
    epoch: Annotated[Epoch, json_name("term")]
    game: GameId
    length: int


class Fetch(Message):
    """From a dealer that is taking over, to the phone with the newest log."""

    epoch: Annotated[Epoch, json_name("term")]
    start: int


class Unseal(Message):
    """Likewise to each voter, which may never have been sent its own key share."""

    epoch: Annotated[Epoch, json_name("term")]
    game: GameId
    by: Keys
    box: bytes


class Unsealed(Message):
    key_share: Annotated[bytes, json_name("shard")]
