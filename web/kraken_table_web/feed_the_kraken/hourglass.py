"""An hourglass for the talk. It rings, and decides nothing."""

from functools import partial
from typing import Any

from htpy import Node, button, div, p, span

from kraken_table.core.ids import PhoneId
from kraken_table_web.play.session import GameSession
from kraken_table_web.text.language import _, ngettext
from kraken_table_web.ui.drawing import Sheet, Ui, art
from kraken_table_web.ui.widgets import pick_button, row

_MINUTES = (1, 2, 3, 5)


class Hourglass:
    def __init__(self, session: GameSession[Any]) -> None:
        self._session, self._app = session, session.app
        self._left = 0  # seconds
        self._turned = 0  # how often, so that the ticks of an earlier turn lapse
        if session.signals:
            session.signals.listeners.append(self._heard)

    def row(self, ui: Ui) -> Node:
        """For the menu."""
        if self._session.is_solo or self._session.phone.sight().outcome:
            return None
        return row(ui, "hourglass", "hourglass", _("Hourglass for the talk"), self._open)

    def draw(self, ui: Ui) -> Node:
        if not self._left:
            return None
        minutes, seconds = divmod(self._left, 60)
        return button(".hourglass", ui.tap("sand", self._open))[
            art("prop-hourglass", "prop"),
            span(".unseen")[_("Hourglass for the talk")],
            span(role="timer")[f"{minutes}:{seconds:02}"],
        ]

    def _open(self) -> None:
        self._app.open(self._sheet)

    def _sheet(self, ui: Ui) -> Sheet:
        def pick(minutes: int) -> Node:
            label = ngettext("{count} minute", "{count} minutes", minutes).format(count=minutes)
            return pick_button(ui.tap(f"minutes-{minutes}", partial(self._turn, minutes)))[label]

        told = _("Everybody sees the sand run. It rings, and decides nothing.")
        away = self._left > 0 and ui.button("no-sand", _("Put it away"), partial(self._turn, 0))
        body = [p(".lead")[told], div(".picks.two")[map(pick, _MINUTES)]]
        return Sheet(_("Hourglass for the talk"), body, away)

    def _turn(self, minutes: int) -> None:
        self._app.close()
        self._run(minutes)
        if signals := self._session.signals:
            signals.signal({"hourglass": minutes})

    def _heard(self, _phone: PhoneId, data: Any) -> None:
        match data:
            case {"hourglass": int(minutes)} if minutes in (0, *_MINUTES):
                self._run(minutes)

    def _run(self, minutes: int) -> None:
        self._left, self._turned = 60 * minutes, self._turned + 1
        self._wait(self._turned)

    def _wait(self, turn: int) -> None:
        def is_running() -> bool:
            return turn == self._turned and self._session.is_live()

        if self._left:
            self._app.after(1, partial(self._tick, turn), is_running)

    def _tick(self, turn: int) -> None:
        self._left -= 1
        self._wait(turn)
        if not self._left:
            self._app.toast(_("The sand has run out."))
            if self._session.plays_the_sound:
                self._app.device.ring()
