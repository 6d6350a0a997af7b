"""Handing a seat to a bot in mid-game, and taking it back. The table is told of both."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from htpy import Node, div, h3, p

from kraken_table.core.rules import Seat
from kraken_table_web.text.bots import LEVELS, level_name, level_too_new
from kraken_table_web.text.language import _, named, prose, say
from kraken_table_web.ui.drawing import Handler, Sheet, Ui, art
from kraken_table_web.ui.widgets import pick_button, row

from .notices import no_room
from .renaming import PlayerForm, choose_seat
from .session import GameSession


def level_picks(
    ui: Ui,
    name: str,
    then: Callable[[str], None],
    is_known: Callable[[str], bool],
    why_not: str | None = None,
) -> Node:
    def pick(level: str) -> Node:
        refusal = why_not if is_known(level) else level_too_new()
        tap = ui.tap(f"{name}-{level}", partial(then, level), refusal)
        return pick_button(tap)[art("bot"), level_name(level)]

    return div(".picks")[map(pick, LEVELS)]


@dataclass(eq=False)
class BotHandover:
    _session: GameSession[Any]
    _save: Handler
    _changed_hands: Callable[[Seat], None]
    has_secrets: bool

    def rows(self, ui: Ui) -> Node:
        phone = self._session.phone
        if phone.sight().outcome:
            return None
        bots = [seat for seat in phone.held if seat not in phone.seats]
        choose = partial(choose_seat, self._session)
        give = partial(choose, _("Whose seat does a bot take?"), phone.seats, self._give)
        take = partial(choose, _("Which seat do you take?"), bots, self._take)
        return [
            bool(phone.seats) and row(ui, "to-bot", "bot", _("Hand a seat to a bot"), give),
            bool(bots) and row(ui, "from-bot", "crew", _("Take a seat from a bot"), take),
        ]

    def _name(self, seat: Seat) -> str:
        return named(self._session.phone.sight().names[seat])

    def _give(self, seat: Seat) -> None:
        self._session.app.open(partial(self._giving, seat))

    def _take(self, seat: Seat) -> None:
        self._session.app.open(partial(self._taking, seat, PlayerForm(self._session, seat)))

    def _giving(self, seat: Seat, ui: Ui) -> Sheet:
        text = _(
            "The bot carries on from where {name} is now, and plays to win. The table is told,"
            " and the seat can be taken back from the menu."
        )
        candid = _("An easy bot never lies, so it may give away what {name} has already seen.")
        phone = self._session.phone
        why_not = None if phone.can_announce(seat, 2) else no_room()  # there and back
        body = [
            p(".lead")[say(text, name=self._name(seat))],
            self.has_secrets and p(".fine")[say(candid, name=self._name(seat))],
            h3[_("Which bot takes over?")],
            level_picks(ui, "level", partial(self._hand, seat), phone.has_level, why_not),
        ]
        return Sheet(say(_("A bot for {name}"), name=self._name(seat)), body)

    def _taking(self, seat: Seat, form: PlayerForm, ui: Ui) -> Sheet:
        text = _("The table is told, and it stays in the log.")
        if self.has_secrets:
            secrets = _("Whoever takes it sees its secrets, so it is for its owner or a newcomer.")
            text = prose(secrets, text)
        title = say(_("Take {name}’s seat"), name=self._name(seat))
        sure = form.button(ui, partial(self._take_back, seat, form), besides=1)
        return Sheet(title, [p(".lead")[text], form.body(ui)], sure)

    # A sheet may have stood open while the game went on elsewhere.

    def _hand(self, seat: Seat, level: str) -> None:
        phone = self._session.phone
        self._session.app.close()
        if seat in phone.seats and not phone.sight().outcome:
            phone.hand_to_bot(seat, level)
            self._handed(seat)

    def _take_back(self, seat: Seat, form: PlayerForm) -> None:
        phone = self._session.phone
        self._session.app.close()
        if seat in phone.held and seat not in phone.seats and not phone.sight().outcome:
            phone.take_back(seat)
            form.settle()
            self._handed(seat)

    def _handed(self, seat: Seat) -> None:
        self._session.saved.reseated = True
        self._changed_hands(seat)
        self._save()
