"""What appointments, bids and words say about a player's faction.

Tables differ too much for any of this to count for a lot, so each clue is kept weak.
"""

from functools import cache
from itertools import product

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken.pieces import Team

from .course import THREE
from .worlds import CULTIST, PIRATE, SAILOR, Clue, about

_PICKS_A_PIRATE = 1.6  # how much likelier a Pirate captain is to appoint one
_OPPOSES_A_FRIEND = 0.7  # how much less likely a Pirate is to show guns at a Pirate's team
_STASH_FOR_THE_CULT = 3.0

_APPOINTS = [
    1 if captain != PIRATE else _PICKS_A_PIRATE ** (officers.count(PIRATE) - 0.5)
    for captain, *officers in product(THREE, repeat=3)
]
_ACCUSES = [0.6 if by == target != SAILOR else 1 for by, target in product(THREE, THREE)]


def appointment(team: Team) -> list[Clue]:
    return [about(team.members, _APPOINTS)] if len(team.members) == 3 else []


def accusation(by: Seat, target: Seat) -> Clue:
    return about((by, target), _ACCUSES)


# A vote's index counts Pirates: 64 for each on the team, 8 for a rebel, and 1 for a loyal hand.
_VOTES = [
    _OPPOSES_A_FRIEND ** ((rebels - loyal / 2) * (1 if aboard else -0.5))
    for aboard, rebels, loyal in product(range(4), range(8), range(8))
]


def vote(team: Team, rebels: list[Seat], loyal: list[Seat]) -> Clue:
    """`loyal` are those who had guns and showed none."""
    terms = [(seat, (0, 64, 0, 0)) for seat in team.members]
    terms += [(seat, (0, 8, 0, 0)) for seat in rebels if seat not in team.members]
    terms += [(seat, (0, 1, 0, 0)) for seat in loyal if seat not in team.members]
    return Clue(terms, _VOTES)


def stash(lucky: list[Seat]) -> Clue:
    terms = [(seat, (0, 0, 1, 1)) for seat in lucky]
    return Clue(terms, [_STASH_FOR_THE_CULT**cultists for cultists in range(4)])


@cache
def _reports(found: int) -> list[float]:
    def chance(by: int, target: int) -> float:
        if by == SAILOR:
            return 0.97 if found == target else 0.015
        if by == target:  # a friend is passed off as a Sailor, or the Leader as fit for feeding
            return (0.5, 0.3, 0.2)[found] if by == CULTIST else (0.8, 0.15, 0.05)[found]
        return 0.7 if found == target else 0.15

    return [chance(by, target) for by, target in product(THREE, THREE)]


def cabin_claim(by: Seat, target: Seat, found: int) -> Clue:
    return about((by, target), _reports(found))
