"""The board in plain text, for a terminal. It shows nothing secret."""

from collections.abc import Iterator

from kraken_table.core.rules import Seat

from .maps import Space, spaces
from .pieces import Faction, MapAction
from .views import View

_MARKS: dict[Faction | MapAction | None, str] = {
    Faction.PIRATE: "P",
    Faction.CULT: "K",
    Faction.SAILOR: "S",
    MapAction.CABIN_SEARCH: "c",
    MapAction.FLOGGING: "f",
    MapAction.OFF_WITH_THE_TONGUE: "t",
    MapAction.FEED_THE_KRAKEN: "k",
    None: ".",
}


def as_text(view: View) -> str:
    crew = (f"{seat:2}  {', '.join(_about(view, seat))}" for seat in range(len(view.seats)))
    return "\n".join([f"Round {view.round}: {view.step}", *_chart(view), *crew])


def _chart(view: View) -> Iterator[str]:
    def mark(name: str, space: Space) -> str:
        return "@" if name == view.ship else _MARKS[space.victory or space.action]

    marks = {
        tuple(map(int, name.split(","))): mark(name, space)
        for name, space in spaces(view.journey).items()
    }
    columns, rows = (range(min(axis), max(axis) + 1) for axis in zip(*marks, strict=True))
    for row in reversed(rows):
        yield "   ".join(marks.get((column, row), " ") for column in columns).rstrip()


def _about(view: View, seat: Seat) -> Iterator[str]:
    mate = view.seats[seat]
    yield f"guns {mate.guns}" if mate.aboard else "overboard"
    facts = {
        "captain": seat == view.captain,
        "lieutenant": seat == view.lieutenant,
        "navigator": seat == view.navigator,
        "off duty": mate.off_duty,
        "no tongue": not mate.tongue,
    }
    yield from (fact for fact, holds in facts.items() if holds)
