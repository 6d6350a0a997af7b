"""What a seat can say for or against another, the weightiest first, and stay true to its story."""

from collections.abc import Iterator

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken.pieces import Color, Faction

from .record import AGAINST, FOR, Record
from .topics import Point, Topic


def against(record: Record, me: Seat, seat: Seat) -> Iterator[Point]:
    disputes = [set(seats) for it in record.sailings for seats in it.disputes if seat in seats]
    sailings = [it for it in record.sailings if seat in it.team.members]
    colors = [it.color for it in sailings]
    # A course that it helped to steer is no charge against another, unless its own hand says so.
    apart = [it.color for it in sailings if me not in it.team.members]

    def points(facts: dict[Topic, bool]) -> Iterator[Point]:
        return (Point(topic, seat) for topic, holds in facts.items() if holds)

    yield from points(
        {
            Topic.LASH_NO_SAILOR: record.is_unmasked(seat),
            Topic.I_FOUND_FOE: _named(record, me, seat),
            Topic.LIED_OF_ME: _named(record, seat, me) and not record.is_unmasked(me),
            Topic.CONTRADICTS_ME: {me, seat} in disputes,
        }
    )
    for witness, found in _reports(record, me, seat):
        if found is not Faction.SAILOR:
            yield Point(Topic.NAMED, seat, witness)
    last = colors[-1] if sailings and me not in sailings[-1].team.members else None
    yield from points(
        {
            Topic.CONTRADICTED: any(
                all(_believes(record, me, other) for other in seats - {seat, me})
                for seats in disputes
                if seats != {me, seat}
            ),
            Topic.PASSED_NO_BLUE: any(
                it.team.navigator == me and Color.BLUE not in (it.color, *it.hands.get(me, Color))
                for it in sailings
            ),
            Topic.RED_TWICE: apart.count(Color.RED) > 1 + colors.count(Color.BLUE),
            Topic.ACCUSED_ME: (seat, me) in record.accusations and not record.is_unmasked(me),
            Topic.STASH: seat in record.stashed and me not in record.stashed,
            Topic.WENT_RED: last is Color.RED,
            Topic.WENT_YELLOW: last is Color.YELLOW,
        }
    )
    for by, target in dict.fromkeys(record.accusations):
        if target == seat and _believes(record, me, by) and record.stance(by, seat) == AGAINST:
            yield Point(Topic.ACCUSED, seat, by)


def in_favour(record: Record, me: Seat, seat: Seat) -> Iterator[Point]:
    """Only for somebody whom it `may_praise`."""
    colors = [it.color for it in record.sailings if seat in it.team.members]
    if record.cabins.get((me, seat)) is Faction.SAILOR:
        yield Point(Topic.I_FOUND_SAILOR, seat)
    reports = _reports(record, me, seat)
    if (me, seat) not in record.doubted and all(found is Faction.SAILOR for _, found in reports):
        yield from (Point(Topic.VOUCHED, seat, witness) for witness, _ in reports)
    blue = colors[-1:] == [Color.BLUE]
    facts = {
        Topic.LASH_NO_PIRATE: (seat, Faction.PIRATE) in record.lashed,
        Topic.BLUE_TWICE: blue and 2 * colors.count(Color.BLUE) > 1 + len(colors),
        Topic.WENT_BLUE: blue,
    }
    yield from (Point(topic, seat) for topic, holds in facts.items() if holds)


def may_praise(record: Record, me: Seat, seat: Seat) -> bool:
    """Not somebody who must be lying or no Sailor, if this seat's own story is true."""
    return not (
        record.stance(me, seat) == AGAINST
        or record.is_unmasked(seat)
        or _named(record, seat, me)
        or any({me, seat} == set(seats) for it in record.sailings for seats in it.disputes)
    )


def owning(record: Record, me: Seat, seat: Seat, stance: int) -> list[Point]:
    """What it must say before it takes that stance."""
    if record.stance(me, seat) != -stance:
        return []
    if (me, seat) in record.cabins:
        return [Point(Topic.RECANT, seat)]
    return [Point(Topic.RELENT if stance == FOR else Topic.TURN, seat)]


def _named(record: Record, by: Seat, target: Seat) -> bool:
    return record.cabins.get((by, target), Faction.SAILOR) is not Faction.SAILOR


def _believes(record: Record, me: Seat, witness: Seat) -> bool:
    quarrel = (me, witness) in record.doubted or (witness, me) in record.accusations
    return witness != me and not quarrel and may_praise(record, me, witness)


def _reports(record: Record, me: Seat, seat: Seat) -> list[tuple[Seat, Faction]]:
    """What others say of that cabin, which is nothing to somebody who has seen it."""
    claims = record.cabins.items() if (me, seat) not in record.searches else ()
    return [(by, it) for (by, target), it in claims if target == seat and _believes(record, me, by)]
