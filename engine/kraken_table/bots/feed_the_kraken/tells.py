"""What appointments, bids, picks and words say about the roles of those concerned.

A tell has a kind, and sorts the worlds into cases. The fitted numbers give each case a factor.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken import events as saw
from kraken_table.feed_the_kraken.pieces import Team

from .fitted import NUMBERS, Company
from .worlds import ByRole, Clue, about

# The seats, what each role counts for, and a number above any sum.
_Digit: TypeAlias = tuple[Sequence[Seat], ByRole, int]

# Talk is cheap, so this is not fitted: no accusation can make anybody look more of a Sailor than
# those who stay out of it.
_QUARREL = [0.8] + [1.0] * 8


class Tell(NamedTuple):
    kind: str
    by: Seat | None  # whose choice it was: they learn nothing from it
    terms: Sequence[tuple[Seat, ByRole]]
    cases: int

    def clue(self, company: Company) -> Clue:
        return Clue(self.terms, NUMBERS[company]["tells"].get(self.kind) or [1.0] * self.cases)


def _tell(kind: str, by: Seat | None, *digits: _Digit) -> Tell:
    terms, n = [], 1
    for seats, (sailor, pirate, cultist, leader), base in reversed(digits):
        terms += [(seat, (sailor * n, pirate * n, cultist * n, leader * n)) for seat in seats]
        n *= base
    return Tell(kind, by, terms, n)


def _role(seat: Seat) -> _Digit:
    return (seat,), (0, 1, 2, 3), 4


def _side(seat: Seat) -> _Digit:
    return (seat,), (0, 1, 2, 2), 3


def _pirates(seats: Sequence[Seat], most: int) -> _Digit:
    return seats, (0, 1, 0, 0), most + 1


def appointment(team: Team, stage: str) -> Iterator[Tell]:
    if len(team.members) == 3:
        yield _tell(f"appoints {stage}", team.captain, *map(_side, team.members))


def vote(team: Team, voted: saw.Voted, armed: Sequence[Seat], stage: str) -> Iterator[Tell]:
    """`armed` are the others who had guns to show."""
    captain, *officers = team.members
    for seat, guns in enumerate(voted.bids):
        if guns:
            how = "alone" if guns >= voted.threshold else "with others"
            others = _pirates([officer for officer in officers if officer != seat], 2)
            yield _tell(f"rebels {how} {stage}", seat, _role(seat), _side(captain), others)
    loyal = [seat for seat in armed if voted.bids[seat] == 0 and seat not in officers]
    if loyal:
        cult: _Digit = loyal, (0, 0, 1, 1), 6
        yield _tell(f"loyal {stage}", None, _pirates(team.members, 3), _pirates(loyal, 4), cult)


def pick(what: str, by: Seat, target: Seat) -> Tell:
    return _tell(what, by, _side(by), _role(target))


def jump(seat: Seat) -> Tell:
    return _tell("jumps", seat, _role(seat))


def stash(guns: Sequence[int], *, converted: bool) -> Iterator[Tell]:
    when = "after" if converted else "before"
    for seat, gained in enumerate(guns):
        if gained:
            yield _tell(f"finds {gained} {when} a conversion", None, _role(seat))


def accusation(by: Seat, target: Seat) -> Clue:
    """They are a little less likely both to be Sailors."""
    return about((by, target), _QUARREL)


def guns_after(event: saw.Event, guns: Sequence[int]) -> Sequence[int]:
    """By seat. The log does not say who had guns and showed none."""
    match event:
        case saw.Voted(bids, mutiny=True):
            return [held - (shown or 0) for held, shown in zip(guns, bids, strict=True)]
        case saw.Resupplied(gained) | saw.GunsFound(gained):
            return [held + more for held, more in zip(guns, gained, strict=True)]
        case saw.NavigatorArmed(navigator, change):
            return [held + change * (seat == navigator) for seat, held in enumerate(guns)]
        case saw.GunsMoved(giver, taker, moved):
            return [n + moved * ((at == taker) - (at == giver)) for at, n in enumerate(guns)]
    return guns
