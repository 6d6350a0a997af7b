"""The pairing that is on screen: to join a table, to find it again, or to let another phone in."""

from typing import TYPE_CHECKING

from kraken_table.table.wire.mesh import Health
from kraken_table_web.language import _
from kraken_table_web.ui import Handler

from .frame import Frame
from .pairing import Inviting, Joining, Pairing
from .pairing_screen import PairingScreen, Words
from .setbacks import Cause

if TYPE_CHECKING:
    from .gathering import Gathering


class Doorway:
    def __init__(self, gathering: "Gathering") -> None:
        self._gathering = gathering
        self._app, self._member = gathering.app, gathering.member
        self._screen: PairingScreen | None = None
        self._seated = False  # since before this pairing
        self._in_reach: set[str] = set()  # when it began

    @property
    def is_open(self) -> bool:
        return self._screen is not None

    def join(self) -> None:
        told = _("Ask anybody at the table to tap “Add a phone”. In a game it is under “Phones”.")
        self._open(Joining, Words(_("Join a table"), told), self._gathering.leave)

    def come_back(self) -> None:
        told = _("Your place is kept. Ask anybody for a code: under “Help” or “Add a phone”.")
        self._open(Joining, Words(_("Back to the table"), told), self._gathering.carry_on)

    def invite(self) -> None:
        told = _("On it, tap “A phone each”, then “Join a table”. One phone for each code.")
        self._open(Inviting, Words(_("Add a phone"), told), self._gathering.carry_on)

    def let_back_in(self) -> None:
        told = _("Open the app on it. It asks for this code by itself, or under “Carry on”.")
        self._open(Inviting, Words(_("Let a phone back in"), told), self._gathering.carry_on)

    def close(self) -> None:
        if self._screen:
            self._screen.pairing.end()
            self._screen = None

    def opened(self, link: int) -> None:
        if self._screen and (pairing := self._screen.pairing).link == link:
            if isinstance(pairing, Joining):
                pairing.await_welcome()
            else:
                self._gathering.carry_on()
            self._app.refresh()

    def follow(self) -> None:
        if not (self._screen and isinstance(pairing := self._screen.pairing, Joining)):
            return
        proven = pairing.link is not None and self._member.phone_on(pairing.link)
        # A spare may bring the table back first.
        if not self._seated or proven or self._reach() - self._in_reach:
            self._gathering.latecomer = not self._seated and self._gathering.lobby.playing
            self._gathering.carry_on()

    def tick(self) -> None:
        if (screen := self._screen) is None:
            return
        link = screen.pairing.link
        screen.pairing.tick(on_screen=self._app.screen is screen)
        if screen.pairing.cause is not Cause.NO_WELCOME:
            return
        if self._seated and link is not None:
            screen.pairing.cause = Cause.OTHER_TABLE
            self._gathering.connection.board.hang_up(link)
        else:
            self._gathering.turn_back(Cause.NO_WELCOME)
        self._app.refresh()

    def _reach(self) -> set[str]:
        lobby = self._member.lobby
        return {it.id for it in lobby.phones if it.health is Health.GOOD} if lobby else set()

    def _open(self, kind: type[Pairing], words: Words, give_up: Handler) -> None:
        app, gathering = self._app, self._gathering
        self.close()
        app.screen.cover()
        self._seated, self._in_reach = self._member.lobby is not None, self._reach()
        frame = gathering.frame
        if self._seated and (gathering.playing or kind is Joining):
            frame = Frame(app, gathering.boxes, self._other_ways, _("Other ways to carry on"))
        pairing = kind(gathering.tackle, gathering.connection.board, app.refresh)
        self._screen = PairingScreen(app, frame, gathering.tackle.courier, pairing, words, give_up)
        pairing.begin()
        app.go(self._screen)

    def _other_ways(self) -> None:
        self._gathering.carry_on()
        self._gathering.offer_help()
