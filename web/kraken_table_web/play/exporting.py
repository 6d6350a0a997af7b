"""A game leaves the phone as a file."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from htpy import Node, p

from kraken_table.core.codec import dump
from kraken_table_web.app import App
from kraken_table_web.storage.formats import SavedGame
from kraken_table_web.text.language import _
from kraken_table_web.ui.drawing import Sheet, Ui, art
from kraken_table_web.ui.widgets import row


def export_row(ui: Ui, app: App, saved: SavedGame) -> Node:
    """For a menu."""
    label = _("Save as a file")
    return row(ui, "export", "install", label, partial(app.open, partial(_offer, app, saved)))


def _offer(app: App, saved: SavedGame, ui: Ui) -> Sheet:
    def export() -> None:
        name = f"{saved.table.terms.game}-{saved.id[:8]}.json"
        app.device.save_file(name, saved.signed or dump(saved))
        app.close()
        app.toast(_("Saved to this phone’s downloads."))

    title, label = _("Save as a file"), _("Save the file")
    how = p[_("On another phone, choose “Saved games”, then “Open a game file”.")]
    warning = saved.winners is None and app.routes.file_warning(saved)
    if not warning:
        return Sheet(title, how, ui.main(label, export))
    body = [p(".caution")[art("warning"), warning], how]
    return Sheet(title, body, ui.hold("sure", label, export, "brass"))


def warn_of_roles(options: Mapping[str, Any]) -> str | None:
    if not options.get("keeper", True):  # the secrets are all on the real table
        return None
    return _(
        "This game is not over, and the file holds all its secrets: every role, every PIN and"
        " every card or roll to come. Whoever reads it can cheat."
    )


def warn_of_rolls(_options: Mapping[str, Any]) -> str:
    return _(
        "This game is not over, and the file holds every roll to come. Whoever reads it can cheat."
    )
