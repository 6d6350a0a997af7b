"""Kraken Table's engine. The names here are the public API; every submodule is private."""

from .api import Game, load, new_game, save
from .bots.levels import bot
from .core.codec import to_json
from .core.errors import BadOptions, BadRecord, IllegalAction

__all__ = [
    "BadOptions",
    "BadRecord",
    "Game",
    "IllegalAction",
    "bot",
    "load",
    "new_game",
    "save",
    "to_json",
]
