"""The real spinner: which number is on which side, and where its arrow points."""

from collections.abc import Callable
from functools import partial

from htpy import Node, button, div, span

from kraken_table.kraken_wind.assistant.actions import Number
from kraken_table.kraken_wind.assistant.chart import Chart
from kraken_table.kraken_wind.assistant.game import RULES
from kraken_table.kraken_wind.hexes import PORT, SPINNER, Direction, neighbour
from kraken_table_web.language import _
from kraken_table_web.shelf import Shelf
from kraken_table_web.ui import Ui, art

from .. import words
from ..pieces import on


def remember(shelf: Shelf, now: Chart) -> None:
    """The same box has the same spinner in its next game."""
    if shelf.crew.choices.get(RULES.name) != (kept := {"sides": [*now.sides]}):
        shelf.crew.choices[RULES.name] = kept
        shelf.keep_crew()


def as_last_time(shelf: Shelf, now: Chart) -> list[Number]:
    """What to report, unless somebody has numbered this game's spinner already."""
    kept = shelf.crew.choices.get(RULES.name, {}).get("sides")
    if now.spinner != SPINNER or not isinstance(kept, list) or kept == [*now.sides]:
        return []
    placed = zip(SPINNER, kept, strict=False)
    return [Number(face, way) for face, side in placed for way in Direction if way == side]


def spinner(
    ui: Ui, now: Chart, touch: Callable[[Direction], None], marked: Callable[[int], bool]
) -> Node:
    """Each side is a button, and lies where that direction does on the chart."""
    faces = {way: face for face, way in now.spinner.items()}

    def side(way: Direction) -> Node:
        label = _("The {way} side shows {face}").format(way=words.bearing(way), face=faces[way])
        return button(
            ".wind-at.wind-tile.wind-side",
            ui.tap(f"side-{way}", partial(touch, way)),
            on(neighbour(PORT, way) or PORT),
            aria_label=label,
            aria_pressed=str(marked(faces[way])).lower(),
        )[art("wind-hex", "wind-fill wind-rim"), span[faces[way]]]

    arrow = _("The wind blows {way}").format(way=words.bearing(now.wind))
    return div(".sea.wind-sea")[
        div(".wind-board.wind-spinner", data_way=now.wind)[
            span(".wind-at", role="img", aria_label=arrow, data_way=now.wind)[
                span(".wind-dial")[art("wind-dial", "wind-fill"), art("wind-vane", "wind-fill")]
            ],
            map(side, Direction),
        ]
    ]
