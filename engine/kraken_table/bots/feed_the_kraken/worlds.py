"""The ways that the crew could be, each with a weight.

A world is a byte for each seat. Whole columns of them go through `bytes.translate` and big-integer
addition, so that weighing a clue runs no Python for any one world.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache, partial
from itertools import accumulate, combinations, compress
from math import comb, prod
from operator import itemgetter
from typing import Self, TypeAlias

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken import notes as told
from kraken_table.feed_the_kraken.pieces import Chip
from kraken_table.feed_the_kraken.setup import CREW_CARDS
from kraken_table.feed_the_kraken.views import Me

# A seat's role in one world. CULTIST is any follower, dealt or converted.
SAILOR, PIRATE, CULTIST, LEADER = ROLES = range(4)
DEALT = {Chip.SAILOR: SAILOR, Chip.PIRATE: PIRATE, Chip.CULTIST: CULTIST, Chip.CULT_LEADER: LEADER}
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

    def __init__(
        self, columns: Sequence[bytes], weights: Sequence[float], clues: Sequence[Clue] = ()
    ) -> None:
        self._columns = columns
        self._before, self._unweighed = weights, clues
        self._sailors: dict[Seat, Sequence[float]] = {}

    @classmethod
    def of(cls, weighted: Mapping[bytes, float]) -> Self:
        rows, players = b"".join(weighted), len(next(iter(weighted)))
        return cls([rows[seat::players] for seat in range(players)], list(weighted.values()))

    def _cases(self, clue: Clue) -> bytes:
        total = 0
        for seat, values in clue.terms:
            total += int.from_bytes(self._columns[seat].translate(_translation(values)))
        return total.to_bytes(len(self._before))

    def given(self, clue: Clue) -> "Worlds":
        return Worlds(self._columns, self._before, (*self._unweighed, clue))

    @property
    def _weights(self) -> Sequence[float]:
        """Clues wait until now, since many in one pass cost half as much as each alone."""
        if self._unweighed:
            # The spare case gets a tuple out of `itemgetter` even for a single world.
            factors = (itemgetter(*self._cases(it), 0)(it.likelihood) for it in self._unweighed)
            self._before = list(map(prod, zip(self._before, *factors, strict=False)))
            self._unweighed = ()
        return self._before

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
    if len(seats) <= (room or 1):
        return seats
    first = int(turn * _GOLDEN % 1 * len(seats))
    return (seats + seats)[first : first + room] if room > 1 else [seats[first]]


def allowed_roles(players: int, me: Me | None) -> tuple[frozenset[int], ...]:
    """The roles that each seat can have been dealt."""
    allowed = [frozenset(ROLES)] * players
    for noted in me.notes if me else ():
        match noted.note:
            case told.Dealt(chip, pirates) if me:
                if pirates:
                    allowed = [frozenset(ROLES) - {PIRATE}] * players
                for seat in (me.seat, *pirates):
                    allowed[seat] = frozenset({DEALT[chip]})
            case told.SawChip(seat, chip):
                allowed[seat] = frozenset({DEALT[chip]})
            case told.Converted(leader):
                allowed[leader] = frozenset({LEADER})
    return tuple(allowed)


@lru_cache(maxsize=128)
def deals(allowed: tuple[frozenset[int], ...]) -> Worlds:
    """Every deal in which each seat has one of the roles allowed it. A Cultist may be sampled."""
    players = len(allowed)
    may = [[seat for seat in range(players) if role in allowed[seat]] for role in ROLES]
    crews = list(_crews(players, may))
    room = MOST // sum(len(leaders) for _, _, leaders, _ in crews)
    has_a_cultist, turn = CREW_CARDS[players].cultists, 0
    rows, weights = bytearray(), list[float]()
    for row, unplaced, leaders, weight in crews:
        free = [seat for seat in may[CULTIST] if not row[seat]]
        for leader in leaders:
            row[leader] = LEADER
            if not has_a_cultist:
                rows += row
                weights.append(weight)
            else:
                fit = _cultists(free, unplaced, leader)
                chosen = _some(fit, room, turn)
                for seat in chosen:
                    row[seat] = CULTIST
                    rows += row
                    row[seat] = SAILOR
                    weights.append(weight * len(fit) / len(chosen))
            row[leader] = SAILOR
            turn += 1
    return Worlds([bytes(rows[seat::players]) for seat in range(players)], weights)


def _crews(
    players: int, may: Sequence[Sequence[Seat]]
) -> Iterator[tuple[bytearray, set[Seat], list[Seat], float]]:
    """For each set of Pirates: its row, who else is no Sailor, who could lead, and its chance."""
    crew, no_sailors = CREW_CARDS[players], set(range(players)) - set(may[SAILOR])
    bags = {crew.pirates: 1}
    if crew.sailors + crew.pirates == players:  # one is set aside, and it may be a Pirate's
        bags = {crew.pirates: crew.sailors, crew.pirates - 1: crew.pirates}
    for count, chance in bags.items():
        for pirates in combinations(may[PIRATE], count):
            row, unplaced = bytearray(players), no_sailors.difference(pirates)
            for seat in pirates:
                row[seat] = PIRATE
            over = len(unplaced) - crew.cultists  # only the Leader can be one too many
            leaders = [seat for seat in may[LEADER] if not row[seat] and over <= (seat in unplaced)]
            yield row, unplaced, leaders, chance / comb(players - 1, count)


def _cultists(free: list[Seat], unplaced: set[Seat], leader: Seat) -> list[Seat]:
    """Who could follow that Leader from the start."""
    if unplaced and (must := unplaced - {leader}):
        return [seat for seat in must if seat in free]
    return [seat for seat in free if seat != leader]
