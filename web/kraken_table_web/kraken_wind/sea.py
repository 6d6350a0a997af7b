"""The board as every screen shows it: tiles that answer a tap, and dials in the corners."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from htpy import Node, button, div, span

from kraken_table.kraken_wind.hexes import Direction, Hex
from kraken_table.kraken_wind.pieces import Tile
from kraken_table.kraken_wind.position import Position
from kraken_table.kraken_wind.tentacles import danger
from kraken_table.kraken_wind.turns import barred
from kraken_table_web.language import _, ngettext, plain, worded_once
from kraken_table_web.ui import Attributes, Handler, Ui, art

from . import words
from .board import Course, Marks, board
from .drawn import drawn_once

_danger = lru_cache(maxsize=4)(danger)  # the same all round


def sea(
    ui: Ui,
    now: Position,
    names: Sequence[str],
    marks: Marks,
    *,
    explain: Callable[[str], None],
    sail: Callable[[Hex], None] | None = None,
    corner: Node = None,
) -> Node:
    """A tile that cannot be sailed to says what it is, and why not."""
    faces, closed = _danger(now.tentacles), barred(now)
    moored: dict[Hex, tuple[str, ...]] = {}
    for name, ship in zip(names, now.ships, strict=True):
        moored[ship.at] = (*moored.get(ship.at, ()), name)
    helm = now.ships[now.turn.seat].at if sail and now.turn else None
    shut = _("You cannot enter.")
    far = (
        _("Sail one lit tile at a time.")
        if now.turn and now.turn.actions
        else _("No actions left.")
    )

    def control(at: Hex) -> Attributes:
        course = marks.courses.get(at) if sail else None
        ships, tentacle = moored.get(at, ()), at in now.tentacles
        told, label = _told(at, now.tiles[at], ships, faces[at], course, tentacle=tentacle)
        if course and sail:
            return {**ui.tap(f"sail-{at}", partial(sail, at)), "aria-label": label}
        answer = [told] if helm in (None, at) else [told, shut if at in closed else far]
        tap = ui.tap(f"tile-{at}", lambda: explain(words.sentences(answer)))
        return {**tap, "aria-label": label, "tabindex": "-1"}  # Tab visits only those that act

    return div(".sea.wind-sea")[
        board(now, marks, control), vane(now.wind), die(now.round, now.die), _goods(now), corner
    ]


@worded_once
def _told(
    at: Hex,
    tile: Tile,
    moored: tuple[str, ...],
    faces: int,
    course: Course | None,
    *,
    tentacle: bool,
) -> tuple[str, str]:
    """What a tap on the tile says, and its label."""
    told = words.sentences(words.describe(tile, moored, faces, tentacle=tentacle))
    if course:
        order = _("Sail {way}, free.") if course.free else _("Sail {way}.")
        return told, f"{order.format(way=words.bearing(course.way))} {plain(told)}"
    return told, f"{words.place(at)} {plain(told)}"


@drawn_once
def vane(wind: Direction) -> Node:
    label = _("The wind blows {way}").format(way=words.bearing(wind))
    return div(".wind-corner.wind-vane", role="img", aria_label=label, data_way=wind)[
        span(".wind-dial")[art("wind-dial", "wind-fill"), art("wind-vane", "wind-fill")], _("Wind")
    ]


@drawn_once
def die(number: int, face: int | None) -> Node:
    if face is None:
        return None
    label = _("The Kraken rolled a {face}").format(face=face)
    return div(".wind-corner.wind-die", id=f"wind-die-{number}", role="img", aria_label=label)[
        art(f"wind-die-{face}", ""), _("Kraken")
    ]


def lookout(ui: Ui, toggle: Handler, *, on: bool) -> Node:
    """The switch for the odds of a hit."""
    return button(
        ".wind-corner.wind-lookout", ui.tap("danger", toggle), aria_pressed=str(on).lower()
    )[art("wind-peril"), _("Danger")]


def _goods(now: Position) -> Node:
    if now.tiles.stock:
        count = now.tiles.stock
        text = ngettext("good left", "goods left", count)
    else:
        count = now.last_round - now.round
        text = ngettext("more round", "more rounds", count)
    states = {"wind-last-call": not now.tiles.stock}
    return div(class_=["wind-corner wind-supply", states])[span(".wind-figure")[count], " ", text]
