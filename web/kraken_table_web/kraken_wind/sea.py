"""The board as every screen shows it: tiles that answer a tap, and dials in the corners."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from htpy import Node, div, span

from kraken_table.kraken_wind.hexes import Hex
from kraken_table.kraken_wind.position import Position
from kraken_table.kraken_wind.tentacles import danger
from kraken_table.kraken_wind.turns import barred
from kraken_table_web.language import _, ngettext, plain
from kraken_table_web.ui import Attributes, Ui, art

from . import words
from .board import Marks, board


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
    faces, closed = danger(now.tentacles), barred(now)

    def facts(at: Hex) -> Iterator[str]:
        yield from words.describe(now, at, names)
        if faces[at]:
            yield _("Next round: {risk}.").format(risk=words.risk(faces[at]))

    def control(at: Hex) -> Attributes:
        course, told = marks.courses.get(at), words.sentences(facts(at))
        if course and sail:
            order = _("Sail {way}, free.") if course.free else _("Sail {way}.")
            label = f"{order.format(way=words.bearing(course.way))} {plain(told)}"
            return {**ui.tap(f"sail-{at}", partial(sail, at)), "aria-label": label}
        if sail and now.turn and at != now.ships[now.turn.seat].at:
            why = _("Sail one lit tile at a time.") if now.turn.actions else _("No actions left.")
            answer = words.sentences([told, _("You cannot enter.") if at in closed else why])
        else:
            answer = told
        label = f"{words.place(at)} {plain(told)}"
        return {**ui.tap(f"tile-{at}", partial(explain, answer)), "aria-label": label}

    return div(".sea.wind-sea")[
        board(now, marks, control), vane(now), _die(now), _goods(now), corner
    ]


def vane(now: Position) -> Node:
    label = _("The wind blows {way}").format(way=words.bearing(now.wind))
    return div(".wind-corner.wind-vane", role="img", aria_label=label, data_way=now.wind)[
        span(".wind-dial")[art("wind-dial", "wind-fill"), art("wind-vane", "wind-fill")], _("Wind")
    ]


def _die(now: Position) -> Node:
    if now.die is None:
        return None
    label = _("The Kraken rolled a {face}").format(face=now.die)
    return div(".wind-corner.wind-die", id=f"wind-die-{now.round}", role="img", aria_label=label)[
        art(f"wind-die-{now.die}", ""), _("Kraken")
    ]


def _goods(now: Position) -> Node:
    if now.tiles.stock:
        count = now.tiles.stock
        text = ngettext("good left", "goods left", count)
    else:
        count = now.last_round - now.round
        text = ngettext("more round", "more rounds", count)
    states = {"wind-last-call": not now.tiles.stock}
    return div(class_=["wind-corner wind-supply", states])[span(".wind-figure")[count], " ", text]
