"""Handing a seat to a bot in mid-game, and taking it back. The table is told of both."""

from collections.abc import Callable
from functools import partial
from typing import Any

from htpy import Node, button, div, h3, p, span

from kraken_table.core.rules import Seat

from .bot_crew import LEVELS, bot_label
from .language import _, named, say
from .sitting import Sitting
from .ui import Handler, Sheet, Ui, art
from .widgets import row


class Relief:
    def __init__(
        self,
        sitting: Sitting[Any],
        save: Handler,
        changed_hands: Callable[[Seat], None],
        *,
        has_secrets: bool,
    ) -> None:
        self._app, self._sitting = sitting.app, sitting
        self._has_secrets = has_secrets
        self._save = save
        self._changed_hands = changed_hands

    def rows(self, ui: Ui) -> Node:
        phone = self._sitting.phone
        if phone.sight().outcome:
            return None
        bots = [seat for seat in phone.held if seat not in phone.seats]
        give = partial(self._choose, _("Whose seat does a bot take?"), phone.seats, self._giving)
        take = partial(self._choose, _("Which seat do you take?"), bots, self._taking)
        return [
            bool(phone.seats) and row(ui, "to-bot", "bot", _("Hand a seat to a bot"), give),
            bool(bots) and row(ui, "from-bot", "crew", _("Take a seat from a bot"), take),
        ]

    def _name(self, seat: Seat) -> str:
        return named(self._sitting.phone.sight().names[seat])

    def _choose(
        self, title: str, seats: list[Seat] | tuple[Seat, ...], ask: Callable[[Seat, Ui], Sheet]
    ) -> None:
        def which(ui: Ui) -> Sheet:
            buttons = (
                button(
                    ".pick", ui.tap(f"whose-{seat}", partial(self._app.open, partial(ask, seat)))
                )[span(".pick-name")[self._name(seat)]]
                for seat in seats
            )
            return Sheet(title, div(".picks.two")[buttons])

        self._app.open(which if len(seats) > 1 else partial(ask, seats[0]))

    def _giving(self, seat: Seat, ui: Ui) -> Sheet:
        text = _(
            "The bot carries on from where {name} is now, and plays to win. The table is told,"
            " and the seat can be taken back from the menu."
        )
        candid = _("An easy bot never lies, so it may give away what {name} has already seen.")
        levels = (
            button(".pick", ui.tap(f"level-{level}", partial(self._hand, seat, level)))[
                art("bot"), bot_label(level)
            ]
            for level in LEVELS
        )
        body = [
            p(".lead")[say(text, name=self._name(seat))],
            self._has_secrets and p(".fine")[say(candid, name=self._name(seat))],
            h3[_("Which bot takes over?")],
            div(".picks.two")[levels],
        ]
        return Sheet(say(_("A bot for {name}"), name=self._name(seat)), body)

    def _taking(self, seat: Seat, ui: Ui) -> Sheet:
        text = _("The table is told, and it stays in the log.")
        if self._has_secrets:
            secrets = _("Whoever takes it sees its secrets, so it is for its owner or a newcomer.")
            text = f"{secrets} {text}"
        label = say(_("Take {name}’s seat"), name=self._name(seat))
        sure = ui.hold("sure", label, partial(self._hand, seat, ""), "brass")
        return Sheet(label, p(".lead")[text], sure)

    def _hand(self, seat: Seat, level: str) -> None:
        phone = self._sitting.phone
        self._app.close()
        # The sheet may have stood open while the game went on elsewhere.
        if phone.sight().outcome or (seat in phone.seats) != bool(level):
            return
        if level:
            phone.hand_to_bot(seat, level)
        else:
            phone.take_back(seat)
        self._sitting.saved.reseated = True
        self._changed_hands(seat)
        self._save()
