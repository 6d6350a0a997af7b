"""A one-phone game moves to another phone: the two pair, and its file crosses the link."""

from htpy import p

from kraken_table.core.codec import MAX_CHARACTERS, dump
from kraken_table.core.ids import PhoneId
from kraken_table.table.events import Event, Whispered
from kraken_table.table.member import Member
from kraken_table.table.wire.mesh import Health
from kraken_table_web.app import App, Screen
from kraken_table_web.play.game_entry import GameEntries
from kraken_table_web.ports.links import LinkPorts
from kraken_table_web.storage.formats import SavedGame
from kraken_table_web.text.language import _
from kraken_table_web.ui.drawing import Page, Sheet, Ui

from ..joining.showing import Inviting
from ..screens.frame import Frame, waiting
from ..screens.pairing_screen import PairingScreen, Purpose
from ..table.client import TableClient
from ..table.connection import Connection
from ..table.storage import TableStorage

_PIECE, _END, _KEPT, _REFUSED = b"game ", b"game-ends", b"game-kept", b"game-refused"
_PIECE_BYTES = 7_000


class Departure(Screen):
    """The game leaves this phone only once the other has stored it."""

    def __init__(
        self, app: App, link_ports: LinkPorts, game_entries: GameEntries, saved: SavedGame
    ) -> None:
        self._app = app
        self._saved = saved
        self._before = app.screen
        self._member = Member.host(link_ports.crypto)
        unkept = TableStorage(app, keeping=False)
        self._connection = Connection(app, link_ports, self._member, unkept, self)
        self._frame = Frame(app, game_entries, self.back, _("Keep it on this phone"))
        told = _("On it, tap “A phone each”, then “Join a table”.")
        purpose = Purpose(Inviting, _("Move the game"), told, self.back)
        self._screen = PairingScreen(self._frame, link_ports, self._connection.links, purpose)
        self._sent_to: PhoneId | None = None

    def open(self) -> None:
        self._screen.open()
        self._connection.tick()

    def back(self) -> None:
        self._hang_up()
        self._app.go(self._before)

    def page(self, ui: Ui) -> Page:
        lobby = self._member.lobby
        quiet = lobby is not None and any(it.health is Health.LOST for it in lobby.phones)
        hint = _("The other phone has gone quiet. If it shows the game, delete this copy.")
        body = waiting(_("The game is on its way…"), quiet and p(".problem")[hint])
        around = self._frame.around(ui, _("Move the game"), self.back, body)
        return Page("moving", "pairing", around)

    def opened(self, link: int) -> None:
        self._screen.pairing.end()
        self._app.go(self)
        self._app.refresh()

    def tick(self) -> None:
        self._screen.tick()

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
                self._app.storage.forget_game(self._saved)
                self._app.go_home()
                told = p[_("The other phone has it now, with its notebooks and PINs.")]
                self._app.open(lambda _ui: Sheet(_("The game has moved"), told))
            elif event.data == _REFUSED:
                self.back()
                why = p[_("The other phone could not keep it. Its screen says why.")]
                self._app.open(lambda _ui: Sheet(_("The game is still here"), why))
        return True

    def _hang_up(self) -> None:
        self._screen.pairing.end()
        self._connection.hang_up()


class Arrival:
    """A phone that joins a table may find that it is being given a game instead."""

    def __init__(self, app: App, client: TableClient) -> None:
        self._app, self._client = app, client
        self._data = b""

    def heard(self, phone: PhoneId, data: bytes) -> None:
        lobby = self._client.member.lobby
        if lobby is None or phone != lobby.dealer or lobby.playing or len(lobby.phones) > 2:
            return
        if data.startswith(_PIECE):
            self._data = (self._data + data.removeprefix(_PIECE))[: MAX_CHARACTERS + 1]
        elif data == _END:
            self._app.spawn(self._take_in(phone, self._data))
            self._data = b""

    async def _take_in(self, phone: PhoneId, data: bytes) -> None:
        client, app = self._client, self._app
        client.connection.gone = True  # the table has done its job, and must move no screen
        app.go_home()
        kept = await app.routes.take_in(app, data)
        await app.storage.flush()
        client.member.whisper(phone, _KEPT if kept and not app.storage.trouble else _REFUSED)
        client.connection.hang_up()
        app.refresh()
