"""Who did most of something, in a finished game."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from kraken_table.core.rules import Seat

_MOST_HOLDERS = 2  # what more share marks nobody out
_MOST_AWARDS = 4


@dataclass(frozen=True, slots=True)
class Award:
    kind: str  # the logbook stores it
    seats: tuple[Seat, ...]
    count: int
    out_of: int = 0


def most(kind: str, deeds: Iterable[Seat]) -> Award:
    """`deeds` names a seat once for each time that it counts."""
    counts = Counter(deeds)
    top = max(counts.values(), default=0)
    return Award(kind, tuple(sorted(seat for seat in counts if counts[seat] == top)), top)


def handed_out(players: int, *awards: Award) -> tuple[Award, ...]:
    """The first few that tell somebody from the rest."""
    limit = min(_MOST_HOLDERS, players - 1)
    return tuple(award for award in awards if 0 < len(award.seats) <= limit)[:_MOST_AWARDS]


def tallied(awards: Iterable[Award]) -> tuple[tuple[str, Seat], ...]:
    return tuple((award.kind, seat) for award in awards for seat in award.seats)
