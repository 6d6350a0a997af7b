"""The games that the engine knows."""

from collections.abc import Mapping
from typing import Any

from .core.errors import BadOptions
from .core.rules import Rules
from .feed_the_kraken.assistant.game import RULES as FEED_THE_KRAKEN_ASSISTANT
from .feed_the_kraken.game import RULES as FEED_THE_KRAKEN
from .kraken_wind.assistant.game import RULES as KRAKEN_WIND_ASSISTANT
from .kraken_wind.game import RULES as KRAKEN_WIND


def _by_name(*games: Rules[Any]) -> Mapping[str, Rules[Any]]:
    return {rules.name: rules for rules in games}


WHOLE_GAMES = _by_name(FEED_THE_KRAKEN, KRAKEN_WIND)
# A table also plays the assistants, which do part of a game beside its real board.
GAMES = _by_name(*WHOLE_GAMES.values(), FEED_THE_KRAKEN_ASSISTANT, KRAKEN_WIND_ASSISTANT)


def rules_named(game: str, among: Mapping[str, Rules[Any]] = WHOLE_GAMES) -> Rules[Any]:
    name = "-".join(str(game).lower().split())
    if name not in among:
        raise BadOptions(f"there is no game {game!r}: choose from {', '.join(among)}")
    return among[name]
