"""After a fault of our own: what the player is told, and how the phone stays at its table.

The first fault opens the table afresh, under a sheet that says so. Another before the player has
answered would only repeat for ever, so it parks the phone on FaultScreen. Neither touches a link.
"""

from collections.abc import Callable
from typing import Protocol

from htpy import Node, p

from .ports.device import Display
from .storage.local import Storage
from .text.language import _, pgettext
from .ui.drawing import Page, Screen, Sheet, Ui
from .ui.widgets import dead_end


class Shell(Protocol):
    """As much of the app as it takes to recover."""

    screen: Screen
    storage: Storage

    def go(self, screen: Screen) -> None: ...

    def go_home(self) -> None: ...

    def reopen(self) -> bool: ...

    def open(self, sheet: Callable[[Ui], Sheet]) -> None: ...

    def close(self) -> None: ...

    def attempt(self, work: Callable[[], object]) -> bool: ...


class Faults:
    def __init__(self, app: Shell, display: Display) -> None:
        self._app = app
        self._display = display
        self._unanswered = False

    def met(self, fault: Exception) -> None:
        app, kind = self._app, type(fault).__name__  # its message might hold a secret
        self._display.report(fault)
        if self._unanswered:
            app.go(FaultScreen(app, kind))
        else:
            self._unanswered = True
            app.attempt(app.reopen)
            if not isinstance(app.screen, FaultScreen):
                app.open(lambda ui: _sheet(app, kind, ui))
        # Only the store forgets the open game, so that the next start does not meet the same fault.
        settings = app.storage.settings
        if open_game := settings.open_game:
            app.storage.keep_open_game(None)
            settings.open_game = open_game

    def answered(self) -> None:
        """The player has done something, so a further fault is no loop."""
        if self._unanswered and self._app.storage.settings.open_game:
            self._app.storage.keep_settings()
        self._unanswered = False


class FaultScreen(Screen):
    def __init__(self, app: Shell, kind: str) -> None:
        self._app = app
        self._kind = kind

    def back(self) -> None:
        if not self._app.reopen():
            self._app.go_home()

    def page(self, ui: Ui) -> Page:
        app = self._app
        # Translators: A button that leads to the home screen.
        ways = _ways_on(app, ui, self.back) or ui.main(_("Home"), app.go_home)
        return dead_end("fault", "seal", _("Run aground"), _told(app, self._kind), ways)


def _sheet(app: Shell, kind: str, ui: Ui) -> Sheet:
    return Sheet(_("Run aground"), p[_told(app, kind)], _ways_on(app, ui, app.close))


def _told(app: Shell, kind: str) -> str:
    open_game = app.storage.settings.open_game
    if open_game and open_game not in app.storage.games:
        told = _(
            "The app met a fault ({kind}). This phone is still at the table. Going home keeps"
            " its place, but it must then pair again."
        )
    else:
        # Translators: {kind} is an error’s English name.
        told = _("The app met a fault ({kind}). Your games are kept as they were last saved.")
    return told.format(kind=kind)


def _ways_on(app: Shell, ui: Ui, carry_on: Callable[[], None]) -> Node:
    if not app.storage.settings.open_game:
        return None
    return [
        ui.button("leave", _("Home"), app.go_home, "narrow"),
        ui.main(pgettext("button", "Carry on"), carry_on),
    ]
