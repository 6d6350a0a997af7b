"""The ways that the crew could be, each with a weight.

A world is a byte for each seat. Whole columns of them go through `bytes.translate` and big-integer
addition, so that weighing a clue runs no Python for any one world.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache, partial
from itertools import accumulate, combinations, compress
from math import comb
from operator import mul
from typing import Self, TypeAlias

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken.setup import CREW_CARDS

# A seat's role in one world. CULTIST is any follower, dealt or converted.
SAILOR, PIRATE, CULTIST, LEADER = ROLES = range(4)
MOST = 900  # worlds after a conversion: beyond it they are sampled
NEVER = 1e-12  # not zero: once worlds are sampled, the true one may be missing
_GOLDEN = 0.618033988749895  # its multiples spread evenly, and fall into no pattern

ByRole: TypeAlias = tuple[int, int, int, int]
Odds: TypeAlias = Sequence[float]  # one seat's, by role


@dataclass(frozen=True, slots=True)
class Clue:
    """Each seat adds a number for its role. The sum, below 256, looks up how likely the clue is."""

    terms: Sequence[tuple[Seat, ByRole]]
    likelihood: Sequence[float]


def about(seats: Sequence[Seat], likelihood: Sequence[float]) -> Clue:
    """A clue with an entry for each mix of these seats' factions, as `product` orders them."""
    steps = (3**power for power in reversed(range(len(seats))))
    terms = [(seat, (0, n, 2 * n, 2 * n)) for seat, n in zip(seats, steps, strict=True)]
    return Clue(terms, likelihood)


def by_role(seat: Seat, likelihood: Odds) -> Clue:
    return Clue([(seat, (0, 1, 2, 3))], likelihood)


@cache
def _translation(values: ByRole) -> bytes:
    return bytes(values).ljust(256, b"\0")


_IS = {role: bytes(byte == role for byte in range(256)) for role in (PIRATE, CULTIST, LEADER)}


class Worlds:
    """Never changed once made, so that seats and games can share them."""

    def __init__(self, columns: Sequence[bytes], weights: Sequence[float]) -> None:
        self._columns = columns
        self._weights = weights
        self._sailors: dict[Seat, Sequence[float]] = {}

    @classmethod
    def of(cls, weighted: Mapping[bytes, float]) -> Self:
        rows, players = b"".join(weighted), len(next(iter(weighted)))
        return cls([rows[seat::players] for seat in range(players)], list(weighted.values()))

    def _cases(self, clue: Clue) -> bytes:
        total = 0
        for seat, values in clue.terms:
            total += int.from_bytes(self._columns[seat].translate(_translation(values)))
        return total.to_bytes(len(self._weights))

    def given(self, clue: Clue) -> "Worlds":
        likelihoods = map(clue.likelihood.__getitem__, self._cases(clue))
        return Worlds(self._columns, list(map(mul, self._weights, likelihoods)))

    def chances(self, clue: Clue) -> Mapping[int, float]:
        """Of each sum that the clue's terms can come to."""
        total, chances = sum(self._weights), defaultdict[int, float](float)
        for case, weight in zip(self._cases(clue), self._weights, strict=True):
            chances[case] += weight / total
        return chances

    @cached_property
    def odds(self) -> list[Odds]:
        """By seat, the chance of each role."""
        weights, odds = self._weights, []
        total = sum(weights)
        for column in self._columns:
            rest = [
                sum(compress(weights, column.translate(marks))) / total if role in column else 0.0
                for role, marks in _IS.items()
            ]
            odds.append((max(0.0, 1 - sum(rest)), *rest))
        return list(odds)

    def sailors_if_one(self, seat: Seat) -> Sequence[float]:
        """By seat, the chance of being a Sailor, were that seat one."""
        if seat not in self._sailors:
            given = self.given(by_role(seat, (1, NEVER, NEVER, NEVER)))
            self._sailors[seat] = [odds[SAILOR] for odds in given.odds]
        return self._sailors[seat]

    def converted(self, among: Sequence[Seat], leaders: Container[Seat], sure: bool) -> "Worlds":
        """After a conversion by any of `leaders`. Unless `sure`, it may have had no target."""
        after: defaultdict[bytes, float] = defaultdict(float)
        sample = self._sample()
        room = MOST // len(sample)
        for turn, (row, weight) in enumerate(sample):
            targets = [seat for seat in among if row[seat] < CULTIST]
            if not targets or row.index(LEADER) not in leaders:
                after[row] += weight * (NEVER if sure and row[among[0]] != CULTIST else 1)
                continue
            targets = _some(targets, room, turn)
            for seat in targets:
                after[_following(row, seat)] += weight / len(targets)
        return Worlds.of(after)

    def _sample(self) -> list[tuple[bytes, float]]:
        """The worlds as rows, thinned if there are many, in a way that always falls alike."""
        players, total = len(self._columns), sum(self._weights)
        rows = bytearray(len(self._weights) * players)
        for seat, column in enumerate(self._columns):
            rows[seat::players] = column
        flat, most = bytes(rows), MOST * 2 // 3
        if len(self._weights) <= most:
            shares: Iterable[tuple[int, float]] = enumerate(one / total for one in self._weights)
        else:
            ends = list(accumulate(self._weights))
            marks = ((n + n * _GOLDEN % 1) / most * ends[-1] for n in range(most))
            drawn = Counter(map(partial(bisect_left, ends), marks))
            shares = ((world, times / most) for world, times in drawn.items())
        return [(flat[world * players : (world + 1) * players], share) for world, share in shares]


def _following(row: bytes, seat: Seat) -> bytes:
    return b"%b%c%b" % (row[:seat], CULTIST, row[seat + 1 :])


def _some(seats: list[Seat], room: int, turn: int) -> list[Seat]:
    """All of them if there is room. Otherwise a few, which differ from turn to turn."""
    if len(seats) <= room:
        return seats
    first = int(turn * _GOLDEN % 1 * len(seats))
    return (seats + seats)[first : first + max(1, room)]


@lru_cache(maxsize=128)
def deals(allowed: tuple[frozenset[int], ...]) -> Worlds:
    """Every deal in which each seat has one of the roles allowed it. A Cultist may be sampled."""
    players = len(allowed)
    crew = CREW_CARDS[players]
    may = [[seat for seat in range(players) if role in allowed[seat]] for role in ROLES]
    no_sailors = set(range(players)) - set(may[SAILOR])
    bags = {crew.pirates: 1}
    if crew.sailors + crew.pirates == players:  # one is set aside, and it may be a Pirate's
        bags = {crew.pirates: crew.sailors, crew.pirates - 1: crew.pirates}
    crews = [
        (pirates, leader, chance / comb(players - 1, count))
        for count, chance in bags.items()
        for pirates in combinations(may[PIRATE], count)
        for leader in may[LEADER]
        if leader not in pirates and len(no_sailors - {leader, *pirates}) <= crew.cultists
    ]
    weighted: dict[bytes, float] = {}
    for turn, (pirates, leader, weight) in enumerate(crews):
        row = bytearray(players)
        for seat in pirates:
            row[seat] = PIRATE
        row[leader] = LEADER
        if not crew.cultists:
            weighted[bytes(row)] = weight
            continue
        unplaced = [seat for seat in no_sailors if not row[seat]]
        fit = [seat for seat in unplaced or may[CULTIST] if not row[seat] and seat in may[CULTIST]]
        chosen = _some(fit, MOST // len(crews), turn)
        for seat in chosen:
            weighted[_following(bytes(row), seat)] = weight * len(fit) / len(chosen)
    return Worlds.of(weighted)
