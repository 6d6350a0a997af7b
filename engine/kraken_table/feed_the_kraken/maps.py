"""The two boards, as graphs: the printed arrows do not follow the compass."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from .pieces import Color, Faction, Journey, MapAction

START = "0,0"


@dataclass(frozen=True, slots=True)
class Space:
    """A hex, whose id is "column,row": west is negative and a row is half a hex north."""

    arrows: Mapping[Color, str]
    action: MapAction | None
    supply: frozenset[Color]  # the arrows that cross the supply line
    victory: Faction | None


@cache
def spaces(journey: Journey) -> Mapping[str, Space]:
    board = json.loads(files(__package__).joinpath("maps.json").read_bytes())[journey]
    return {
        name: Space(
            arrows={color: space[color] for color in Color if color in space},
            action=MapAction(space["action"]) if "action" in space else None,
            supply=frozenset(map(Color, space.get("supply", ()))),
            victory=Faction(space["victory"]) if "victory" in space else None,
        )
        for name, space in board.items()
    }
