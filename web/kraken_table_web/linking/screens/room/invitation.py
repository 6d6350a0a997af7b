"""A table's online room: the ways in that its phones can show, and whoever is knocking."""

from collections.abc import Callable
from functools import lru_cache, partial

from htpy import Node, div, h2, img, p, span

from kraken_table_web.app import Screen
from kraken_table_web.ports.links import CodeCarrier
from kraken_table_web.text.language import _, pgettext
from kraken_table_web.ui.drawing import Handler, Page, Ui, art
from kraken_table_web.ui.widgets import actions, title_bar

from ...room.room import RoomState
from ...table.state import TableState
from .. import help_sheets, words
from ..code_as_text import copy_sheet
from ..commands import Commands
from ..frame import bad_news
from .rows import spaced


class RoomScreen(Screen):
    def __init__(
        self, state: Callable[[], TableState], do: Commands, carrier: CodeCarrier, done: Handler
    ) -> None:
        self._state, self._do, self._carrier, self._done = state, do, carrier, done
        self._draw = lru_cache(1)(carrier.draw)

    def back(self) -> None:
        self._done()

    def page(self, ui: Ui) -> Page:
        state, do = self._state(), self._do
        room = state.room
        assert room
        by_camera = ui.button("by-camera", _("Pair by camera instead"), do.pairing.invite, "link")
        body = div(".pairing-step")[
            bad_news(room.trouble) if room.trouble else p(".purpose")[_lead(room)],
            _codes(room, self._draw),
            p(".fine.room-news", role="status", data_up=room.is_up)[_news(state, room)],
            state.has_camera and div(".instead")[by_camera],
        ]
        lock = [art("lock"), _("Unlock") if room.locked else pgettext("verb", "Lock")]
        buttons = actions(
            ui.button(
                "share",
                [art("share"), pgettext("verb", "Share")],
                partial(self._share, room.link),
                "tile",
            ),
            ui.button("as-text", [art("copy"), _("As text")], self._as_text(room.link), "tile"),
            state.is_dealer
            and ui.button("lock-room", lock, partial(do.room.lock, not room.locked), "tile"),
            ui.button("done", _("Done"), self._done, "brass"),
        )
        parts = [title_bar(ui, _("Online room"), self.back), body, buttons]
        return Page("room", "pairing", parts, banner=help_sheets.banner(state, do, ui))

    def _share(self, link: str) -> None:
        if not self._carrier.share(link):
            self._as_text(link)()

    def _as_text(self, link: str) -> Handler:
        app, lead = (
            self._do.app,
            _("Whoever opens it gets a seat, so send it only to your friends."),
        )
        return partial(app.open, partial(copy_sheet, app, self._carrier, _("The link"), lead, link))


def _codes(room: RoomState, draw: Callable[[str], str]) -> Node:
    code = img(".qr", id="qr", src=draw(room.link), alt=_("The code to scan"))
    return [
        div(class_=["porthole", {"shut": room.locked}])[code],
        p(".short-code")[
            span(".eyebrow")[_("Short code")],
            span(id="short-code", translate="no")[spaced(room.code)],
        ],
    ]


def way_to_join(state: TableState, draw: Callable[[str], str]) -> Node:
    """For a big screen's lobby."""
    if (room := state.room) and not room.locked:
        how = [_codes(room, draw), p(".purpose")[_("Scan it with any camera.")]]
    else:
        told = _("Get on the same Wi-Fi, and pair with anybody who sits here.")
        how = [art("lanterns", "lanterns"), p(".purpose")[_lead(room) if room else told]]
    return div(".way-to-join")[h2[_("Come aboard")], how]


def _lead(room: RoomState) -> str:
    if room.locked:
        return _("The room is locked. Only phones that have a place can come back.")
    return _("Send the link, or let any camera scan it.")


def _news(state: TableState, room: RoomState) -> Node:
    if room.is_up:
        return words.aboard(state.lobby)
    return None if room.trouble else _("Opening the room…")
