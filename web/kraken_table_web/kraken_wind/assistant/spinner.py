"""The real spinner: which number is on which side, and where its arrow points."""

from collections.abc import Callable, Container
from dataclasses import dataclass
from functools import partial

from htpy import Node, button, div, span

from kraken_table.kraken_wind.assistant.actions import Number
from kraken_table.kraken_wind.assistant.chart import Chart
from kraken_table.kraken_wind.assistant.game import RULES
from kraken_table.kraken_wind.hexes import PORT, SPINNER, Direction, neighbour
from kraken_table_web.storage.local import Storage
from kraken_table_web.storage.preferences import Remembered
from kraken_table_web.text.language import _
from kraken_table_web.ui.drawing import Ui, art

from ..pieces import on
from ..text import words


@dataclass
class Numbering(Remembered):
    """The same box has the same spinner in its next game."""

    key = RULES.name
    sides: tuple[Direction, ...] = ()


def as_last_time(storage: Storage, now: Chart) -> list[Number]:
    """What to report, unless somebody has numbered this game's spinner already."""
    kept = Numbering.recall(storage).sides
    if now.spinner != SPINNER or kept == now.sides:
        return []
    return [Number(face, way) for face, way in zip(SPINNER, kept, strict=False)]


def spinner(ui: Ui, now: Chart, touch: Callable[[Direction], None], marked: Container[int]) -> Node:
    """Each side is a button, and lies where that direction does on the chart."""
    faces = {way: face for face, way in now.spinner.items()}

    def side(way: Direction) -> Node:
        # Translators: {way} is a compass point, not inflected. {face} is a die’s number.
        label = _("The {way} side shows {face}").format(
            way=words.compass_point(way), face=faces[way]
        )
        return button(
            ".wind-at.wind-tile.wind-side",
            ui.tap(f"side-{way}", partial(touch, way)),
            on(neighbour(PORT, way) or PORT),
            aria_label=label,
            aria_pressed=str(faces[way] in marked).lower(),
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
