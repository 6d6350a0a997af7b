"""The poster of a trip: its champion, its table, and the wakes of its games on one chart."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice

from kraken_table.core.errors import BadRecord
from kraken_table_web.app import App
from kraken_table_web.games import GAME_ENTRIES
from kraken_table_web.play.game_entry import GameEntry
from kraken_table_web.play.poster.preview import open_poster
from kraken_table_web.ports.device import StoreError
from kraken_table_web.ports.printer import Award, Figure, Group, Poster, Score
from kraken_table_web.storage.formats import MARKS, SavedGame
from kraken_table_web.storage.standings import Player, Standings
from kraken_table_web.storage.summary import Summary
from kraken_table_web.text.language import _, ngettext

from . import words

_MOST_PEOPLE = 16
_MOST_WAKES = 12
_MOST_CARDS = 6
_MOST_HOLDERS = 2


def open_trip_poster(app: App, name: str, standings: Standings) -> None:
    """Somebody must be in the standings."""
    stem = "-".join(["trip", *re.findall(r"\w+", name.lower())])
    open_poster(app, partial(_compose, app, name, standings), f"{stem}.png")


async def _compose(app: App, name: str, standings: Standings) -> Poster:
    games = [it for it in standings.games if not it.is_solo]
    people, champions = standings.people, standings.champions
    seated = [it.name for it in (*people, *standings.bots, *standings.alone)]
    faces = dict(zip(people, app.faces.of(seated), strict=False))  # as on the logbook's screen

    def figure(player: Player) -> Figure:
        record = ngettext("Won {won} of {count} game", "Won {won} of {count} games", player.played)
        place = 1 + sum(other.rank < player.rank for other in people)
        note = record.format(won=player.won, count=player.played)
        return Figure(player.name, faces[player], note, rank=str(place))

    shown, left_out = people[:_MOST_PEOPLE], len(people[_MOST_PEOPLE:])
    more = ngettext("and {count} more", "and {count} more", left_out).format(count=left_out)
    chart, wakes = await _chart(app, games)
    legend = ngettext("The chart of one game", "The wakes of {count} games", wakes)
    return Poster(
        scene="hero",
        title=name,
        line="",
        facts=[words.games(len(games))],
        dates=(games[0].saved_at, games[-1].saved_at),
        winners=Group(
            ngettext("Champion", "Champions", len(champions)),
            [figure(it) for it in shown if it in champions],
        ),
        others=Group(
            _("In their wake") if champions else _("The crew"),
            [figure(it) for it in shown if it not in champions],
            more if left_out else "",
        ),
        chart=chart,
        legend=legend.format(count=wakes),
        scores_title=_("Wins by side"),
        scores=[
            Score(words.side(standings.game_of[side], side), won, side, f"chart-{side}")
            for side, won in standings.sides.most_common()
            if side in MARKS  # another phone may know of more
        ],
        awards=[
            Award(title, reason, [*map(figure, holders)])
            for title, reason, holders in islice(_honours(standings), _MOST_CARDS)
        ],
    )


def _honours(standings: Standings) -> Iterator[tuple[str, str, Sequence[Player]]]:
    """The best pair, and then each award's most frequent holder, unless too many are level."""
    people, pairs = standings.people, standings.pairs
    if pairs and (won := pairs[0][2]) > max((it[2] for it in pairs[1:2]), default=1):
        yield _("Wins together"), words.games(won), pairs[0][:2]
    most = {kind: max(it.awards[kind] for it in people) for one in people for kind in one.awards}
    for kind in sorted(most, key=lambda it: (-most[it], it)):
        holders = [it for it in people if it.awards[kind] == most[kind]]
        if len(holders) <= _MOST_HOLDERS:
            times = ngettext("In one game", "In {count} games", most[kind]).format(count=most[kind])
            yield words.award(standings.game_of[kind], kind), times, holders


async def _chart(app: App, games: Sequence[Summary]) -> tuple[str, int]:
    """Of the game that was played most. A result that came from another phone has no wake."""
    storage = app.storage
    here = {it.deal: id_ for id_, it in storage.book.rows().items() if id_ in storage.history}
    latest = [it for it in reversed(games) if it.deal in here and it.game in GAME_ENTRIES]
    for game, _count in Counter(it.game for it in latest).most_common():
        records = []
        for id_ in [here[it.deal] for it in latest if it.game == game][:_MOST_WAKES]:
            with suppress(BadRecord, StoreError):  # the standings need no record
                records.append(await storage.glance(id_))
        entry = GAME_ENTRIES[game]
        chart, wakes = entry.wakes(_endings(entry, records))
        if wakes:
            return chart, wakes
    return "", 0


def _endings(entry: GameEntry, records: Sequence[SavedGame]) -> Iterator[object]:
    for saved in records:
        if saved.over:  # its winners count while its seats are still face down
            with suppress(BadRecord):
                yield entry.ending(saved).view
