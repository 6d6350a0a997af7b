"""The real board as the assistant draws it, and the sheet that puts one tile right."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import lru_cache, partial
from typing import TypeAlias

from htpy import Node, button, div, h3, p, span

from kraken_table.kraken_wind.assistant.actions import Island, Ocean, Report, Tentacle, Whirlpool
from kraken_table.kraken_wind.assistant.chart import Chart
from kraken_table.kraken_wind.hexes import PORT, Hex
from kraken_table.kraken_wind.pieces import Good, Kind, Tile, Tiles
from kraken_table.kraken_wind.setup import EYES, STOCK
from kraken_table_web.text.language import _, prose, titled
from kraken_table_web.ui.drawing import Attributes, Sheet, Ui
from kraken_table_web.ui.widgets import option, pressed

from ..board import Marks, board, face
from ..sea import die, vane
from ..text import goods, words

Tell: TypeAlias = Callable[[Report], None]


def chart(
    ui: Ui, now: Chart, odds: Mapping[Hex, int], touch: Callable[[Hex], None] | None, *corners: Node
) -> Node:
    """Without `touch`, it is a picture."""

    def control(at: Hex) -> Attributes:
        perils = words.perils(odds.get(at, 0), tentacle=at in now.tentacles)
        label = titled(words.place(at), prose(_ground(shown.tiles[at]), *perils))
        return {**ui.tap(f"tile-{at}", lambda: touch and touch(at)), "aria-label": label}

    shown = replace(now, ships=(), tiles=_tokens(now.tiles) if now.round else now.tiles)
    marks = Marks(danger=odds, news=now.news, sides=now.sides)
    drawn = board(shown, marks, control if touch else None)
    return div(".sea.wind-sea")[drawn, vane(now.wind), die(now.round, now.die), corners]


def whirlpools_missing(now: Chart) -> str | None:
    """Every real board has both, and without one the app would raise too few tentacles."""
    missing = len(EYES) - len(now.tiles.whirlpools)
    return {
        1: _("A whirlpool is missing, and tentacles rise there. Tap where it lies."),
        2: _("Both whirlpools are missing, and tentacles rise there. Tap where they lie."),
    }.get(missing)


def tile_sheet(ui: Ui, now: Chart, at: Hex, tell: Tell) -> Sheet:
    title = words.place(at)
    if at == PORT:
        return Sheet(title, p[_("The port is always in the middle, and no tentacle enters it.")])

    def pick(name: str, tile: Tile, report: Report, label: str) -> Node:
        tap = ui.tap(name, partial(tell, report))
        return button(".wind-pick", tap, pressed(tile == now.tiles[at]))[
            span(".wind-sample")[face(tile)],
            span(aria_hidden="true")[label],
            span(".unseen")[_ground(tile)],
        ]

    waters = [pick("ocean", Tile(Kind.OCEAN), Ocean(at), _("Open sea"))]
    for eyes in EYES:
        # Translators: {eyes} is 1 or 2.
        label = _("Whirlpool {eyes}").format(eyes=eyes)
        whirlpool = Tile(Kind.WHIRLPOOL, eyes=eyes)
        waters.append(pick(f"whirlpool-{eyes}", whirlpool, Whirlpool(at, eyes), label))
    islands = (
        pick(
            f"island-{makes}-{loves}",
            Tile(Kind.ISLAND, STOCK, makes, loves),
            Island(at, makes, loves),
            goods.loves(loves),
        )
        for makes in Good
        for loves in Good
    )
    there = at in now.tentacles
    text = _("A tentacle is here"), _("Switch it on or off to match the real board.")
    flip = partial(tell, Tentacle(at, not there))
    body = [
        option(ui, "tentacle", "wind-tentacle", text, flip, on=there, role="switch"),
        div(".picks.wind-picks")[waters],
        h3[_("An island, by its goods and its heart")],
        div(".picks.wind-picks")[islands],
    ]
    return Sheet(title, body)


@lru_cache(maxsize=1)
def _tokens(tiles: Tiles) -> Tiles:
    """Once play begins the app does not count the goods, so one stands for what an island makes."""
    return Tiles({at: replace(tile, stock=min(tile.stock, 1)) for at, tile in tiles.items()})


def _ground(tile: Tile) -> str:
    if tile.makes and tile.loves and tile.stock <= 1:  # as on the chart, with no count
        # Translators: Both are “barrels”, “crates” or “baskets”, which are used only here.
        text = _("An island that makes {wares} and loves {loved}.")
        return text.format(wares=words.ware(tile.makes), loved=words.ware(tile.loves))
    return words.ground(tile)
