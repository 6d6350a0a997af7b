"""The public log: what the whole table sees happen."""

from typing import Literal

from kraken_table.core.codec import Tagged
from kraken_table.core.rules import Seat

from .actions import Claim
from .pieces import Card, Character, Faction, Ritual, Sighting, Team


class Event(Tagged, family=True):
    """Any line of the log."""


class RoundBegan(Event):
    number: int
    captain: Seat


class Appointed(Event):
    team: Team


class VoteSkipped(Event):
    """Nobody but the captain holds a gun."""


class Voted(Event):
    bids: tuple[int | None, ...]  # by seat; None for those who had no vote
    total: int
    threshold: int
    mutiny: bool


class Tied(Event):
    seats: tuple[Seat, ...]


class Struck(Event):
    by: Seat
    target: Seat


class CaptainChanged(Event):
    """Old and new are the same when nobody could take over."""

    old: Seat
    new: Seat
    cause: Literal["mutiny", "drunk", "character"]


class Reshuffled(Event):
    """The discards went back into the draw pile."""


class Jumped(Event):
    seat: Seat


class NavigatorReplaced(Event):
    seat: Seat | None  # None when nobody was left to take the post


class Sailed(Event):
    team: Team
    card: Card
    to: str


class Resupplied(Event):
    guns: tuple[int, ...]  # gained, by seat


class CabinSearched(Event):
    by: Seat
    target: Seat


class Flogged(Event):
    by: Seat
    target: Seat
    is_not: Faction


class TongueCut(Event):
    by: Seat
    target: Seat


class Fed(Event):
    by: Seat
    target: Seat


class MermaidShown(Event):
    by: Seat
    target: Seat


class TelescopeLent(Event):
    by: Seat
    target: Seat


class Looked(Event):
    seat: Seat
    discarded: bool


class NavigatorArmed(Event):
    seat: Seat
    guns: int  # negative when disarmed


class RitualRevealed(Event):
    ritual: Ritual


class RitualSkipped(Event):
    """Everybody can see that there is nobody to convert."""


class GunsFound(Event):
    guns: tuple[int, ...]  # gained, by seat


class RitualEnded(Event):
    ritual: Ritual


class WentOffDuty(Event):
    seats: tuple[Seat, ...]


class Won(Event):
    faction: Faction
    leader_fed: bool


class GunsShown(Event):
    """The bids as they were opened, before any character changes them."""

    bids: tuple[int | None, ...]


class CharacterPlayed(Event):
    seat: Seat
    character: Character


class Aimed(Event):
    seat: Seat
    character: Character
    targets: tuple[Seat, ...]


class Decided(Event):
    seat: Seat
    character: Character
    accepted: bool


class GunsMoved(Event):
    """None stands for the supply."""

    giver: Seat | None
    taker: Seat | None
    guns: int


class TurnedDown(Event):
    seat: Seat
    character: Character


class Claimed(Event):
    sighting: Sighting
    claim: Claim


class Accused(Event):
    by: Seat
    target: Seat
