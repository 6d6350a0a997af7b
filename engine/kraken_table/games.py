"""The games that the engine knows."""

from collections.abc import Mapping
from typing import Any

from .core.errors import BadOptions
from .core.rules import Rules
from .feed_the_kraken.assistant.game import RULES as FEED_THE_KRAKEN_ASSISTANT
from .feed_the_kraken.game import RULES as FEED_THE_KRAKEN
from .kraken_wind.assistant.game import RULES as KRAKEN_WIND_ASSISTANT
from .kraken_wind.game import RULES as KRAKEN_WIND

GAMES: dict[str, Rules[Any]] = {}
WHOLE_GAMES: dict[str, Rules[Any]] = {}  # not the assistants, which do part of a game
RULES_VERSIONS: dict[str, int] = {}


def register(rules: Rules[Any], *, assistant: bool = False) -> None:
    GAMES[rules.name], RULES_VERSIONS[rules.name] = rules, rules.version
    if not assistant:
        WHOLE_GAMES[rules.name] = rules


register(FEED_THE_KRAKEN)
register(KRAKEN_WIND)
register(FEED_THE_KRAKEN_ASSISTANT, assistant=True)
register(KRAKEN_WIND_ASSISTANT, assistant=True)


def rules_named(game: str, among: Mapping[str, Rules[Any]] = WHOLE_GAMES) -> Rules[Any]:
    name = "-".join(str(game).lower().split())
    if name not in among:
        raise BadOptions(f"there is no game {game!r}: choose from {', '.join(among)}")
    return among[name]
