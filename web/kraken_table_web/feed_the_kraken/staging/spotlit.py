"""A spotlight on a game's screen."""

from typing import Any

from htpy import Node

from kraken_table_web.play.table_screen import TableScreen
from kraken_table_web.text.language import _
from kraken_table_web.ui.drawing import Page, Ui

from ..scenes import Spotlit


def spotlit_page(screen: TableScreen[Any, Any], ui: Ui, scene: Spotlit, bar: Node) -> Page:
    if screen.session.is_big_screen:
        button = None
    elif scene.onward:
        button = ui.main(scene.spotlight.label, scene.onward)
    else:
        button = ui.button("nudge", _("Nudge the table"), screen.session.nudge, "quiet")
    return scene.spotlight.page(scene.name, bar, screen.show.skip_button(ui), button)
