"""A phone that is on its way into a room: waiting, knocking, or told why not."""

from dataclasses import dataclass

from htpy import Node, div, h2, p

from kraken_table_web.app import Screen
from kraken_table_web.text.language import _
from kraken_table_web.ui.drawing import Handler, Page, Ui, art

from ...room.approach import Approach, Calling, Knocking
from ...room.room import Room
from ..frame import Frame, bad_news, waiting
from .picture import picture


def looks(approach: Approach) -> object:
    """While this stays the same, so does the screen."""
    return approach, approach.cause, isinstance(approach, Calling) and approach.is_empty


@dataclass(eq=False)
class ApproachScreen(Screen):
    _frame: Frame
    _room: Room
    _type_a_code: Handler

    def back(self) -> None:
        self._frame.leave()

    def page(self, ui: Ui) -> Page:
        approach, centre = self._room.approach, div(".centre")
        body: Node
        buttons: list[Node] = []
        if approach and approach.cause:
            scene, body = "room-stuck", centre[bad_news(approach.cause, "grave")]
            type_a_code = ui.button("type-code", _("Type a code"), self._type_a_code)
            buttons = [type_a_code, ui.main(_("Try again"), approach.retry)]
        elif isinstance(approach, Knocking) and approach.picture:
            told = _("Show it to somebody at the table, or read it out. They then let you in.")
            title = h2[_("Does the table see this picture?")]
            scene, body = (
                "room-knocking",
                centre[title, picture(approach.picture), p(".purpose")[told]],
            )
        elif isinstance(approach, Calling) and approach.is_empty:
            told = _(
                "One of you hosts: that phone deals. The others are then seated by themselves."
            )
            title = h2[_("Nobody is hosting yet")]
            scene, body = (
                "room-empty",
                centre[art("lanterns", "lanterns"), title, p(".purpose")[told]],
            )
            buttons = [ui.button("host", _("Host a table"), approach.claim, "brass")]
        elif isinstance(approach, Calling) and approach.has_claimed:
            scene, body = "room-opening", waiting(_("Opening the room…"))
        else:
            scene, body = "room-calling", waiting(_("Looking for the table…"))
        around = self._frame.around(ui, _("Join a room"), self.back, body, *buttons)
        return Page(scene, "pairing", around)
