"""This phone at a table of several: it joins the protocol to the links and to the screens."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from kraken_table.core.errors import BadOptions
from kraken_table.table import events
from kraken_table.table.events import Failed, Reason, Refused, Send, Signalled, Whispered
from kraken_table.table.member import Member
from kraken_table.table.protocol.lobby import Lobby
from kraken_table_web.app import App
from kraken_table_web.language import _

from . import roster
from .frame import Box, Frame, TurnedBack
from .lobby_screen import LobbyScreen
from .pairing import Inviting, Joining, Pairing
from .pairing_screen import PairingScreen
from .ports import Tackle
from .rigging import Rigging
from .setbacks import Cause
from .switchboard import Switchboard

TICK_SECONDS = 0.5
_FAREWELL = b"farewell"
_TURNED_AWAY = {
    events.Cause.NO_COMMON_VERSION: Cause.NO_COMMON_VERSION,
    events.Cause.TABLE_FULL: Cause.TABLE_FULL,
    events.Cause.GAME_IN_PROGRESS: Cause.UNDER_WAY,
    events.Cause.REMOVED: Cause.DISMISSED,
}


class Gathering:
    def __init__(
        self, app: App, tackle: Tackle, boxes: Mapping[str, Box], names: list[str], *, hosting: bool
    ) -> None:
        self.app = app
        self.boxes = boxes
        self.member = (Member.host if hosting else Member.guest)(tackle.crypto)
        self.on_signal: Callable[[str, Any], None] = lambda _phone, _data: None
        self.frame = Frame(app, boxes, self.ask_to_leave)
        self.notice: str | None = None  # stays in the lobby until it is put away
        self._tackle = tackle
        self._names = names
        self._asked = names  # as last sent to the dealer
        self._board = Switchboard(tackle.network, tackle.clock, self)
        self._rigging = Rigging(self.member, self._board, self.pump)
        self._lobby = LobbyScreen(self)
        self._pairing: PairingScreen | None = None
        self._game_id: str | None = None
        self._departed: set[str] = set()
        self._at_a_game = False  # on its screens, rather than on the lobby's
        self._shut_out: Cause | None = None
        self._gone = False

    def open(self) -> None:
        self.app.device.keep_awake(awake=True)
        if self.member.is_dealer:
            self.app.go(self._lobby)
        else:
            self._pair(Joining, self.leave)
        self.take_seats(self._names)
        self._tick()

    # For the games' screens

    @property
    def players(self) -> list[str]:
        return [seat.name for seat in self.member.lobby.seats] if self.member.lobby else []

    def pump(self) -> None:
        """Send what the member has to say, and act on what it has heard."""
        redraw = False
        while not self._gone and (output := self.member.drain()):
            for item in output:
                if isinstance(item, Send):
                    self._board.send(item.link, item.data)
                elif not self._gone:
                    redraw |= self._handle(item)
        if redraw:
            self._follow_the_table()
            self.app.refresh()

    def start(self, game: str, options: Mapping[str, Any]) -> None:
        if why_not := self.why_not(game):
            self.app.toast(why_not)
            return
        try:
            self.member.start(game, options)
        except BadOptions:
            # The options were chosen for a crew that has changed since.
            self.notice = _("Those options do not suit this crew. Choose them again.")
        self._show_lobby()
        self.pump()

    def to_lobby(self) -> None:
        """On the dealer's phone this also ends the game, for everybody."""
        if self.member.is_dealer:
            self.member.end_game()
        self._show_lobby()
        self.pump()

    def leave(self) -> None:
        if not self._gone and (lobby := self.member.lobby):
            for phone in lobby.phones:
                if phone.is_dealer != self.member.is_dealer:
                    self.member.whisper(phone.id, _FAREWELL)
        self._hang_up()
        self.app.go_home()

    def trouble(self) -> str | None:
        lobby = self.member.lobby
        return roster.trouble(lobby) if lobby else None

    # For the lobby

    @property
    def playing(self) -> bool:
        game = self.member.game
        return game is not None and not game.phone.sight().outcome

    def why_not(self, game: str) -> str | None:
        assert self.member.lobby
        return roster.why_not(self.member.lobby, game, self.boxes[game])

    def to_game(self) -> None:
        assert self.member.game
        self._stop_pairing()
        self._at_a_game = True
        self.boxes[self.member.game.name].join(self)

    def invite(self) -> None:
        self._pair(Inviting, self._show_lobby)

    def take_seats(self, names: list[str]) -> None:
        self._names = self._asked = names
        self.notice = None
        self.member.take_seats(names)
        self.pump()

    def ask_to_leave(self) -> None:
        if self.member.lobby and len(self.member.lobby.phones) > 1:
            self.app.open(self._lobby.parting)
        else:
            self.leave()

    # From the switchboard

    def opened(self, link: int) -> None:
        self.member.link_up(link)
        if self._pairing and (pairing := self._pairing.pairing).link == link:
            if isinstance(pairing, Joining):
                pairing.await_welcome()
            else:
                self._show_lobby()
            self.app.refresh()
        self.pump()

    def received(self, link: int, data: bytes) -> None:
        self.member.receive(link, data)
        self.pump()

    def closed(self, link: int) -> None:
        self.member.link_down(link)
        self.pump()

    # Keeping up

    def _tick(self) -> None:
        if self._gone:
            return
        self._tackle.clock.after(TICK_SECONDS, self._tick)
        now = self._tackle.clock.now()
        self.member.tick(now)
        if screen := self._pairing:
            screen.pairing.tick(on_screen=self.app.screen is screen)
            if screen.pairing.cause is Cause.NO_WELCOME:
                self._turn_back(Cause.NO_WELCOME)
                self.app.refresh()
        lobby = self.member.lobby
        if lobby and self._asked != self._names and not (self.member.game or lobby.dealing):
            # A phone that joins again finds its old self in its seat, until the host removes that.
            self._ask_for_free_names(lobby)
        self._rigging.tend(now)
        for phone in lobby.phones if lobby else ():
            if phone.id in self._departed:
                with suppress(BadOptions):  # its seats stay until the game is over
                    self.member.dismiss(phone.id)
        self.pump()

    def _handle(self, event: events.Event) -> bool:
        """Returns whether the screen may have changed."""
        match event:
            case Signalled(phone, data):
                self.on_signal(phone, data)
            case Whispered(phone, data) if data == _FAREWELL:
                self._on_farewell(phone)
            case Whispered(phone, data):
                self._rigging.heard(phone, data)
                return False
            case Refused(reason, ours):
                if ours:
                    self._on_refusal(reason)
                return ours
            case Failed(cause) if cause in _TURNED_AWAY:
                self._on_shut_out(_TURNED_AWAY[cause])
            case Failed(cause):
                self._on_loose_end(cause)
        return True

    def _follow_the_table(self) -> None:
        if self._gone:
            return
        if self.member.lobby and self._pairing and isinstance(self._pairing.pairing, Joining):
            self._show_lobby()
        if (game := self.member.game) and game.id != self._game_id:
            self._game_id = game.id
            self.to_game()
            # An abandoned deal must be seen, even if another follows at once.
            if self.notice == roster.loose_end(events.Cause.DEAL_ABANDONED):
                self.app.toast(self.notice)
            self.notice = None

    def _on_refusal(self, reason: Reason) -> None:
        lobby = self.member.lobby
        if lobby and reason is Reason.NAME_TAKEN:
            self._ask_for_free_names(lobby)
        elif reason is Reason.TABLE_FULL:
            self.notice = _("There are not enough free seats for everybody on this phone.")
        elif reason is Reason.STALE:
            self.app.toast(_("Somebody moved first, so that was not played."))
        elif reason is Reason.GAME_IN_PROGRESS:
            self.app.toast(_("Seats cannot change during a game."))

    def _ask_for_free_names(self, lobby: Lobby) -> None:
        free = roster.made_unique(self._names, lobby, self.member.id)
        if free != self._asked:
            self._asked = free
            self.member.take_seats(free)

    def _on_loose_end(self, cause: events.Cause) -> None:
        if self.member.is_dealer and cause is not events.Cause.AUDIT_FAILED:
            return
        self.notice = roster.loose_end(cause)
        if cause is events.Cause.GAME_ABANDONED:
            self._show_lobby()
        elif self.app.screen is not self._lobby:
            self.app.toast(self.notice)

    def _on_farewell(self, phone: str) -> None:
        lobby = self.member.lobby
        if self.member.is_dealer:
            self._departed.add(phone)
        elif lobby and any(each.id == phone and each.is_dealer for each in lobby.phones):
            self._on_shut_out(Cause.TABLE_CLOSED)

    def _on_shut_out(self, cause: Cause) -> None:
        self._shut_out = cause
        if self._at_a_game and not self.playing:
            self._hang_up()  # whoever is reading an ending may finish it
        else:
            self._turn_back(cause)

    # Changing screens

    def _pair(self, kind: type[Pairing], give_up: Callable[[], None]) -> None:
        self._stop_pairing()
        pairing = kind(self._tackle, self._board, self.app.refresh)
        self._pairing = PairingScreen(self.app, self.frame, self._tackle.courier, pairing, give_up)
        pairing.begin()
        self.app.go(self._pairing)

    def _stop_pairing(self) -> None:
        if self._pairing:
            self._pairing.pairing.end()
            self._pairing = None

    def _show_lobby(self) -> None:
        self._stop_pairing()
        self._at_a_game = False
        if self._shut_out:
            self._turn_back(self._shut_out)
        else:
            self.app.go(self._lobby)

    def _turn_back(self, cause: Cause) -> None:
        def again() -> None:
            Gathering(self.app, self._tackle, self.boxes, self._names, hosting=False).open()

        self._hang_up()
        self.app.device.keep_awake(awake=False)
        self.app.go(TurnedBack(self.app, self.boxes, cause, again))

    def _hang_up(self) -> None:
        for item in self.member.drain():
            if isinstance(item, Send):
                self._board.send(item.link, item.data)
        self._gone = True
        self._stop_pairing()
        self._board.close_all()
