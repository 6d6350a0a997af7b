"""The bots that each game has, by level."""

from collections.abc import Mapping
from typing import Any

from kraken_table.core.chance import SeededChance
from kraken_table.core.errors import BadOptions
from kraken_table.core.referee import settle_seed
from kraken_table.games import rules_named

from .base import Bot
from .feed_the_kraken.easy import Blind, Easy, Honest, Miser
from .feed_the_kraken.hard import Hard
from .feed_the_kraken.medium import Medium
from .kraken_wind.easy import Blind as BlindTrader
from .kraken_wind.easy import Easy as EasyTrader
from .kraken_wind.hard import Hard as HardTrader
from .kraken_wind.medium import Medium as MediumTrader
from .tempers import PLAIN, Temper, temper_of

LEVELS: Mapping[str, Mapping[str, type[Bot[Any]]]] = {
    "feed-the-kraken": {"blind": Blind, "easy": Easy, "medium": Medium, "hard": Hard},
    "kraken-wind": {
        "blind": BlindTrader,
        "easy": EasyTrader,
        "medium": MediumTrader,
        "hard": HardTrader,
    },
}
# Opponents to measure the levels against. Only `kraken-table simulate` seats them.
SPARRING: Mapping[str, Mapping[str, type[Bot[Any]]]] = {
    "feed-the-kraken": {"erratic": Honest, "miser": Miser},
}


def bot(game: str, level: str = "hard", seed: int | None = None) -> Bot[Any]:
    """A player for any seat of that game, or BadOptions. The seed settles its toss-ups."""
    return _make(LEVELS[rules_named(game).name], level, seed)


def named_bot(game: str, level: str, seed: int, name: str) -> Bot[Any]:
    """Like bot(), with the temper that goes with the name of its seat."""
    return _make(LEVELS[rules_named(game).name], level, seed, temper_of(name))


def contestant(game: str, level: str, seed: int | None = None) -> Bot[Any]:
    """Like bot(), but the level may also be a sparring style."""
    name = rules_named(game).name
    return _make({**LEVELS[name], **SPARRING.get(name, {})}, level, seed)


def _make(
    levels: Mapping[str, type[Bot[Any]]], level: str, seed: int | None, temper: Temper = PLAIN
) -> Bot[Any]:
    name = str(level).strip().lower()
    if name not in levels:
        raise BadOptions(f"there is no level {level!r}: choose from {', '.join(levels)}")
    return levels[name](SeededChance(settle_seed(seed)), temper)
