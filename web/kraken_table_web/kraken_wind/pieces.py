"""Ships, tentacles and their trails. wind-board.css places each one by its data attributes."""

from collections.abc import Iterator, Sequence

from htpy import Element, Node, span

from kraken_table.core.rules import Seat
from kraken_table.kraken_wind import events
from kraken_table.kraken_wind.hexes import AXIAL, PORT, Direction, Hex, direction_of
from kraken_table.kraken_wind.pieces import Good, Kind, Ship
from kraken_table.kraken_wind.position import Position
from kraken_table_web.ui.drawing import Attributes, art
from kraken_table_web.ui.markup import drawn_once
from kraken_table_web.ui.widgets import portrait


def on(at: Hex, *, coming_from: Hex | None = None, way: Direction | None = None) -> Attributes:
    q, r = AXIAL[at]
    from_q, from_r = AXIAL[coming_from] if coming_from else (None, None)
    data = {"q": q, "r": r, "from-q": from_q, "from-r": from_r, "way": way}
    return {f"data-{name}": str(value) for name, value in data.items() if value is not None}


def ship_art(seat: Seat) -> Node:
    return art(f"wind-ship-{seat}", f"wind-ship wind-seat-{seat}")


def crest(seat: Seat, face: str) -> Element:
    """A player's face in a ring of their ship's colour, with the ship beside it."""
    return span(class_=f"wind-crest wind-seat-{seat}")[portrait(face), ship_art(seat)]


def good_art(good: Good) -> Node:
    return art(f"wind-{good}", "wind-good")


def heart(good: Good) -> Element:
    return span(".wind-heart")[art("wind-heart", "wind-fill"), good_art(good)]


def ships(now: Position, news: Sequence[events.Event]) -> Iterator[Node]:
    """Each keeps its id from one drawing to the next, and so glides from tile to tile."""
    hit_at = {event.seat: event.at for event in news if isinstance(event, events.Hit)}
    acting = now.turn.seat if now.turn else None
    for seat, ship in enumerate(now.ships):
        ashore = now.tiles[ship.at].kind is Kind.ISLAND
        yield _vessel(seat, ship, hit_at.get(seat), acting=seat == acting, ashore=ashore)


@drawn_once
def _vessel(seat: Seat, ship: Ship, hit_at: Hex | None, *, acting: bool, ashore: bool) -> Node:
    states = {"wind-acting": acting, "wind-ashore": ashore, "wind-swept": hit_at is not None}
    return span(
        on(ship.at, coming_from=hit_at),
        id=f"wind-ship-{seat}",
        class_=["wind-at wind-vessel", states],
        data_berth=str(seat) if ship.at == PORT else None,
    )[span(".wind-piece")[ship_art(seat), span(".wind-deck")[map(good_art, ship.cargo)]]]


def tentacles(now: Position, news: Sequence[events.Event]) -> Iterator[Node]:
    drifts = {d.end: d for event in news if isinstance(event, events.Drifted) for d in event.drifts}
    way = next((event.direction for event in news if isinstance(event, events.Rolled)), None)
    for number, at in enumerate(now.tentacles):
        drift, motion = drifts.get(at), None
        if drift:
            motion = "stalls" if drift.start == at else "wraps" if drift.wrapped else "drifts"
        elif events.Spawned(at) in news:
            motion = "rises"
        start, ashore = drift.start if drift else None, now.tiles[at].kind is Kind.ISLAND
        yield _tentacle(f"{now.round}-{number}", at, start, way, motion, ashore=ashore)


@drawn_once
def _tentacle(
    key: str, at: Hex, start: Hex | None, way: Direction | None, motion: str | None, *, ashore: bool
) -> Node:
    return span(
        on(at, coming_from=start, way=way),
        id=f"wind-tentacle-{key}",
        class_=["wind-at wind-tentacle", {"wind-ashore": ashore}],
        data_motion=motion,
    )[span(".wind-piece")[art("wind-tentacle", "wind-fill")]]


def trails(news: Sequence[events.Event]) -> Iterator[Node]:
    """What has just happened, left on the chart, so that it can be read with no animation."""
    way = None
    for event in news:
        match event:
            case events.Rolled(direction=direction):
                way = direction
            case events.Drifted(drifts) if way:
                yield (_wake(drift, way) for drift in drifts)
            case events.Hit(at=at):
                yield span(".wind-at.wind-hit", on(at))[art("wind-splash", "wind-fill")]
            case events.Spawned(at):
                yield span(".wind-at.wind-spawn", on(at))[art("wind-hex", "wind-fill")]
            case events.Sailed(seat, start, end):
                yield _arrow(start, direction_of(start, end), f"wind-seat-{seat}")


@drawn_once
def _wake(drift: events.Drift, way: Direction) -> Iterator[Node]:
    if drift.start == drift.end:
        yield span(".wind-at.wind-stop", on(drift.start, way=way))
        return
    yield span(".wind-at.wind-ghost", on(drift.start))[art("wind-tentacle", "wind-fill")]
    yield _arrow(drift.start, way, "wind-wake")
    if drift.wrapped:
        yield span(".wind-at.wind-line", on(drift.end, coming_from=drift.start, way=way))
        yield _arrow(drift.end, way, "wind-wake wind-entering")


@drawn_once
def _arrow(at: Hex, way: Direction, look: str) -> Node:
    return span(on(at, way=way), class_=["wind-at wind-trail", look])[art("wind-arrow", "")]
