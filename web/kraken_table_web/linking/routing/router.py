"""Which screen a phone shows at a table of several, and the commands that those screens give."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from htpy import p

from kraken_table.core.errors import BadOptions
from kraken_table.core.ids import PhoneId
from kraken_table.table.consensus.motions import Motion
from kraken_table.table.events import Cause, Event, Failed, Reason, Refused, Whispered
from kraken_table.table.member import Member
from kraken_table_web.app import App, Screen
from kraken_table_web.play.game_entry import GameEntries
from kraken_table_web.ports.links import LinkPorts
from kraken_table_web.text.language import _
from kraken_table_web.ui.drawing import Sheet, Ui

from ..net.setbacks import SetbackKind
from ..screens import help_sheets, move_seat, words
from ..screens.commands import TableSheet
from ..screens.frame import Frame, TurnedBack
from ..screens.lobby import LobbyScreen, parting
from ..screens.own_names import OwnNames
from ..session import LinkedSession
from ..table import roster
from ..table.client import TableClient
from ..table.storage import TableStorage
from .announcer import Announcer
from .moving import Arrival
from .pairing_flow import PairingFlow
from .room_flow import RoomFlow


class Router:
    def __init__(
        self,
        app: App,
        link_ports: LinkPorts,
        game_entries: GameEntries,
        member: Member,
        table_storage: TableStorage | None = None,
    ) -> None:
        self.app, self._game_entries, self._member = app, game_entries, member
        self.client = TableClient(app, link_ports, member, table_storage or TableStorage(app), self)
        self._frame = Frame(app, game_entries, self.ask_to_leave)
        self.pairing = PairingFlow(self.client, self._frame, self)
        self.room = RoomFlow(self.client, self._frame, self)
        self._announcer = Announcer(self.client, self.pairing, self)
        self._arrival = Arrival(app, self.client)
        self._lobby = LobbyScreen(self._frame, self.client.state, self, link_ports.carrier)
        self._game_id: str | None = None
        self._game_screen: Screen | None = None  # unless it is at the lobby
        self._shut_out: SetbackKind | None = None

    def enter(
        self, names: list[str] | None = None, way: Callable[[RoomFlow], None] | None = None
    ) -> None:
        """Without names, it has its seats already. Without a `way`, a guest comes by camera."""
        self.app.sit_at(self)
        if self._member.lobby:
            self._show_lobby()
        elif way is None and self.client.link_ports.is_secure:
            self.pairing.join()
        else:
            way = way or RoomFlow.ask_for_code
        if names is not None:
            self.client.own.ask(names)
        self.client.connection.tick()
        self.client.follow()
        if way:
            way(self.room)

    def start_again(
        self, way: Callable[[RoomFlow], None] | None = None, *, hosting: bool = False
    ) -> None:
        link_ports = self.client.link_ports
        self._hang_up()
        member = (Member.host if hosting else Member.guest)(link_ports.crypto)
        Router(self.app, link_ports, self._game_entries, member).enter(self.client.own.given, way)

    # Between the lobby and a game

    @property
    def players(self) -> list[str]:
        return [seat.name for seat in self.client.lobby.seats]

    @property
    def is_big_screen(self) -> bool:
        return self.client.is_big_screen

    def stir(self) -> None:
        self.client.connection.lull.stir()

    @property
    def shows_an_ending(self) -> bool:
        return self._game_screen is not None and not self.client.playing

    def set_up(self, game: str) -> None:
        if self._suits(game):
            self._game_entries[game].host(self)

    def _suits(self, game: str) -> bool:
        if why_not := words.why_not(self.client.lobby, game, self._game_entries[game]):
            self.app.toast(why_not)
        return not why_not

    def start(self, game: str, options: Mapping[str, Any]) -> None:
        if not self._suits(game):
            return
        self.client.start(game, options)
        self._show_lobby()
        self.client.pump()

    def to_game(self) -> None:
        assert self._member.game
        self.pairing.close()
        session: LinkedSession[Any] = LinkedSession(self.client, self)
        self._game_screen = self._game_entries[self._member.game.name].screen(session)
        self.app.go(self._game_screen)

    def to_lobby(self) -> None:
        """On the dealer's phone this also ends the game, for everybody."""
        if self._member.is_dealer:
            self._member.end_game()
        self._show_lobby()
        self.client.pump()

    def carry_on(self) -> None:
        """Back from pairing."""
        self.pairing.close()
        if self._shut_out and not self._game_screen:
            self.turn_back(self._shut_out)
        else:
            self.app.go(self._game_screen or self._lobby)

    def _show_lobby(self) -> None:
        self._game_screen = None
        self.carry_on()

    def rejoin(self) -> None:
        """After a fault, with a screen that keeps nothing of the one that met it."""
        if self._game_screen and self._member.game:
            self.to_game()
        else:
            self.carry_on()

    # From sheets

    def open(self, sheet: TableSheet) -> None:
        def draw(ui: Ui) -> Sheet:
            if self.client.at_table:
                return sheet(self.client.state(), self, ui)
            return Sheet(_("Phones"), p[_("This phone is no longer at the table.")])

        self.app.open(draw)

    def request(self, change: Callable[[Member], object]) -> None:
        self.app.close()
        try:
            change(self._member)
        except BadOptions:
            self.app.toast(_("The table has changed since, so that cannot be asked now."))
        self.client.pump()

    def add_a_phone(self) -> None:
        if self.client.connection.room.is_online or not self.client.link_ports.is_secure:
            self.room.show()
        else:
            self.pairing.invite()

    def dismiss(self, phone: PhoneId) -> None:
        self.request(lambda _member: self.client.dismiss(phone))

    def take_seats(self, names: list[str]) -> None:
        self.app.close()
        self.client.take_seats(names)

    def change_names(self) -> None:
        seated = roster.names_on(self.client.lobby, self._member.id)
        self.app.go(OwnNames(self._frame, self.take_seats, seated))

    def claim_seat(self) -> None:
        self.open(move_seat.claim(self.client.lobby.seats, self.client.own.names))

    def just_watch(self) -> None:
        self.client.own.wants_one = False
        self.app.close()

    def put_problem_away(self) -> None:
        self.client.problem = None

    def show_motion(self, motion: Motion) -> None:
        self._announcer.show(motion)

    def offer_help(self) -> None:
        self.open(help_sheets.sheet)

    # Ways out

    def ask_to_leave(self) -> None:
        lobby = self._member.lobby
        if lobby and (len(lobby.phones) > 1 or self.client.state().room):
            self.open(parting)
        else:
            self.leave()

    def leave(self) -> None:
        self._hang_up()
        self.app.go_home()

    def turn_back(self, cause: SetbackKind) -> None:
        app, by_room = (
            self.app,
            cause is SetbackKind.DAMAGED_LINK or self.client.connection.room.is_online,
        )
        again = partial(self.start_again, RoomFlow.ask_for_code if by_room else None)
        self._hang_up()
        app.device.keep_awake(awake=False)
        host = partial(self.start_again, hosting=True)
        app.go(TurnedBack(Frame(app, self._game_entries, app.go_home), cause, again, host))

    def finish_alone(self) -> None:
        self.app.close()
        if self._member.is_dealer and self.client.playing:
            self.app.routes.resume(self.app, self.client.branch(self.app.refresh))

    def _hang_up(self) -> None:
        self.pairing.close()
        self.app.device.keep_room_link("")
        self.client.leave()

    # From the client

    def opened(self, link: int) -> None:
        self.pairing.opened(link)

    def tick(self) -> None:
        if self.client.connection.gone:
            self.pairing.close()
        if self.pairing.is_open:
            self.stir()  # it has deadlines of its own
        self.pairing.tick()
        self.room.tick()

    def heard(self, event: Event) -> bool:
        at_lobby = self.app.screen is self._lobby
        match event:
            case Whispered(phone, data):
                self._arrival.heard(phone, data)
            case Failed(Cause.GAME_ABANDONED):
                self._game_id = None  # if its dealer was cut off, the others are playing it still
                if not self._member.is_dealer:
                    self._show_lobby()
            case Failed(cause) if cause is self.client.problem and not at_lobby:
                self.app.toast(words.problem(cause))
            case Refused(Reason.NAME_TAKEN) if self.client.playing:
                self.app.toast(_("That name is taken at this table. Choose another."))
            case Refused(Reason.STALE):
                self.app.toast(_("Somebody moved first, so that was not played."))
            case _:
                self._announcer.heard(event)
        return False

    def follow(self) -> None:
        self.pairing.follow()
        self.room.follow()
        if (game := self._member.game) and game.id != self._game_id:
            self._game_id = game.id
            self._begin()
        elif self.is_big_screen and self.shows_an_ending and not self._member.game:
            self._show_lobby()  # nobody is there to tap
        self._announcer.follow()

    def shut_out(self, cause: SetbackKind) -> None:
        self._shut_out = cause
        if self._game_screen and not self.client.table_storage.label.playing:
            self._hang_up()  # whoever is reading an ending may finish it
        else:
            self.turn_back(cause)

    def _begin(self) -> None:
        # An abandoned deal must be seen, even if another follows at once.
        client, abandoned = self.client, Cause.DEAL_ABANDONED
        self.app.toast(words.problem(abandoned) if client.problem is abandoned else "")
        self.to_game()
        if client.latecomer and client.own.names and client.playing:
            self.claim_seat()
        client.settle_in()
