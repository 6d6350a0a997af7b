"""Kraken Table's engine. The names here are the public API; every submodule is private."""

from .api import Game, load, new_game, save
from .bots.levels import bot
from .core.codec import to_json
from .core.errors import BadOptions, BadRecord, IllegalAction
from .feed_the_kraken.actions import Deed as FeedTheKrakenAction
from .feed_the_kraken.rounds import Victory as FeedTheKrakenOutcome
from .feed_the_kraken.views import View as FeedTheKrakenView
from .kraken_wind.actions import Order as KrakenWindAction
from .kraken_wind.ending import Reckoning as KrakenWindOutcome
from .kraken_wind.game import View as KrakenWindView

__all__ = [
    "BadOptions",
    "BadRecord",
    "FeedTheKrakenAction",
    "FeedTheKrakenOutcome",
    "FeedTheKrakenView",
    "Game",
    "IllegalAction",
    "KrakenWindAction",
    "KrakenWindOutcome",
    "KrakenWindView",
    "bot",
    "load",
    "new_game",
    "save",
    "to_json",
]
