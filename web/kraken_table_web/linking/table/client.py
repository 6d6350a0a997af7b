"""This phone at a table of several. It knows no screen: a listener hears what has changed."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, Protocol

from kraken_table.core.errors import BadOptions, Flaw
from kraken_table.core.ids import PhoneId
from kraken_table.table import events
from kraken_table.table.events import Cause, Failed, Reason, Refused, Signalled, Whispered
from kraken_table.table.member import Member
from kraken_table.table.messages.lobby import MAX_PHONES, Lobby, Presence
from kraken_table.table.messages.types import Place
from kraken_table_web.app import App
from kraken_table_web.ports.links import LinkPorts
from kraken_table_web.storage.formats import KnownPhone, SavedGame
from kraken_table_web.text.bots import names_for_bots

from ..net.setbacks import SetbackKind
from . import roster
from .connection import Connection, Listener
from .looks import Looks
from .own_seats import OwnSeats
from .seat_data import Notes
from .seat_order import SeatOrder
from .state import Problem, TableState
from .storage import TableStorage
from .swap import Swap

_TURNED_AWAY = {
    Cause.NO_COMMON_VERSION: SetbackKind.NO_COMMON_VERSION,
    Cause.TABLE_FULL: SetbackKind.TABLE_FULL,
    Cause.REMOVED: SetbackKind.DISMISSED,
}


class TableListener(Listener, Protocol):
    """It hears each event after the client has dealt with its own part."""

    def shut_out(self, cause: SetbackKind) -> None: ...


class TableClient:
    def __init__(
        self,
        app: App,
        link_ports: LinkPorts,
        member: Member,
        table_storage: TableStorage,
        listener: TableListener,
    ) -> None:
        self._storage, self._listener = app.storage, listener
        self.link_ports, self.member, self.table_storage = link_ports, member, table_storage
        self.connection = Connection(app, link_ports, member, table_storage, self)
        self.pump = self.connection.pump
        self.notes = Notes(member, table_storage)
        self.own = OwnSeats(app.storage, member)
        self.looks = Looks(app.faces, member, self.own)
        self.swap = Swap(app.storage, member)
        self._order = SeatOrder(app.storage, member)
        self.signal_listeners: list[Callable[[PhoneId, Any], None]] = []
        self.problem: Problem | Cause | None = None
        self.latecomer = member.lobby is None  # it came in mid-game, and has no old news to read
        self._marked_open = False

    @property
    def lobby(self) -> Lobby:
        assert self.member.lobby
        return self.member.lobby

    @property
    def at_table(self) -> bool:
        return self.member.lobby is not None and not self.connection.gone

    @property
    def playing(self) -> bool:
        game = self.member.game
        return game is not None and not game.phone.sight().outcome

    @property
    def is_big_screen(self) -> bool:
        """Also on its way to the table."""
        seated = self.member.lobby and roster.names_on(self.member.lobby, self.member.id)
        return not (seated or self.connection.gone) and self.own.shows_the_board

    def state(self) -> TableState:
        member, lobby, ports = self.member, self.lobby, self.link_ports
        return TableState(
            member.id,
            member.is_dealer,
            lobby,
            member.game.name if member.game and self.playing else None,
            self.connection.direct,
            member.motions,
            self.own.is_waiting,
            self.table_storage.failed,
            self.problem,
            tuple(self.crew_away()) if ports.is_secure else (),
            self.connection.recall.names_given,
            self.connection.room.state(),
            member.is_dealer and ports.relays is not None,
            ports.is_secure,
            next((it.name for it in self.swap.offers.values() if it != self.swap.trip), None),
        )

    def missed(self) -> list[Presence]:
        """The phones that are not heard just now, and that the table needs."""
        lobby = self.lobby
        quiet = (it for it in lobby.others(self.member.id) if not it.is_linked)
        return [it for it in quiet if it.is_dealer or roster.names_on(lobby, it.id)]

    def missed_and_known(self) -> list[KnownPhone]:
        """With those that only show the board."""
        recall = self.connection.recall
        listed = {recall.key_of(it.id) for it in self.lobby.others(self.member.id)}
        return [phone for phone in self.crew_away(None) if phone.key in listed]

    def crew_away(self, most: int | None = MAX_PHONES - 1) -> list[KnownPhone]:
        """Of the `most` latest known phones, those that are not linked to this table."""
        recall = self.connection.recall
        here = {recall.key_of(it.id) for it in self.lobby.phones if it.is_linked}
        return [phone for phone in recall.phonebook.phones[:most] if phone.key not in here]

    # Commands

    def start(self, game: str, options: Mapping[str, Any]) -> None:
        seats = self.lobby.seats
        bots = [seat for seat, place in enumerate(seats) if place.bot]
        try:
            # Not before the deal: until then, a player gets their place back by its name.
            for seat, name in names_for_bots([place.name for place in seats], bots).items():
                self.member.rename_bot(seat, name)
            self.member.start(game, options)
        except BadOptions as error:
            # Unless they are too new, the options were chosen for a crew that has changed since.
            too_new = error.kind is Flaw.TOO_NEW
            self.problem = Problem.OPTION_TOO_NEW if too_new else Problem.BAD_OPTIONS

    def settle_in(self) -> None:
        """The game that has begun is on screen."""
        self.own.wants_one &= self.latecomer
        self.latecomer, self.problem = False, None

    def take_seats(self, names: list[str]) -> None:
        self.problem = None
        self.own.ask(names)
        self.pump()

    def dismiss(self, phone: PhoneId) -> None:
        """Raises BadOptions."""
        self.member.dismiss(phone)
        self.connection.recall.removed(phone)
        self.connection.room.renew()

    def leave(self) -> None:
        if not self.connection.gone:
            self.member.leave()
            self.connection.hang_up()

    def branch(self, parted: Callable[[], None]) -> SavedGame:
        """Take every seat, as a game on one phone. The links close once that is stored."""
        # A game that has spread to no other phone yet has nothing to be a branch of.
        shared = self.notes.saved.fair or len(self.lobby.phones) > 1
        branch = self.member.finish_alone()
        seats = len(branch.record.names)
        saved = self.notes.saved.with_record(branch.record)
        if shared:
            # Who has read their role on another phone is not known, but by round two all have.
            briefed = seats if saved.round > 1 and self.notes.briefed else 0
            saved = replace(saved, id=branch.id[:16], branch_of=branch.parent, briefed=briefed)
        self._storage.keep_game(saved)
        self.connection.gone = True
        self.table_storage.wait_for_the_storage()
        self.table_storage.then(self.connection.hang_up)
        self.table_storage.then(parted)
        return saved

    # From the connection

    def opened(self, link: int) -> None:
        self._listener.opened(link)

    def tick(self) -> None:
        if self._marked_open and self._storage.settings.open_game != self.table_storage.key:
            # The player has gone home after a fault. Carrying on must not find this one running.
            self.connection.step_away()
        self._listener.tick()
        if not self.connection.gone:
            self.own.tick()
            self.looks.tend()
            self.swap.tend()
            self.pump()

    def heard(self, event: events.Event) -> bool:
        match event:
            case Signalled(phone, data):
                for listener in self.signal_listeners:
                    listener(phone, data)
            case Whispered(phone, data):
                changed = self.looks.heard(phone, data) or self.notes.heard(phone, data)
                changed = changed or self.swap.heard(phone, data)
                return changed or self._listener.heard(event)
            case events.Restarted(phone):
                self.looks.restarted(phone)
                self.swap.restarted(phone)
            case Refused(_reason, False):
                return False
            case Refused(reason):
                self._on_refusal(reason)
            case Failed(cause) if cause in _TURNED_AWAY:
                self._listener.shut_out(_TURNED_AWAY[cause])
                return True
            case Failed(cause) if cause is Cause.AUDIT_FAILED or not self.member.is_dealer:
                self.problem = cause
            case events.Announced(move):
                self.own.wants_one |= move.old == self.member.id != move.new
                if before := self.seats_before(move):
                    self.notes.moved(move, before[move.seat], self.own.given)
        self._listener.heard(event)
        return True

    def seats_before(self, move: events.SeatMoved) -> tuple[Place, ...]:
        return dict(self.member.game.seat_history()).get(move, ()) if self.member.game else ()

    def follow(self) -> None:
        if not self.at_table:
            return
        if not self._marked_open:
            self._marked_open = True
            self._storage.keep_open_game(self.table_storage.key)
        dealer = roster.dealer_of(self.lobby)
        if dealer.left and self.lobby.alone:
            cause = SetbackKind.BRANCHED if dealer.branched else SetbackKind.TABLE_CLOSED
            self._listener.shut_out(cause)
            return
        self.latecomer &= self.lobby.playing
        self.notes.follow()
        self._order.follow()
        self._listener.follow()

    def _on_refusal(self, reason: Reason) -> None:
        if reason is Reason.NAME_TAKEN and not self.playing:
            if self.own.name_refused():
                self.problem = Problem.BOT_HAS_NAME
        elif reason is Reason.BAD_NAME:
            self.problem = Problem.BAD_NAME
        elif reason is Reason.TABLE_FULL:
            self.problem = Problem.TOO_FEW_SEATS
        elif reason is Reason.GAME_IN_PROGRESS:
            self.own.wait_for_the_next_game()
