"""A one-phone game moves to another phone: the two pair, and its file crosses the link."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from htpy import p

from kraken_table.core.codec import MAX_CHARACTERS, dump
from kraken_table.table.events import Event, Whispered
from kraken_table.table.member import Member
from kraken_table.table.wire.mesh import Health
from kraken_table_web.app import App, Screen
from kraken_table_web.language import _
from kraken_table_web.stored import SavedGame
from kraken_table_web.ui import Page, Sheet, Ui

from .connection import Connection
from .frame import Box, Frame, waiting
from .pairing import Inviting
from .pairing_screen import PairingScreen, Words
from .ports import Tackle
from .stowage import Stowage

if TYPE_CHECKING:
    from .gathering import Gathering

_PIECE, _END, _KEPT, _REFUSED = b"game ", b"game-ends", b"game-kept", b"game-refused"
_PIECE_BYTES = 7_000


class Departure(Screen):
    """The game leaves this phone only once the other has stored it."""

    def __init__(
        self, app: App, tackle: Tackle, boxes: Mapping[str, Box], saved: SavedGame
    ) -> None:
        self._app = app
        self._saved = saved
        self._before = app.screen
        self._member = Member.host(tackle.crypto)
        self._connection = Connection(app, tackle, self._member, Stowage(app, keeping=False), self)
        self._frame = Frame(app, boxes, self.back, _("Keep it on this phone"))
        self._pairing = Inviting(tackle, self._connection.board, app.refresh)
        words = Words(_("Move the game"), _("On it, tap “A phone each”, then “Join a table”."))
        self._screen = PairingScreen(
            app, self._frame, tackle.courier, self._pairing, words, self.back
        )
        self._sent_to: str | None = None

    def open(self) -> None:
        self._before.cover()
        self._pairing.begin()
        self._app.go(self._screen)
        self._connection.tick()

    def back(self) -> None:
        self._hang_up()
        self._app.go(self._before)

    def page(self, ui: Ui) -> Page:
        lobby = self._member.lobby
        quiet = lobby is not None and any(it.health is Health.LOST for it in lobby.phones)
        hint = _("The other phone has gone quiet. If it shows the game, delete this copy.")
        body = waiting(_("The game is on its way…"), quiet and p(".problem")[hint])
        return Page(
            "moving", "pairing", self._frame.around(ui, _("Move the game"), self.back, body)
        )

    def opened(self, link: int) -> None:
        self._pairing.end()
        self._app.go(self)
        self._app.refresh()

    def tick(self) -> None:
        self._pairing.tick(on_screen=self._app.screen is self._screen)

    def follow(self) -> None:
        lobby = self._member.lobby
        guest = next((it for it in lobby.phones if not it.is_dealer), None) if lobby else None
        if guest and self._sent_to is None:
            self._sent_to, data = guest.id, dump(self._saved).encode()
            for start in range(0, len(data), _PIECE_BYTES):
                self._member.whisper(guest.id, _PIECE + data[start : start + _PIECE_BYTES])
            self._member.whisper(guest.id, _END)
            self._connection.pump()

    def heard(self, event: Event) -> bool:
        if isinstance(event, Whispered) and event.phone == self._sent_to:
            if event.data == _KEPT:
                self._hang_up()
                self._app.shelf.forget_game(self._saved)
                self._app.go_home()
                told = p[_("The other phone has it now, with its notebooks and PINs.")]
                self._app.open(lambda _ui: Sheet(_("The game has moved"), told))
            elif event.data == _REFUSED:
                self.back()
                why = p[_("The other phone could not keep it. Its screen says why.")]
                self._app.open(lambda _ui: Sheet(_("The game is still here"), why))
        return True

    def _hang_up(self) -> None:
        self._pairing.end()
        self._connection.hang_up()


class Arrival:
    """A phone that joins a table may find that it is being given a game instead."""

    def __init__(self, gathering: "Gathering") -> None:
        self._gathering = gathering
        self._data = b""

    def heard(self, phone: str, data: bytes) -> bool:
        lobby = self._gathering.member.lobby
        if lobby is None or phone != lobby.dealer or lobby.playing or len(lobby.phones) > 2:
            return False
        if data.startswith(_PIECE):
            self._data = (self._data + data.removeprefix(_PIECE))[: MAX_CHARACTERS + 1]
        elif data == _END:
            self._gathering.app.spawn(self._take_in(phone, self._data))
            self._data = b""
        return False

    async def _take_in(self, phone: str, data: bytes) -> None:
        gathering, app = self._gathering, self._gathering.app
        gathering.connection.gone = True  # the table has done its job, and must move no screen
        app.go_home()
        kept = await app.take_in(data)
        await app.shelf.flush()
        gathering.member.whisper(phone, _KEPT if kept and not app.shelf.trouble else _REFUSED)
        gathering.connection.hang_up()
        app.refresh()
