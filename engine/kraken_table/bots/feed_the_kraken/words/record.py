"""What is on the record so far: the public facts, and where each seat has said that it stands."""

from dataclasses import dataclass, field
from typing import NamedTuple

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken import events as saw
from kraken_table.feed_the_kraken.actions import Claim
from kraken_table.feed_the_kraken.pieces import Character, Color, Faction, Secret, Team

from ..disputes import disputes

FOR, AGAINST = 1, -1


@dataclass(slots=True)
class Sailing:
    team: Team
    color: Color
    talk: list[saw.Event]  # the card, and the hands claimed since
    hands: dict[Seat, tuple[Color, ...]] = field(default_factory=dict)
    disputes: list[tuple[Seat, ...]] = field(default_factory=list)


class Seen(NamedTuple):
    round: int
    cabin: Seat | None = None
    claim: Claim | None = None


class Record:
    """Pairs are (by, target)."""

    def __init__(self, players: int) -> None:
        self.round = 0
        self.aboard = set(range(players))
        self.silent: set[Seat] = set()
        self.off_duty: set[Seat] = set()
        self.aimed: dict[Character, tuple[Seat, ...]] = {}  # by this round's characters
        self.sailings: list[Sailing] = []
        self.lashed: set[tuple[Seat, Faction]] = set()  # and shown not to be that
        self.stashed: set[Seat] = set()
        self.searches: set[tuple[Seat, Seat]] = set()
        self.cabins: dict[tuple[Seat, Seat], Faction] = {}  # the claims that still stand
        self.accusations: list[tuple[Seat, Seat]] = []
        self.seen: dict[tuple[Seat, Secret], Seen] = {}  # the latest of each kind
        self.overthrown: set[tuple[Seat, frozenset[Seat]]] = set()  # a rebel, and the officers
        self.doubted: set[tuple[Seat, Seat]] = set()  # ever
        self._stances: dict[tuple[Seat, Seat], int] = {}
        self._team = Team(0, None, None)

    def stance(self, by: Seat, target: Seat) -> int:
        """The last that was taken, or 0."""
        return self._stances.get((by, target), 0)

    def take(self, by: Seat, target: Seat, stance: int) -> None:
        if stance != self.stance(by, target):
            self.cabins.pop((by, target), None)
        self._stances[by, target] = stance
        if stance == AGAINST:
            self.doubted.add((by, target))

    def is_unmasked(self, seat: Seat) -> bool:
        return (seat, Faction.SAILOR) in self.lashed

    def watch(self, event: saw.Event) -> None:
        match event:
            case saw.RoundBegan(number):
                self.round, self.aimed = number, {}
            case saw.Appointed(team):
                self._team = team
            case saw.Voted(bids, mutiny=True):
                officers = frozenset(self._team.members[1:])
                self.overthrown |= {(seat, officers) for seat, guns in enumerate(bids) if guns}
            case saw.Sailed(team, card):
                self.sailings.append(Sailing(team, card.color, [event]))
                self.overthrown = set()
                self.seen |= {(seat, Secret.HAND): Seen(self.round) for seat in team.members}
            case saw.Claimed():
                self._hear(event)
            case saw.Accused(by, target):
                self.accusations.append((by, target))
                self.take(by, target, AGAINST)
            case saw.WentOffDuty(seats):
                self.off_duty = set(seats)
            case saw.CharacterPlayed(character=character):
                self.aimed.setdefault(character, ())
            case saw.Aimed(_, Character.HERBALIST, signs):
                self.off_duty ^= set(signs)
            case saw.Aimed(_, character, targets):
                self.aimed[character] += targets
            case saw.CabinSearched(by, target):
                self.searches.add((by, target))
                self.seen[by, Secret.CABIN] = Seen(self.round, target)
            case saw.MermaidShown(target=target):
                self.seen[target, Secret.DISCARDS] = Seen(self.round)
            case saw.Looked(seat):
                self.seen[seat, Secret.TOP_CARD] = Seen(self.round)
            case saw.Flogged(_, target, is_not):
                self.lashed.add((target, is_not))
            case saw.GunsFound(guns):
                self.stashed |= {seat for seat, gained in enumerate(guns) if gained}
            case saw.TongueCut(by, target):
                self.silent.add(target)
                self.take(by, target, AGAINST)
            case saw.Fed(target=seat) | saw.Jumped(seat):
                self.silent.add(seat)
                self.aboard.discard(seat)

    def _hear(self, claimed: saw.Claimed) -> None:
        by, cabin, claim = claimed.sighting.seat, claimed.sighting.cabin, claimed.claim
        self.seen[by, claim.of] = self.seen[by, claim.of]._replace(claim=claim)
        if cabin is not None and claim.faction:
            self.take(by, cabin, FOR if claim.faction is Faction.SAILOR else AGAINST)
            self.cabins[by, cabin] = claim.faction
        elif claim.of is Secret.HAND:
            last = self.sailings[-1]
            last.talk.append(claimed)
            last.hands[by], last.disputes = claim.colors, disputes(last.talk)
