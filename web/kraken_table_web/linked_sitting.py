"""A game in progress on several phones, as one of them sees it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from htpy import Node, p

from kraken_table.core.errors import IllegalAction
from kraken_table.core.rules import Seat, View_co
from kraken_table.table.protocol.audit import AuditVerified
from kraken_table.table.wire.mesh import Health

from .language import _
from .linking import remedies
from .linking.gathering import Gathering
from .sitting import THIS_PHONE, Sitting
from .ui import Handler, Sheet, Ui
from .widgets import row

_NUDGE = "nudge"


class LinkedSitting(Sitting[View_co]):
    """The history has it only after the audit: until then, this phone has no right to the seed."""

    def __init__(self, gathering: Gathering) -> None:
        game = gathering.member.game
        assert game is not None
        super().__init__(gathering.app, game.phone, gathering.notes.saved)
        if gathering.latecomer:
            self.saved.seen = len(game.phone.sight().view.log)
        self.game = game
        self.gathering = gathering
        self.listeners: list[Callable[[str, Any], None]] = [self._nudged]
        self.on_seats: Callable[[Seat], None] = lambda _seat: None
        self._lingering: str | None = None
        self._rung_for: object = None
        self._kept: object = None  # how things stood when it was last stored
        gathering.on_signal = self._heard
        gathering.notes.on_seats = self._reseated

    def save(self) -> None:
        self.gathering.notes.keep()
        self.gathering.pump()

    def follow(self, scene: str) -> None:
        """Called with each scene that is drawn."""
        if scene != self._lingering:
            self._lingering = None
        # Kept even before the ending has been shown, as the host may start a rematch first.
        state = self.game.audit, self.saved.over
        if state != self._kept and self.phone.sight().outcome and self.why_no_replay() is None:
            self._kept = state
            self.soon(self._keep)

    def _keep(self) -> None:
        saved, table = self.saved, self.game.record()
        saved.table = replace(table, holders=(THIS_PHONE,) * len(table.names))
        saved.briefed = len(table.names)  # from the history, it opens with every seat on this phone
        saved.verified = isinstance(self.game.audit, AuditVerified)
        saved.signed = self.game.export()
        self.app.shelf.keep_game(saved)

    def banner(self, ui: Ui) -> Node:
        return remedies.banner(self.gathering, ui)

    def in_reach(self) -> set[str]:
        lobby = self.gathering.member.lobby
        return {it.id for it in lobby.phones if it.health is not Health.LOST} if lobby else set()

    def why_no_replay(self) -> str | None:
        try:
            self.game.record()
        except IllegalAction:
            return _("That waits for the dealer’s phone to open a record that plays to the end.")
        return None

    def rematch(self) -> None:
        self.gathering.start(self.game.name, self.game.options)

    def way_out(self, ui: Ui) -> Node:
        """A row for the menu."""
        app, gathering = self.app, self.gathering
        if self.phone.sight().outcome:
            return row(ui, "leave", "back", _("To the lobby"), gathering.to_lobby)
        if gathering.member.is_dealer:
            label, go = _("End the game for everybody"), gathering.to_lobby
            warning = _("Every phone goes back to the lobby, and is told that you ended it.")
        else:
            label, go = _("Leave the table"), gathering.leave
            warning = _("The table is told. It can move your seat to another phone, or to a bot.")

        def ask(ui: Ui) -> Sheet:
            lobby = gathering.member.lobby
            instead = _("To let the others play on, one of them taps Phones, Deal from this phone.")
            can_hand_over = gathering.member.is_dealer and lobby and not lobby.alone
            body = [p[warning], p[instead] if can_hand_over else None]
            return Sheet(label, body, ui.hold("sure", label, go, "danger"))

        return row(ui, "leave", "back", label, partial(app.open, ask))

    def soon(self, command: Handler) -> None:
        """For what a screen finds to do while it is being drawn."""

        def run() -> None:
            command()
            self.save()

        self.app.after(0, run)

    def linger(self, scene: str, seconds: float, onward: Handler) -> None:
        """News moves on by itself, or eleven people would each have to tap through it."""

        def move_on() -> None:
            if self._lingering == scene:
                onward()
                self.app.refresh()

        if self._lingering != scene:
            self._lingering = scene
            # Not app.after, which would draw again for news that has been tapped away.
            self.gathering.tackle.clock.after(seconds, move_on)

    def call_attention(self, occasion: object) -> None:
        """Once for each occasion. Whose move it is, is public, so this can give nothing away."""
        if occasion != self._rung_for and self.app.shelf.settings.my_move:
            self.app.device.ring()
        self._rung_for = occasion

    def signal(self, data: Any) -> None:
        self.soon(lambda: self.gathering.member.signal(data))

    def nudge(self) -> None:
        """To every phone: in a ritual, nobody may learn who is slow."""
        self.signal(_NUDGE)
        self.app.toast(_("Every phone has been nudged."))

    def _reseated(self, seat: Seat) -> None:
        self.on_seats(seat)

    def _heard(self, phone: str, data: Any) -> None:
        for listener in self.listeners:
            listener(phone, data)

    def _nudged(self, _phone: str, data: Any) -> None:
        if data == _NUDGE:
            self.call_attention(object())
            self.app.toast(_("The table is waiting. Is it your move?"))
