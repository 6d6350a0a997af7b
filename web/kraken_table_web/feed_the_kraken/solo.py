"""A game against the bots, dealt at one tap to suit the last wishes."""

from kraken_table_web.app import App

from .alone.wishes import sit_down
from .voyage import VoyageScreen


def begin(app: App) -> None:
    app.go(VoyageScreen(sit_down(app)))
