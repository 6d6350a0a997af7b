"""Counting the habits by which a table would catch a bot out."""

from collections.abc import Iterator

from kraken_table.bots.feed_the_kraken.disputes import disputes
from kraken_table.bots.feed_the_kraken.stance import denounced
from kraken_table.feed_the_kraken import events as saw
from kraken_table.feed_the_kraken.notes import Converted
from kraken_table.feed_the_kraken.pieces import Faction, Team
from kraken_table.feed_the_kraken.views import View


def chances(end: View) -> Iterator[tuple[str, bool]]:
    """Each time that a habit could have shown in a finished game, and whether it did."""
    converts = {me.seat for me in end.unmasked if Converted in {type(it.note) for it in me.notes}}
    pirates = {me.seat for me in end.unmasked if me.faction is Faction.PIRATE}
    cult = converts | {me.seat for me in end.unmasked if me.chip.faction is Faction.CULT}
    yield (
        "two Pirates' claims are at odds",
        any(len(pirates & {*it}) > 1 for it in disputes(end.log)),
    )
    sailed, team = 0, Team(0, None, None)
    deposed: Team | None = None
    for at, event in enumerate(end.log):
        match event:
            case saw.Sailed():
                jumps = sum(type(it) is saw.Jumped for it in end.log[sailed:at])
                for count in (1, 2, 3):
                    yield f"a navigation has {count} or more jumps", jumps >= count
                sailed, deposed = at, None
            case saw.GunsFound(guns) if any(guns):
                yield "a Cult seat gets the whole stash", any(guns[seat] == 3 for seat in cult)
            case saw.Accused(by, target) if by in pirates:
                yield "a Pirate's accusation is of a Pirate", target in pirates
            case saw.Voted(bids):
                for guns_shown in (it for it in bids if it is not None and not sailed):
                    yield "a gun is shown before the first card", guns_shown > 0
            case saw.CaptainChanged(cause="mutiny"):
                deposed = team
            case saw.Appointed(team):
                officers = set(team.members[1:])
                if named := denounced(end.log[sailed:at], team.captain):
                    yield "a captain appoints whom it has just denounced", bool(named & officers)
                if deposed:
                    same = officers == {*deposed.members[1:]} or {*team.members} == {
                        *deposed.members
                    }
                    yield "a mutineer appoints the same team", same
