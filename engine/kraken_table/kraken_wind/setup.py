"""Setting up: the options, the tiles, the wind and the first player."""

from collections.abc import Mapping
from itertools import permutations
from typing import Any

from kraken_table.core.chance import Chance
from kraken_table.core.errors import BadOptions
from kraken_table.core.rules import with_defaults

from .events import LaidOut
from .hexes import AXIAL, PORT, SPINNER
from .pieces import Good, Kind, Tile, Tiles

PLAYERS = range(2, 7)
STOCK = 3
EYES = (1, 2)  # of the whirlpools
HEAD_STARTS = (0, 0, 1, 1, 2, 2)  # in turn order
FAIR_START_FROM = 4  # players: where it is worth suggesting

ISLANDS = tuple(Tile(Kind.ISLAND, STOCK, makes, loves) for makes, loves in permutations(Good, 2))
BAG = (
    *ISLANDS,
    *(Tile(Kind.WHIRLPOOL, eyes=eyes) for eyes in EYES),
    *(Tile(Kind.OCEAN),) * 28,
)


def settle_options(players: int, given: Mapping[str, Any]) -> dict[str, Any]:
    if players not in PLAYERS:
        raise BadOptions(f"Kraken Wind takes 2 to 6 players, not {players}")
    options = with_defaults(given, fair_start=False, last_call=True)
    if options["last_call"]:
        del options["last_call"]  # the first rules have it, but not its name
    return options


def roll(purpose: str, chance: Chance) -> int:
    return chance.pick(purpose, tuple(SPINNER))


def draw_tiles(chance: Chance) -> Tiles:
    drawn = iter(chance.shuffled("tiles", BAG))
    return Tiles({at: Tile(Kind.PORT) if at == PORT else next(drawn) for at in AXIAL})


def lay_out(players: int, chance: Chance, *, fair_start: bool) -> LaidOut:
    first = chance.below("first", players)
    banked = (HEAD_STARTS[(seat - first) % players] * fair_start for seat in range(players))
    return LaidOut(draw_tiles(chance), SPINNER[roll("wind", chance)], first, tuple(banked))
