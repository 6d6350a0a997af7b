"""A game leaves the phone as a file."""

from functools import partial

from htpy import Node, p

from kraken_table.core.codec import dump

from .app import App
from .language import _
from .stored import SavedGame
from .ui import Sheet, Ui, art
from .widgets import row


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
    how = p[_("On another phone, choose “Open a game file” on the home screen.")]
    if saved.over:
        return Sheet(title, how, ui.main(label, export))
    warning = _(
        "This game is not over, and the file holds all its secrets: every role, every PIN and"
        " every card or roll to come. Whoever reads it can cheat."
    )
    body = [p(".caution")[art("warning"), warning], how]
    return Sheet(title, body, ui.hold("sure", label, export, "brass"))
