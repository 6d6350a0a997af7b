"""The board as every screen shows it: tiles that answer a tap, and dials in the corners."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import TypeAlias

from htpy import Node, button, div, span
from markupsafe import Markup

from kraken_table.kraken_wind.ending import LAST_CALL_ROUNDS
from kraken_table.kraken_wind.hexes import Direction, Hex
from kraken_table.kraken_wind.pieces import Tile
from kraken_table.kraken_wind.position import Position
from kraken_table.kraken_wind.tentacles import danger
from kraken_table.kraken_wind.turns import barred
from kraken_table_web.text.language import (
    _,
    ngettext,
    pgettext,
    plain,
    prose,
    say,
    titled,
    worded_once,
)
from kraken_table_web.ui.drawing import Attributes, Ui, art
from kraken_table_web.ui.markup import drawn_once

from .board import Course, Marks, board
from .routes import Route
from .text import words

Explain: TypeAlias = Callable[[str], None]

_danger = lru_cache(maxsize=4)(danger)  # the same all round


def sea(
    ui: Ui,
    now: Position,
    names: Sequence[str],
    marks: Marks,
    *,
    explain: Explain,
    sail: Callable[[Hex], None] | None = None,
    plot: Callable[[Route], None] | None = None,
    over: Node = None,
) -> Node:
    """A tile that cannot be sailed to says what it is, and why not."""
    faces, closed = _danger(now.tentacles), barred(now)
    moored: dict[Hex, tuple[str, ...]] = {}
    for name, ship in zip(names, now.ships, strict=True):
        moored[ship.at] = (*moored.get(ship.at, ()), name)
    start = now.ships[now.turn.seat].at if sail and now.turn else None
    shut = _("You cannot enter.")
    may_sail = now.turn and now.turn.actions
    far = _("It is too far for this turn.") if may_sail else _("No actions left.")

    def control(at: Hex) -> Attributes:
        course = marks.courses.get(at) if sail else None
        ships, tentacle = moored.get(at, ()), at in now.tentacles
        told, label = _told(at, now.tiles[at], ships, faces[at], course, tentacle=tentacle)
        if course and sail:
            return {**ui.tap(f"sail-{at}", partial(sail, at)), "aria-label": label}
        if plot and at in marks.routes:
            tap = ui.tap(f"tile-{at}", partial(plot, marks.routes[at]))
        else:
            answer = [told] if start in (None, at) else [told, shut if at in closed else far]
            tap = ui.tap(f"tile-{at}", lambda: explain(prose(*answer)))
        return {**tap, "aria-label": label, "tabindex": "-1"}  # Tab visits only those that act

    dials = vane(now.wind), die(now.round, now.die), _goods(now), _whole_chart()
    return div(".sea.wind-sea.wind-zooms")[board(now, marks, control), dials, over]


@drawn_once
def _whole_chart() -> Node:
    """glue/zoom.js shows it and answers it."""
    return button(".wind-corner.wind-lookout.wind-unzoom", type="button")[
        art("wind-unzoom"), _("Zoom out")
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
    told = prose(*words.describe(tile, moored, faces, tentacle=tentacle))
    if course:
        order = _("Sail {way}, free.") if course.free else _("Sail {way}.")
        return told, prose(order.format(way=words.bearing(course.way)), plain(told))
    return told, titled(words.place(at), plain(told))


@drawn_once
def vane(wind: Direction) -> Node:
    label = _("The wind blows {way}").format(way=words.bearing(wind))
    return div(".wind-corner.wind-vane", role="img", aria_label=label, data_way=wind)[
        span(".wind-dial")[art("wind-dial", "wind-fill"), art("wind-vane", "wind-fill")],
        pgettext("on the chart", "Wind"),
    ]


@drawn_once
def die(number: int, face: int | None) -> Node:
    if face is None:
        return None
    label = _("The Kraken rolled a {face}").format(face=face)
    return div(".wind-corner.wind-die", id=f"wind-die-{number}", role="img", aria_label=label)[
        art(f"wind-die-{face}", "wind-thrown"), pgettext("on the chart", "Kraken")
    ]


def _goods(now: Position) -> Node:
    rounds = now.last_round - now.round
    closing = not now.tiles.stock and rounds <= LAST_CALL_ROUNDS
    if closing:
        # Translators: In a corner of the chart. The number is drawn large, and should come first.
        count, text = rounds, ngettext("{count} more round", "{count} more rounds", rounds)
    elif count := now.tiles.stock:
        # Translators: In a corner of the chart. The number is drawn large, and should come first.
        text = ngettext("{count} good left", "{count} goods left", count)
    else:  # a table that plays without last call
        count = sum(len(ship.cargo) for ship in now.ships)
        # Translators: In a corner of the chart. The number is drawn large, and should come first.
        text = ngettext("{count} good unsold", "{count} goods unsold", count)
    states = {"wind-last-call": closing}
    figure = Markup(span(".wind-figure")[count])
    return div(class_=["wind-corner wind-supply", states])[say(text, count=figure)]
