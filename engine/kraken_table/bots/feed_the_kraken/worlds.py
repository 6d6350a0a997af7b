"""The ways that the crew could be, each with a weight.

A world is a byte for each seat. Whole columns of them go through `bytes.translate` and big-integer
addition, so that weighing a clue runs no Python for any one world.
"""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import accumulate, combinations, compress
from math import comb
from operator import mul
from typing import Self, TypeAlias, TypeVar

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken.setup import CREW_CARDS

T = TypeVar("T")

# A seat's role in one world. CULTIST is any follower, dealt or converted.
SAILOR, PIRATE, CULTIST, LEADER = ROLES = range(4)
MOST = 1500  # worlds kept: beyond it they are sampled
_GOLDEN = 0.618033988749895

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


_IS = [_translation((0, 1, 0, 0)), _translation((0, 0, 1, 0)), _translation((0, 0, 0, 1))]


class Worlds:
    """Never changed once made, so that seats and games can share them."""

    def __init__(self, columns: Sequence[bytes], weights: Sequence[float]) -> None:
        self._columns = columns
        self._weights = weights

    @classmethod
    def of(cls, weighted: Mapping[bytes, float]) -> Self:
        rows, players = b"".join(weighted), len(next(iter(weighted)))
        return cls([rows[seat::players] for seat in range(players)], list(weighted.values()))

    def given(self, clue: Clue) -> "Worlds":
        total = 0
        for seat, values in clue.terms:
            total += int.from_bytes(self._columns[seat].translate(_translation(values)))
        likelihoods = map(clue.likelihood.__getitem__, total.to_bytes(len(self._weights)))
        return Worlds(self._columns, list(map(mul, self._weights, likelihoods)))

    @cached_property
    def odds(self) -> list[Odds]:
        """By seat, the chance of each role."""
        weights, odds = self._weights, []
        total = sum(weights)
        for column in self._columns:
            rest = [sum(compress(weights, column.translate(role))) / total for role in _IS]
            odds.append((max(0.0, 1 - sum(rest)), *rest))
        return list(odds)

    def converted(self, among: Sequence[Seat], leaders: Container[Seat], sure: bool) -> "Worlds":
        """After a conversion by any of `leaders`. Unless `sure`, it may have had no target."""
        after: defaultdict[bytes, float] = defaultdict(float)
        for row, weight in self._sample(MOST // 2):
            open_ = [seat for seat in among if row[seat] < CULTIST]
            if not open_ or row.index(LEADER) not in leaders:
                after[row] += weight * (1e-6 if sure and row[among[0]] != CULTIST else 1)
                continue
            for seat in open_:
                after[row[:seat] + b"\2" + row[seat + 1 :]] += weight / len(open_)
        return Worlds.of(dict(thinned(list(after.items()), MOST)))

    def _sample(self, most: int) -> Iterable[tuple[bytes, float]]:
        rows, players = bytearray(len(self._weights) * len(self._columns)), len(self._columns)
        for seat, column in enumerate(self._columns):
            rows[seat::players] = column
        flat, total = bytes(rows), sum(self._weights)
        starts = range(0, len(flat), players)
        kept = thinned([pair for pair in zip(starts, self._weights, strict=True) if pair[1]], most)
        return [(flat[start : start + players], weight / total) for start, weight in kept]


def thinned(weighted: list[tuple[T, float]], most: int) -> list[tuple[T, float]]:
    """At most about that many, by stratified sampling that always falls the same way."""
    if len(weighted) <= most:
        return weighted
    step = sum(weight for _, weight in weighted) / most
    kept, strata, due = [], 0, step / 2
    ends = accumulate(weight for _, weight in weighted)
    for (item, _), end in zip(weighted, ends, strict=True):
        before = strata
        while due < end:
            strata += 1
            due = (strata + strata * _GOLDEN % 1) * step  # uneven, or it would fall into a pattern
        if strata > before:
            kept.append((item, (strata - before) * step))
    return kept


@lru_cache(maxsize=128)
def deals(allowed: tuple[frozenset[int], ...]) -> Worlds:
    """Every deal in which each seat has one of the roles allowed it."""
    players = len(allowed)
    crew, seats = CREW_CARDS[players], range(players)
    spare = crew.sailors + crew.pirates + crew.cultists + 1 - players
    # With a bag set aside, it may have been a Pirate's.
    counts = {crew.pirates: crew.sailors if spare else 1}
    if spare:
        counts[crew.pirates - 1] = crew.pirates
    may = [[seat for seat in seats if role in allowed[seat]] for role in ROLES]
    no_sailors = [seat for seat in seats if seat not in may[SAILOR]]
    weighted: dict[bytes, float] = {}
    for count, chance in counts.items():
        for pirates in combinations(may[PIRATE], count):
            row = bytearray(players)
            for seat in pirates:
                row[seat] = PIRATE
            left = {seat for seat in no_sailors if not row[seat]}
            weight = chance / comb(players - 1, count)
            for leader in may[LEADER] if len(left) <= 1 + crew.cultists else ():
                if row[leader]:
                    continue
                row[leader] = LEADER
                if not crew.cultists and left <= {leader}:
                    weighted[bytes(row)] = weight
                for cultist in may[CULTIST] if crew.cultists else ():
                    if not row[cultist] and left <= {leader, cultist}:
                        weighted[bytes(row[:cultist] + b"\2" + row[cultist + 1 :])] = weight
                row[leader] = SAILOR
    return Worlds.of(dict(thinned(list(weighted.items()), 2 * MOST)))
