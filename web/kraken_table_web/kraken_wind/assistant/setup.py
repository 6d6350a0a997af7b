"""The ways in to the assistant. It has no options: the layout is settled on its first page."""

from functools import partial

from kraken_table.kraken_wind.assistant.game import RULES
from kraken_table.kraken_wind.setup import PLAYERS
from kraken_table.table.dealer import Dealer
from kraken_table_web.app import App
from kraken_table_web.crew_screen import CrewScreen
from kraken_table_web.linked_sitting import LinkedSitting
from kraken_table_web.linking.gathering import Gathering
from kraken_table_web.sitting import LocalSitting, deal
from kraken_table_web.stored import SavedGame

from ..reference import open_rules
from .screen import AssistantScreen


def begin(app: App) -> None:
    def start(names: list[str]) -> None:
        saved = deal(RULES, names, {}, {})
        saved.round = 0
        app.shelf.keep_game(saved)
        embark(app, saved)

    app.go(CrewScreen(app, PLAYERS, start, partial(open_rules, app)))


def embark(app: App, saved: SavedGame) -> None:
    app.go(AssistantScreen(LocalSitting(app, Dealer(RULES, saved.table), saved)))


def host(gathering: Gathering) -> None:
    gathering.start(RULES.name, {})


def join(gathering: Gathering) -> None:
    gathering.app.go(AssistantScreen(LinkedSitting(gathering)))
