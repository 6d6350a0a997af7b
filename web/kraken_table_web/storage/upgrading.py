"""Games that an older version stored before their result counted."""

from contextlib import suppress
from typing import Any

from kraken_table.core.errors import BadRecord
from kraken_table.core.referee import Referee
from kraken_table.games import GAMES, WHOLE_GAMES
from kraken_table.table.local.game_runner import GameRunner

from .formats import SavedGame
from .local import Storage


def upgrade(storage: Storage) -> None:
    """Only in the tab that plays. Each game is stored again, so that it is replayed only once."""
    for saved in storage.outdated:
        if rules := GAMES.get(saved.table.terms.game):
            with suppress(BadRecord):  # it stays as it is, and says why when it is opened
                find_result(saved, GameRunner(rules, saved.table).referee)
                storage.keep_game(saved)
    storage.keep_history()


def find_result(saved: SavedGame, referee: Referee[Any]) -> None:
    """Version 1 had no winners until every seat was turned over."""
    if referee.outcome and saved.winners is None:
        # Beside a real board the table has told the app, and a linked game ends on every phone.
        known = referee.rules.name not in WHOLE_GAMES or saved.verified is not None
        if known or saved.seen >= referee.play.moment:
            saved.winners, saved.veiled = referee.outcome.winners, True
