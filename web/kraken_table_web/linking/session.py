"""A game in progress on several phones, as one of them sees it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from htpy import Node, p

from kraken_table.core.errors import IllegalAction
from kraken_table.core.ids import PhoneId
from kraken_table.core.rules import Seat, View_co
from kraken_table.table.game.audit import AuditVerified
from kraken_table.table.wire.mesh import Health
from kraken_table_web.play.session import GameSession
from kraken_table_web.play.trust import trust_mark
from kraken_table_web.storage.last_game import LastGame
from kraken_table_web.text.language import _
from kraken_table_web.ui.drawing import Sheet, Ui
from kraken_table_web.ui.widgets import row

from .screens import help_sheets, phones_sheet
from .screens.commands import Commands
from .table.client import TableClient
from .table.state import TableState

_NUDGE = "nudge"


class LinkedSession(GameSession[View_co]):
    """The history has it only after the audit: until then, this phone has no right to the seed."""

    can_pause = False
    listeners: list[Callable[[PhoneId, Any], None]]

    def __init__(self, client: TableClient, do: Commands) -> None:
        game = client.member.game
        assert game is not None
        super().__init__(do.app, game.phone, client.notes.saved)
        if client.latecomer:
            self.saved.seen = len(game.phone.sight().view.log)
        self.game = game
        self.client, self._do = client, do
        self.listeners = client.signal_listeners = [self._nudged]
        self.signals = self
        self._rung_for: object = None
        self._kept: object = None  # how things stood when it was last stored
        client.notes.on_seats = self._reseated

    def save(self) -> None:
        self.client.table_storage.keep_label()
        self.client.pump()

    @property
    def runs_the_game(self) -> bool:
        return self.client.member.is_dealer

    @property
    def is_ahead(self) -> bool:
        return self.client.member.awaits_majority

    @property
    def is_apart(self) -> bool:
        return self.client.connection.room.is_apart

    @property
    def plays_the_sound(self) -> bool:
        member, screens = self.client.member, self.client.looks.big_screens
        return screens[0] == member.id if screens else member.is_dealer

    def send(self) -> None:
        self.save()

    def update(self) -> None:
        # Kept even before the ending has been shown, as the host may start a rematch first.
        state = self.game.audit, self.saved.over, self.saved.guesses
        if state != self._kept and self.phone.sight().outcome and self.why_no_replay() is None:
            self._kept = state
            self.soon(self._keep)

    def _keep(self) -> None:
        self.score()  # the table has ended it, however far this phone has read
        saved, table = self.saved, self.game.record()
        saved.briefed = len(table.names)  # from the history, it opens with every seat on this phone
        saved.verified = isinstance(self.game.audit, AuditVerified)
        saved.signed = self.game.export()
        self.app.storage.keep_game(saved.with_record(table))

    def as_last_game(self) -> LastGame:
        return LastGame(self.game.name, "phones", self.saved.saved_at)

    def banner(self, ui: Ui) -> Node:
        client = self.client
        return client.at_table and help_sheets.banner(client.state(), self._do, ui)

    def menu_rows(self, ui: Ui) -> Node:
        def sheet(state: TableState, do: Commands, ui: Ui) -> Sheet:
            return phones_sheet.sheet(self.game.seat_history(), state, do, ui)

        return row(ui, "phones", "phones", _("Phones"), partial(self._do.open, sheet))

    def trust_mark(self, ui: Ui) -> Node:
        return trust_mark(ui, self.app, self.game.name, self.saved, self.game)

    def seat_in_doubt(self) -> tuple[Seat, str] | None:
        seats = [it for it in self.client.notes.in_doubt if it in self.phone.seats]
        if not (seats and self.client.playing):
            return None
        return seats[0], next(iter(self.client.own.unseated()), "")

    def player_settled(self, seat: Seat, former: str, name: str, *, newcomer: bool) -> None:
        self.client.notes.settle(seat, newcomer=newcomer)
        if not newcomer:
            self.client.own.correct(former, name)

    def now(self) -> float:
        return self.client.link_ports.clock.now()

    def is_live(self) -> bool:
        return not self.client.connection.gone and self.client.member.game is self.game

    def in_reach(self) -> set[PhoneId]:
        lobby = self.client.member.lobby
        return {it.id for it in lobby.phones if it.health is not Health.LOST} if lobby else set()

    @property
    def me(self) -> PhoneId:
        return self.client.member.id

    @property
    def game_id(self) -> str:
        return self.game.id

    def players_in_reach(self) -> Mapping[PhoneId, Sequence[Seat]]:
        near, bots, lobby = self.in_reach(), self.phone.sight().bots, self.client.member.lobby
        held: dict[PhoneId, list[Seat]] = {lobby.dealer: []} if lobby else {}
        for seat, phone in enumerate(self.game.holders):
            if seat not in bots and phone in near:
                held.setdefault(phone, []).append(seat)
        return {phone: seats for phone, seats in held.items() if seats}

    def why_no_replay(self) -> str | None:
        try:
            self.game.record()
        except IllegalAction:
            return _("That waits for the dealer’s phone to open a record that plays to the end.")
        return None

    def rematch(self, show: Callable[[GameSession[View_co]], None]) -> None:
        self._do.start(self.game.name, self.game.options)

    def set_up(self, game: str) -> None:
        self._do.to_lobby()
        self._do.set_up(game)

    def leave(self) -> None:
        self._do.to_lobby()

    def way_out(self, ui: Ui) -> Node:
        client, do = self.client, self._do
        if self.phone.sight().outcome:
            return row(ui, "leave", "back", _("To the lobby"), do.to_lobby)
        if client.member.is_dealer:
            label, go = _("End the game for everybody"), do.to_lobby
            warning = _("Every phone goes back to the lobby, and is told that you ended it.")
        else:
            label, go = _("Leave the table"), do.leave
            warning = _("The table is told. It can move your seat to another phone, or to a bot.")

        def ask(ui: Ui) -> Sheet:
            lobby = client.member.lobby
            instead = _("To let the others play on, one of them taps Phones, Deal from this phone.")
            can_hand_over = client.member.is_dealer and lobby and not lobby.alone
            body = [p[warning], p[instead] if can_hand_over else None]
            return Sheet(label, body, ui.hold("sure", label, go, "danger"))

        return row(ui, "leave", "back", label, partial(self.app.open, ask))

    def call_attention(self, occasion: object) -> None:
        """Once for each occasion. Whose move it is, is public, so this can give nothing away."""
        if occasion != self._rung_for and self.app.storage.settings.my_move:
            self.app.device.ring()
        self._rung_for = occasion

    def signal(self, data: Any) -> None:
        self.soon(lambda: self.client.member.signal(data))

    def nudge(self) -> None:
        """To every phone: in a ritual, nobody may learn who is slow."""
        self.signal(_NUDGE)
        self.app.toast(_("Every phone has been nudged."))

    def _reseated(self, seat: Seat) -> None:
        self.on_seats(seat)

    def _nudged(self, _phone: PhoneId, data: Any) -> None:
        if data == _NUDGE and not self.is_big_screen:
            self.call_attention(object())
            self.app.toast(_("The table is waiting. Is it your move?"))
