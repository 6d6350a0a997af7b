"""The screens of an online room: to find one, and to show one's own."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from kraken_table.table.room_link import is_link, secret_in
from kraken_table_web.text.language import _
from kraken_table_web.ui.drawing import Handler

from ..net.setbacks import SetbackKind
from ..room import short_code
from ..room.approach import Calling
from ..screens.commands import Commands
from ..screens.frame import Frame
from ..screens.room.approach import ApproachScreen, looks
from ..screens.room.code_entry import RoomCode
from ..screens.room.going_online import GoingOnline, has_agreed
from ..screens.room.invitation import RoomScreen
from ..table.client import TableClient


class Exits(Commands, Protocol):
    def carry_on(self) -> None: ...

    def turn_back(self, cause: SetbackKind) -> None: ...

    def start_again(self, way: Callable[["RoomFlow"], None], *, hosting: bool = False) -> None:
        """As a new phone, since this one may be half-way into a table."""


class RoomFlow:
    def __init__(self, client: TableClient, frame: Frame, exits: Exits) -> None:
        self._app, self._client, self._frame, self._exits = frame.app, client, frame, exits
        self._room, self._ports = client.connection.room, client.link_ports
        self._on_its_way = False
        self._looks: object = None

    # On a phone at the table

    def show(self, secret: bytes | None = None) -> None:
        def show() -> None:
            self._room.open(secret)
            exits.carry_on()
            if not self._room.state():  # another phone deals now
                self._app.toast(_("The table has changed since, so that cannot be asked now."))
            elif secret is None:  # or everybody has the link already
                self._app.go(RoomScreen(self._client.state, exits, carrier, exits.carry_on))

        exits, carrier = self._exits, self._ports.carrier
        exits.carry_on()
        self._once_agreed(show, exits.carry_on)

    def lock(self, locked: bool) -> None:
        self._room.set_lock(locked=locked)

    def decide(self, knock: bytes, let_in: bool) -> None:
        self._app.close()
        self._room.decide(knock, let_in=let_in)

    # On the phone that comes

    def ask_for_code(self, typed: str = "") -> None:
        self._app.go(RoomCode(self._frame, self.use, typed))

    def use(self, text: str) -> None:
        """A link, or a short code that is well formed."""

        def set_out(go: Handler) -> None:
            self._on_its_way = True
            self._app.go(ApproachScreen(self._frame, self._room, type_a_code))
            go()

        typed = "" if is_link(text) else text
        type_a_code = partial(self._exits.start_again, partial(RoomFlow.ask_for_code, typed=typed))
        if typed:
            go = partial(self._room.knock, short_code.tidy(typed))
        elif secret := secret_in(text):
            go = partial(self._room.call, secret)
        else:
            self._exits.turn_back(SetbackKind.DAMAGED_LINK)
            return
        self._app.device.keep_room_link(text)
        self._once_agreed(partial(set_out, go), self._exits.leave)

    # From the table

    def tick(self) -> None:
        if not (approach := self._room.approach):
            return
        if isinstance(approach, Calling) and approach.may_open_it:
            self._exits.start_again(partial(RoomFlow.show, secret=approach.secret), hosting=True)
        elif looks(approach) == self._looks:
            return
        self._looks = looks(approach)
        self._app.refresh()

    def follow(self) -> None:
        """Only once it is at the table."""
        if self._on_its_way:
            self._on_its_way = False
            self._app.device.keep_room_link("")
            self._exits.carry_on()

    def _once_agreed(self, then: Handler, give_up: Handler) -> None:
        ports = self._ports
        if ports.relays is None:
            self._exits.turn_back(SetbackKind.NO_ROOMS)
        elif self._room.is_online or has_agreed(self._app.storage, ports.relays):
            then()
        else:
            self._app.screen.cover()
            self._app.go(GoingOnline(self._frame, ports.relays, ports.is_secure, then, give_up))
