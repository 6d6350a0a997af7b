"""This phone at a table of several: which screen it shows, as the table changes."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from kraken_table.core.errors import BadOptions
from kraken_table.table import events
from kraken_table.table.events import Failed, Reason, Refused, Signalled, Whispered
from kraken_table.table.member import Member
from kraken_table.table.protocol.lobby import Lobby
from kraken_table_web.app import App, Screen
from kraken_table_web.language import _
from kraken_table_web.sitting import THIS_PHONE

from . import remedies, roster, seating
from .connection import Connection
from .doorway import Doorway
from .frame import Box, Frame, TurnedBack
from .lobby_screen import LobbyScreen
from .motions import Motions
from .moving import Arrival
from .notes import Notes
from .own_names import remembered
from .own_seats import OwnSeats
from .ports import Tackle
from .setbacks import Cause
from .stowage import Stowage

_TURNED_AWAY = {
    events.Cause.NO_COMMON_VERSION: Cause.NO_COMMON_VERSION,
    events.Cause.TABLE_FULL: Cause.TABLE_FULL,
    events.Cause.REMOVED: Cause.DISMISSED,
}


class Gathering:
    def __init__(
        self,
        app: App,
        tackle: Tackle,
        boxes: Mapping[str, Box],
        member: Member,
        stowage: Stowage | None = None,
    ) -> None:
        self.app, self.tackle, self.boxes, self.member = app, tackle, boxes, member
        self.stowage = stowage or Stowage(app)
        self.connection = Connection(app, tackle, member, self.stowage, self)
        self.pump = self.connection.pump
        self.on_signal: Callable[[str, Any], None] = lambda _phone, _data: None
        self.frame = Frame(app, boxes, self.ask_to_leave)
        self.notice: str | None = None  # stays in the lobby until it is put away
        self.notes = Notes(member, self.stowage)
        self.own = OwnSeats(member)
        self.motions = Motions(self)
        self.doorway = Doorway(self)
        self.latecomer = False  # it came in mid-game, and has no old news to read
        self._arrival = Arrival(self)
        self._lobby = LobbyScreen(self)
        self._game_id: str | None = None
        self._game_screen: Screen | None = None  # unless it is at the lobby
        self._shut_out: Cause | None = None
        self._marked_open = False

    def open(self, names: list[str] | None = None) -> None:
        """Without names, it has its seats already."""
        self.app.device.keep_awake(awake=True)
        self.app.device.keep_storage()
        if self.member.lobby:
            self.show_lobby()
        else:
            self.doorway.join()
        if names is not None:
            self.own.ask(names)
        self.connection.tick()
        self.follow()

    # For the games' screens

    @property
    def lobby(self) -> Lobby:
        assert self.member.lobby
        return self.member.lobby

    @property
    def players(self) -> list[str]:
        return [seat.name for seat in self.member.lobby.seats] if self.member.lobby else []

    @property
    def playing(self) -> bool:
        game = self.member.game
        return game is not None and not game.phone.sight().outcome

    def start(self, game: str, options: Mapping[str, Any]) -> None:
        if why_not := self.why_not(game):
            self.app.toast(why_not)
            return
        try:
            self.member.start(game, options)
        except BadOptions:
            # The options were chosen for a crew that has changed since.
            self.notice = _("Those options do not suit this crew. Choose them again.")
        self.show_lobby()
        self.pump()

    def why_not(self, game: str) -> str | None:
        return roster.why_not(self.lobby, game, self.boxes[game])

    def take_seats(self, names: list[str]) -> None:
        self.notice = None
        self.own.ask(names)
        self.pump()

    def dismiss(self, phone: str) -> None:
        self.motions.propose(partial(self.member.dismiss, phone))

    def to_game(self) -> None:
        assert self.member.game
        self.doorway.close()
        self.boxes[self.member.game.name].join(self)
        self._game_screen = self.app.screen

    def to_lobby(self) -> None:
        """On the dealer's phone this also ends the game, for everybody."""
        if self.member.is_dealer:
            self.member.end_game()
        self.show_lobby()
        self.pump()

    def show_lobby(self) -> None:
        self._game_screen = None
        self.carry_on()

    def carry_on(self) -> None:
        """Back from pairing."""
        self.doorway.close()
        if self._shut_out and not self._game_screen:
            self.turn_back(self._shut_out)
        else:
            self.app.go(self._game_screen or self._lobby)

    def offer_help(self) -> None:
        self.app.open(partial(remedies.sheet, self))

    # Ways out

    def ask_to_leave(self) -> None:
        if self.member.lobby and len(self.lobby.phones) > 1:
            self.app.open(self._lobby.parting)
        else:
            self.leave()

    def leave(self) -> None:
        self.hang_up()
        self.app.go_home()

    def hang_up(self) -> None:
        if not self.connection.gone:
            self.doorway.close()
            self.member.leave()
            self.connection.hang_up()

    def turn_back(self, cause: Cause) -> None:
        def again() -> None:
            guest = Member.guest(self.tackle.crypto)
            Gathering(self.app, self.tackle, self.boxes, guest).open(remembered(self.app) or [])

        self.hang_up()
        self.app.device.keep_awake(awake=False)
        self.app.go(TurnedBack(self.app, self.boxes, cause, again))

    def finish_alone(self) -> None:
        def part() -> None:
            self.connection.hang_up()
            self.app.refresh()

        # A game that has spread to no other phone yet has nothing to be a branch of.
        shared = self.notes.saved.fair or len(self.lobby.phones) > 1
        branch = self.member.finish_alone()
        seats = len(branch.record.names)
        table = replace(branch.record, holders=(THIS_PHONE,) * seats)
        saved = replace(self.notes.saved, table=table)
        if shared:
            # Who has read their role on another phone is not known, but by round two all have.
            briefed = seats if saved.round > 1 and self.notes.briefed else 0
            saved = replace(saved, id=branch.id[:16], branch_of=branch.parent, briefed=briefed)
        self.app.shelf.keep_game(saved)
        # The table's pages stay in the store until the branch is there too.
        self.connection.gone = True
        self.stowage.wait_for_the_shelf()
        self.stowage.then(part)
        self.boxes[table.terms.game].resume(self.app, saved)

    # From the connection

    def opened(self, link: int) -> None:
        self.doorway.opened(link)

    def tick(self) -> None:
        if self._marked_open and self.app.shelf.settings.open_game != self.stowage.key:
            # A fault has sent the app home. Carrying on from there must not find this one running.
            self.doorway.close()
            self.connection.step_away()
            return
        self.doorway.tick()
        self.own.tick()
        self.pump()

    def heard(self, event: events.Event) -> bool:
        match event:
            case Signalled(phone, data):
                self.on_signal(phone, data)
            case Whispered(phone, data):
                return self.notes.heard(phone, data) or self._arrival.heard(phone, data)
            case Refused(reason, ours):
                if ours:
                    self._on_refusal(reason)
                return ours
            case Failed(cause) if cause in _TURNED_AWAY:
                self._on_shut_out(_TURNED_AWAY[cause])
            case Failed(cause):
                self._on_loose_end(cause)
            case events.Announced(change):
                self.notes.moved(change)
                self.own.wants_one |= change.old == self.member.id != change.new
                self.motions.announce(change)
            case events.DealerChanged() | events.Defeated():
                self.motions.announce(event)
        return True

    def follow(self) -> None:
        lobby, settings = self.member.lobby, self.app.shelf.settings
        if lobby is None or self.connection.gone:
            return
        if not self._marked_open:
            self._marked_open = True
            settings.open_game = self.stowage.key
            self.app.shelf.keep_settings()
        dealer = roster.dealer_of(lobby)
        if dealer.left and lobby.alone:
            self._on_shut_out(Cause.BRANCHED if dealer.branched else Cause.TABLE_CLOSED)
            return
        self.latecomer &= lobby.playing
        self.notes.follow()
        self.doorway.follow()
        if (game := self.member.game) and game.id != self._game_id:
            self._game_id = game.id
            self._begin()
        self.motions.follow()

    def _begin(self) -> None:
        # An abandoned deal must be seen, even if another follows at once.
        abandoned = self.notice == roster.loose_end(events.Cause.DEAL_ABANDONED)
        self.app.toast(self.notice if abandoned and self.notice else "")
        self.notice = None
        self.to_game()
        if self.latecomer and self.own.names and self.playing:
            seating.claim(self)
        self.own.wants_one &= self.latecomer
        self.latecomer = False

    def _on_refusal(self, reason: Reason) -> None:
        if reason is Reason.NAME_TAKEN:
            self.own.ask_for_free_names()
        elif reason is Reason.TABLE_FULL:
            self.notice = _("There are not enough free seats for everybody on this phone.")
        elif reason is Reason.STALE:
            self.app.toast(_("Somebody moved first, so that was not played."))
        elif reason is Reason.GAME_IN_PROGRESS:
            self.own.wait_for_the_next_game()

    def _on_loose_end(self, cause: events.Cause) -> None:
        if cause is events.Cause.GAME_ABANDONED:
            self._game_id = None  # if its dealer was cut off, the others are playing it still
        if self.member.is_dealer and cause is not events.Cause.AUDIT_FAILED:
            return
        self.notice = roster.loose_end(cause)
        if cause is events.Cause.GAME_ABANDONED:
            self.show_lobby()
        elif self.app.screen is not self._lobby:
            self.app.toast(self.notice)

    def _on_shut_out(self, cause: Cause) -> None:
        self._shut_out = cause
        if self._game_screen and not self.stowage.label.playing:
            self.hang_up()  # whoever is reading an ending may finish it
        else:
            self.turn_back(cause)
