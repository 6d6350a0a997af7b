"""The messages by which a table agrees on things, keeps its journal and changes its dealer."""

from dataclasses import dataclass

from kraken_table.core.rules import Seat

from ...wire.identity import Keys
from ..messages import Roster, Term
from ..signing import Message, Signed

# Motions


@dataclass(frozen=True)
class Transfer:
    seat: Seat
    phone: str
    bot: str = ""  # the level of the bot that is to play it
    tenure: int = 0  # how often the seat has moved so far, so that consent is good only once


@dataclass(frozen=True)
class Proposal:
    """To move these seats or, if there are none, that the proposer deal for this term."""

    id: str
    proposer: str
    term: int = 0
    game: bytes | None = None
    seats: tuple[Transfer, ...] = ()

    @property
    def office(self) -> Term:
        return Term(self.term, self.proposer)


@dataclass(frozen=True)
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
    def term(self) -> Term:
        return self.consent.proposal.office


@dataclass(frozen=True)
class Succession(Message):
    """The mandates that lead from the phone that opened the table to a dealer, and its roster."""

    line: tuple[Mandate, ...]
    roster: Signed[Roster] | None = None


# Steps of a game that no seat takes


@dataclass(frozen=True)
class Boarded(Message):
    game: bytes
    keys: Keys


@dataclass(frozen=True)
class Reseated(Message):
    consent: Consent


@dataclass(frozen=True)
class Appointed(Message):
    game: bytes
    consent: Consent


@dataclass(frozen=True)
class Farewell(Message):
    phone: str
    branched: bool


# The sealed journal


@dataclass(frozen=True)
class Shard:
    """One voter's share of the journal's key."""

    phone: str
    box: bytes  # sealed to that phone
    digest: bytes


@dataclass(frozen=True)
class Keyring:
    """From this leaf on, these phones vote, and the last group of them shares the key."""

    quorums: tuple[tuple[str, ...], ...]  # while the voters change, both the old and the new
    by: Keys
    shards: tuple[Shard, ...]


@dataclass(frozen=True)
class Leaf:
    term: Term
    sealed: bytes  # a step or, under a keyring with a new key, the key before it
    keyring: Keyring | None = None


@dataclass(frozen=True)
class Run:
    """The leaves of one term end here. Two copies with the same runs are the same."""

    term: Term
    end: int


@dataclass(frozen=True)
class Hail(Message):
    """What a phone has. It is also its promise to store nothing more from an earlier dealer."""

    term: Term
    game: bytes | None
    updates: int
    has_books: bool
    journal: bytes | None  # the game that its leaves are of
    runs: tuple[Run, ...]


@dataclass(frozen=True)
class Leaves(Message):
    term: Term
    game: bytes
    start: int
    leaves: tuple[Leaf, ...]


@dataclass(frozen=True)
class Stored(Message):
    term: Term
    game: bytes
    length: int


@dataclass(frozen=True)
class Fetch(Message):
    """From a dealer that is taking over, to the phone with the newest journal."""

    term: Term
    start: int


@dataclass(frozen=True)
class Unseal(Message):
    """Likewise to each voter, which may never have been sent its own shard."""

    term: Term
    game: bytes
    by: Keys
    box: bytes


@dataclass(frozen=True)
class Unsealed(Message):
    shard: bytes
