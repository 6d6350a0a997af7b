"""The public log: what the whole table sees happen."""

from dataclasses import dataclass
from typing import Literal

from kraken_table.core.codec import Tagged
from kraken_table.core.rules import Seat

from .actions import Claim
from .pieces import Card, Character, Faction, Ritual, Sighting, Team


class Event(Tagged, family=True):
    __slots__ = ()


@dataclass(frozen=True, slots=True)
class RoundBegan(Event):
    number: int
    captain: Seat


@dataclass(frozen=True, slots=True)
class Appointed(Event):
    team: Team


@dataclass(frozen=True, slots=True)
class VoteSkipped(Event):
    """Nobody but the captain holds a gun."""


@dataclass(frozen=True, slots=True)
class Voted(Event):
    bids: tuple[int | None, ...]  # by seat; None for those who had no vote
    total: int
    threshold: int
    mutiny: bool


@dataclass(frozen=True, slots=True)
class Tied(Event):
    seats: tuple[Seat, ...]


@dataclass(frozen=True, slots=True)
class Struck(Event):
    by: Seat
    target: Seat


@dataclass(frozen=True, slots=True)
class CaptainChanged(Event):
    """Old and new are the same when nobody could take over."""

    old: Seat
    new: Seat
    cause: Literal["mutiny", "drunk", "character"]


@dataclass(frozen=True, slots=True)
class Reshuffled(Event):
    """The discards went back into the draw pile."""


@dataclass(frozen=True, slots=True)
class Jumped(Event):
    seat: Seat


@dataclass(frozen=True, slots=True)
class NavigatorReplaced(Event):
    seat: Seat | None  # None when nobody was left to take the post


@dataclass(frozen=True, slots=True)
class Sailed(Event):
    team: Team
    card: Card
    to: str


@dataclass(frozen=True, slots=True)
class Resupplied(Event):
    guns: tuple[int, ...]  # gained, by seat


@dataclass(frozen=True, slots=True)
class CabinSearched(Event):
    by: Seat
    target: Seat


@dataclass(frozen=True, slots=True)
class Flogged(Event):
    by: Seat
    target: Seat
    is_not: Faction


@dataclass(frozen=True, slots=True)
class TongueCut(Event):
    by: Seat
    target: Seat


@dataclass(frozen=True, slots=True)
class Fed(Event):
    by: Seat
    target: Seat


@dataclass(frozen=True, slots=True)
class MermaidShown(Event):
    by: Seat
    target: Seat


@dataclass(frozen=True, slots=True)
class TelescopeLent(Event):
    by: Seat
    target: Seat


@dataclass(frozen=True, slots=True)
class Looked(Event):
    seat: Seat
    discarded: bool


@dataclass(frozen=True, slots=True)
class NavigatorArmed(Event):
    seat: Seat
    guns: int  # negative when disarmed


@dataclass(frozen=True, slots=True)
class RitualRevealed(Event):
    ritual: Ritual


@dataclass(frozen=True, slots=True)
class RitualSkipped(Event):
    """Everybody can see that there is nobody to convert."""


@dataclass(frozen=True, slots=True)
class GunsFound(Event):
    guns: tuple[int, ...]  # gained, by seat


@dataclass(frozen=True, slots=True)
class RitualEnded(Event):
    ritual: Ritual


@dataclass(frozen=True, slots=True)
class WentOffDuty(Event):
    seats: tuple[Seat, ...]


@dataclass(frozen=True, slots=True)
class Won(Event):
    faction: Faction
    leader_fed: bool


@dataclass(frozen=True, slots=True)
class GunsShown(Event):
    """The bids as they were opened, before any character changes them."""

    bids: tuple[int | None, ...]


@dataclass(frozen=True, slots=True)
class CharacterPlayed(Event):
    seat: Seat
    character: Character


@dataclass(frozen=True, slots=True)
class Aimed(Event):
    seat: Seat
    character: Character
    targets: tuple[Seat, ...]


@dataclass(frozen=True, slots=True)
class Decided(Event):
    seat: Seat
    character: Character
    accepted: bool


@dataclass(frozen=True, slots=True)
class GunsMoved(Event):
    """None stands for the supply."""

    giver: Seat | None
    taker: Seat | None
    guns: int


@dataclass(frozen=True, slots=True)
class TurnedDown(Event):
    seat: Seat
    character: Character


@dataclass(frozen=True, slots=True)
class Claimed(Event):
    sighting: Sighting
    claim: Claim


@dataclass(frozen=True, slots=True)
class Accused(Event):
    by: Seat
    target: Seat
