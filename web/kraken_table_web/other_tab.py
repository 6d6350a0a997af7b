"""What a second tab shows. Two that both played would overwrite each other's saves."""

from htpy import div, p

from .app import App, Screen
from .language import _
from .ui import Page, Ui, art
from .widgets import actions, heading


class OtherTab(Screen):
    def __init__(self, app: App) -> None:
        self._app = app

    def back(self) -> None:
        """There is nowhere further back to go."""

    def page(self, ui: Ui) -> Page:
        told = _(
            "Only one tab plays at a time, so that no move is lost. Go back to the other one, or"
            " play here: your games come with you, but linked phones must pair again."
        )
        body = [
            div(".centre")[
                art("lanterns", "lanterns"),
                heading(_("Already open in another tab")),
                p(".purpose")[told],
            ],
            actions(ui.main(_("Play here instead"), self._app.device.take_over)),
        ]
        return Page("other-tab", "aground", body)
