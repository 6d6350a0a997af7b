"""A game against bots, one tap from the home screen."""

from kraken_table_web.app import App

from .rivals import Rivals
from .screen import embark


def begin(app: App) -> None:
    embark(app, Rivals(app).deal())
