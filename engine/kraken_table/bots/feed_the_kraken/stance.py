"""What a seat professes to think of the others: what a Sailor in its place could work out.

It comes from the public log alone, so every phone agrees on it, and it gives no side away.
"""

from collections.abc import Iterator, Sequence

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken import events as saw
from kraken_table.feed_the_kraken.actions import Appoint
from kraken_table.feed_the_kraken.pieces import Faction, Team
from kraken_table.feed_the_kraken.views import View

from .mind import mind

_DOUBT = 0.2  # how far below the average somebody must stand to be worth a complaint


def professed(view: View, seat: Seat, moment: int | None = None) -> Sequence[float]:
    """By seat, the chance of being a Sailor: now, or at the `Appointed` at that index."""
    public = mind(view, None)
    worlds = public.worlds if moment is None else public.at_appointments[moment]
    return worlds.sailors_if_one(seat)


def average(chances: Sequence[float]) -> float:
    """Of the others, in what a seat professes."""
    return (sum(chances) - 1) / (len(chances) - 1)


def grievance(view: View, seat: Seat, moment: int) -> Seat | None:
    """Whom the seat would blame for showing guns at the team of the `Appointed` at that index."""
    appointed = view.log[moment]
    assert isinstance(appointed, saw.Appointed)
    chances = professed(view, seat, moment)
    others = [member for member in appointed.team.members if member != seat]
    worst = min(others, key=chances.__getitem__)
    return worst if chances[worst] < average(chances) - _DOUBT else None


def denounced(log: Sequence[saw.Event], seat: Seat) -> set[Seat]:
    """All whom the seat has accused, or named as no Sailor after a search."""
    named = set()
    for event in log:
        if type(event) is saw.Accused and event.by == seat:
            named.add(event.target)
        elif type(event) is saw.Claimed and event.sighting.seat == seat:
            cabin = event.sighting.cabin
            if cabin is not None and event.claim.faction is not Faction.SAILOR:
                named.add(cabin)
    return named


def objections(view: View, seat: Seat, teams: Sequence[Appoint]) -> list[int]:
    """For each team, how far it goes against the captain's words and bids since the last card."""
    log = view.log
    sailed = next((at for at in reversed(range(len(log))) if type(log[at]) is saw.Sailed), 0)
    shunned, risen = denounced(log[sailed:], seat), list(_risings(log, seat))
    blamed = {grievance(view, seat, moment) for moment, _team in risen}
    deposed = [{*team.members[1:]} for _, team in risen]
    deposed += [{*team.members} - {seat} for _, team in risen]

    def count(*posts: Seat | None) -> int:
        officers = {post for post in posts if post is not None}
        return 2 * len(officers & shunned) + len(officers & blamed) + 2 * (officers in deposed)

    return [count(team.lieutenant, team.navigator) for team in teams]


def _risings(log: Sequence[saw.Event], seat: Seat) -> Iterator[tuple[int, Team]]:
    """The appointments since the last card sailed at which the seat has shown guns."""
    rose = False
    for at in reversed(range(len(log))):
        match log[at]:
            case saw.Sailed():
                return
            case saw.Voted(bids) | saw.GunsShown(bids):
                rose |= bool(bids[seat])
            case saw.Appointed(team) if rose:
                rose = False
                yield at, team
