"""The games that the engine knows."""

from collections.abc import Mapping
from typing import Any

from .core.errors import BadOptions
from .core.rules import Rules
from .feed_the_kraken.game import RULES as FEED_THE_KRAKEN
from .kraken_wind.game import RULES as KRAKEN_WIND

GAMES: Mapping[str, Rules[Any]] = {rules.name: rules for rules in (FEED_THE_KRAKEN, KRAKEN_WIND)}


def rules_named(game: str) -> Rules[Any]:
    name = "-".join(str(game).lower().split())
    if name not in GAMES:
        raise BadOptions(f"there is no game {game!r}: choose from {', '.join(GAMES)}")
    return GAMES[name]
