"""What the players write in the logbook themselves: their trips, and who goes by which name."""

import time
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from kraken_table.core.codec import warm_up
from kraken_table.core.formats import Format
from kraken_table_web.text.names import likeness

from .formats import check_counts, check_names

MARGINS = Format("kraken-table/logbook")


@dataclass(frozen=True, slots=True)
class Trip:
    """A stretch of time. Its games are all that ended in it, on whichever phone."""

    id: str
    name: str
    first: int
    last: int | None  # None while it goes on
    changed: int

    def has(self, when: int) -> bool:
        return self.first <= when and (self.last is None or when <= self.last)

    def is_like(self, other: "Trip") -> bool:
        """Two phones may each have named the same trip."""
        overlaps = self.has(other.first) or other.has(self.first)
        return self.id == other.id or (overlaps and likeness(self.name) == likeness(other.name))

    def check(self) -> None:
        check_names([self.id, self.name])
        check_counts(self.first, self.last or 0, self.changed)


@dataclass(frozen=True, slots=True, order=True)
class Alias:
    changed: int  # the later holds, between phones
    spelt: str
    means: str  # `spelt` again, for somebody who is nobody else

    def check(self) -> None:
        check_names([self.spelt, self.means])
        check_counts(self.changed)


@dataclass(slots=True)
class Margins:
    format: str = MARGINS.name
    version: int = MARGINS.version
    trips: list[Trip] = field(default_factory=list)  # the latest first
    aliases: list[Alias] = field(default_factory=list)

    def check(self) -> None:
        for trip in self.trips:
            trip.check()
        for alias in self.aliases:
            alias.check()

    @property
    def by_spelling(self) -> dict[str, Alias]:
        return {likeness(alias.spelt): alias for alias in self.aliases}

    def put_trip(self, trip: Trip) -> None:
        others = (it for it in self.trips if not it.is_like(trip))
        self.trips = sorted([trip, *others], key=lambda it: -it.first)

    def adopt_trips(self, trips: Iterable[Trip]) -> None:
        for trip in trips:
            if all(it.changed < trip.changed for it in self.trips if it.is_like(trip)):
                self.put_trip(trip)

    def adopt_aliases(self, aliases: Iterable[Alias]) -> bool:
        """Returns whether any was later than the one that is kept."""
        before, kept = self.aliases, self.by_spelling
        for alias in aliases:
            spelling = likeness(alias.spelt)
            kept[spelling] = max(alias, kept.get(spelling, alias))
        self.aliases = [*kept.values()]
        return self.aliases != before

    def call(self, spelt: str, means: str) -> None:
        """Whoever has played as `spelt` is the person called `means`."""
        now = max([int(time.time()), *(alias.changed + 1 for alias in self.aliases)])
        self.adopt_aliases([Alias(now, spelt, means), Alias(now + 1, means, means)])


def trail(aliases: Mapping[str, Alias], name: str) -> list[Alias]:
    """From a name to its person, whose own name is what the last of them means."""
    found: list[Alias] = []
    while (alias := aliases.get(likeness(name))) and alias not in found:
        found.append(alias)
        name = alias.means
    if alias:  # two phones may have merged the same two people the opposite way round
        found.append(max(found[found.index(alias) :]))
    return found


warm_up(Margins)  # at import, so that a snapshot holds its code
