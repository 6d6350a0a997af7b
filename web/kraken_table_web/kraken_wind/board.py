"""The chart: 37 tiles, the pieces on them, and what the player at the helm needs to see."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from htpy import Attribute, Node, button, div, span

from kraken_table.kraken_wind import events
from kraken_table.kraken_wind.actions import Sail
from kraken_table.kraken_wind.hexes import SPINNER, Direction, Hex, direction_of
from kraken_table.kraken_wind.pieces import Kind, Tile
from kraken_table.kraken_wind.position import Position, Turn
from kraken_table.kraken_wind.turns import free_step, orders, price
from kraken_table_web.text.language import _, pgettext
from kraken_table_web.ui.drawing import Attributes, art
from kraken_table_web.ui.markup import drawn_once

from . import pieces, plotting
from .pieces import on
from .routes import Route


@dataclass(frozen=True, slots=True)
class Course:
    """A step that the ship can take now."""

    way: Direction
    free: bool


@dataclass(frozen=True, slots=True)
class Marks:
    courses: Mapping[Hex, Course] = field(default_factory=dict)
    danger: Mapping[Hex, int] = field(default_factory=dict)  # faces of the die that would hit
    routes: Mapping[Hex, Route] = field(default_factory=dict)  # to tiles that are further off
    route: Route | None = None  # the one that is plotted
    news: Sequence[events.Event] = ()  # to be acted out
    lee: Hex | None = None  # where the free step would lead, were that tile not closed
    sides: tuple[Direction, ...] = tuple(SPINNER.values())  # where each face sends the tentacles
    advised: Hex | None = None  # the step that a hint suggests
    goal: Hex | None = None  # and the tile that it makes for


def courses(now: Position, turn: Turn) -> dict[Hex, Course]:
    at, free = now.ships[turn.seat].at, free_step(now, turn)
    steps = (order.to for order in orders(now, turn) if isinstance(order, Sail))
    return {to: Course(direction_of(at, to), to == free) for to in steps}


def board(now: Position, marks: Marks, control: Callable[[Hex], Attributes] | None = None) -> Node:
    """With `control`, the tiles are buttons; without, it is a picture."""
    rolled = next((event.face for event in marks.news if isinstance(event, events.Rolled)), None)
    offers = dict(_offers(now))
    taken = {*now.tentacles, *(ship.at for ship in now.ships)}

    def tile(at: Hex, ground: Tile) -> Node:
        return _tile(
            at,
            ground,
            tuple(control(at).items()) if control else (),
            lit=at in marks.courses,
            buyer=at in offers,
            taken=at in taken,
        )

    hits = any(isinstance(event, events.Hit) for event in marks.news)
    islands = tuple(at for at in marks.danger if now.tiles[at].makes)
    arrows = {} if marks.route else marks.courses
    states = {"wind-with-hits": hits, "wind-plotted": marks.route is not None}
    return div(class_=["wind-board", states], data_way=now.wind)[
        div(role=control and "group", aria_label=control and _("The sea"))[
            [tile(at, ground) for at, ground in now.tiles.items()]
        ],
        # A new id replaces the layer, and so plays its animations from the start.
        div(".wind-layer", id=f"wind-trails-{now.round}-{rolled}", aria_hidden="true")[
            _points(marks.sides, rolled),
            pieces.trails(marks.news),
        ],
        # Beneath the pieces, or the outlines would hide the ships at the port's corners.
        div(".wind-layer", aria_hidden="true")[
            (
                _halo(at, free=course.free, advised=at == marks.advised)
                for at, course in marks.courses.items()
            ),
            plotting.course(marks.route) if marks.route else plotting.reach((*marks.routes,)),
        ],
        div(".wind-layer.wind-pieces", id="wind-pieces", aria_hidden="true")[
            pieces.ships(now, marks.news), pieces.tentacles(now, marks.news)
        ],
        div(".wind-layer", aria_hidden="true")[
            plotting.odds((*marks.danger.items(),), islands),
            (_course(at, course, now.tiles[at]) for at, course in arrows.items()),
            marks.lee and _tag(marks.lee, "wind-blocked", pgettext("on the chart", "Blocked")),
            (_tag(at, "wind-offer", f"+{gold}") for at, gold in offers.items()),
            marks.goal
            and span(".wind-at.wind-goal", on(marks.goal))[
                art("wind-hex", "wind-fill wind-halo"), art("wind-flag", "wind-flag")
            ],
        ],
    ]


@drawn_once
def _tile(
    at: Hex,
    tile: Tile,
    control: tuple[tuple[str, Attribute], ...],
    *,
    lit: bool,
    buyer: bool,
    taken: bool,
) -> Node:
    states = {"wind-open": lit, "wind-buyer": buyer, "wind-taken": taken}
    element = button if control else span
    return element(dict(control), on(at), class_=["wind-at wind-tile", states])[
        face(tile), art("wind-hex", "wind-fill wind-rim")
    ]


@drawn_once
def _points(sides: tuple[Direction, ...], rolled: int | None) -> Node:
    return [
        span(class_=["wind-at wind-point", {"wind-rolled": face == rolled}], data_way=way)[face]
        for face, way in zip(SPINNER, sides, strict=True)
    ]


def _offers(now: Position) -> Iterator[tuple[Hex, int]]:
    """Who would buy from the ship whose turn it is, and at what price."""
    if now.turn and (cargo := now.ships[now.turn.seat].cargo):
        for at, tile in now.tiles.items():
            if gold := max(price(tile, good) for good in cargo):
                yield at, gold


@drawn_once
def face(tile: Tile) -> Node:
    if tile.makes and tile.loves:
        # One good, large enough to know by its outline. A bare island keeps its ghost.
        stock = [pieces.good_art(tile.makes), tile.stock > 1 and span[tile.stock]]
        return [
            art("wind-island", "wind-fill"),
            span(class_=["wind-stock", {"wind-bare": not tile.stock}])[stock],
            pieces.heart(tile.loves),
        ]
    if tile.kind is Kind.OCEAN:
        return [art("wind-ocean", "wind-fill"), art("wind-breeze", "wind-breeze")]
    return art(f"wind-whirlpool-{tile.eyes}" if tile.eyes else "wind-port", "wind-fill")


@drawn_once
def _halo(at: Hex, *, free: bool, advised: bool) -> Node:
    states = {"wind-free": free, "wind-advised": advised}
    return span(on(at), class_=["wind-at wind-course", states])[
        art("wind-hex", "wind-fill wind-halo")
    ]


@drawn_once
def _course(at: Hex, course: Course, tile: Tile) -> Node:
    states = {"wind-free": course.free, "wind-aside": tile.kind is not Kind.OCEAN}
    return span(on(at, way=course.way), class_=["wind-at wind-course", states])[
        art("wind-arrow", "wind-heading"),
        # Translators: A step that costs no action. About 7 letters.
        course.free and span[pgettext("on the chart", "Free")],
    ]


@drawn_once
def _tag(at: Hex, look: str, text: str) -> Node:
    return span(on(at), class_=["wind-at", look])[span[text]]
