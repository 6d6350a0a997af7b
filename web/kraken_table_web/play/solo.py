"""What Solo does in any game: whom it seats, and which saved game the new one replaces."""

from collections.abc import Callable, Mapping
from typing import Any

from htpy import Node, label, span
from htpy import input as input_

from kraken_table.core.rules import Rules
from kraken_table.table.local.journal import Played
from kraken_table_web.app import App
from kraken_table_web.storage.formats import SavedGame
from kraken_table_web.storage.local import Storage
from kraken_table_web.text import names
from kraken_table_web.text.bots import free_name
from kraken_table_web.text.language import _
from kraken_table_web.ui.drawing import Ui
from kraken_table_web.ui.gestures import Control

from .session import SOLO, deal

_KEY = "solo"  # among the crew's choices
_FORMER_KEY = "feed-the-kraken/solo"  # from when only that game asked for a name


def own_name(app: App) -> str:
    """It is never a crew's: whoever is first in one need not own the phone."""
    choices = app.storage.crew.choices
    name = choices.get(_KEY, choices.get(_FORMER_KEY, {})).get("name")
    return names.tidy(name)[: names.MAX_NAME] if isinstance(name, str) else ""


def keep_own_name(app: App, typed: str) -> None:
    app.storage.crew.choices[_KEY] = {"name": typed}
    app.storage.keep_crew()


def _called(typed: str) -> str:
    # Translators: A lone player’s name, unless they type one. It must suit anybody.
    return names.tidy(names.tidy(typed)[: names.MAX_NAME]) or _("Matey")


def name_field(ui: Ui, typed: str, change: Callable[[str], None]) -> Node:
    def take(text: str) -> str:
        change(text)
        return text

    return label(".own-name")[
        span[_("Your name")],
        input_(
            ui.control("name", Control(typed=take)),
            value=typed,
            placeholder=_called(""),
            maxlength=str(names.MAX_NAME),
            dir="auto",
            autocomplete="off",
            translate="no",
        ),
    ]


def deal_solo(
    app: App, rules: Rules[Any], level: str, players: int, options: Mapping[str, Any]
) -> SavedGame:
    crew = [_called(own_name(app))]
    while len(crew) < players:
        crew.append(free_name(crew))
    return deal(rules, crew, options, {SOLO: True}, ["", *[level] * (players - 1)])


def keep_solo(storage: Storage, saved: SavedGame) -> None:
    """It takes the place of any that was dealt and never begun."""
    for old in unbegun(storage, saved.table.terms.game):
        storage.forget_game(old)
    storage.keep_game(saved)


def unbegun(storage: Storage, game: str) -> list[SavedGame]:
    return [
        saved
        for saved in storage.games.values()
        if saved.table.terms.game == game and saved.preferences.get(SOLO) and not _is_begun(saved)
    ]


def _is_begun(saved: SavedGame) -> bool:
    """Bots may move before the player has done anything."""
    return bool(saved.briefed) or any(
        not isinstance(entry, Played) or any(move.seat == 0 for move in entry.moves)
        for entry in saved.table.journal
    )
