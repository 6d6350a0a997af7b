"""A phone's seats in a game that it knows only from updates. The dealer's phone has one too."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from types import GenericAlias
from typing import Any

from kraken_table.core.codec import to_json
from kraken_table.core.errors import BadRecord, IllegalAction
from kraken_table.core.rules import Action, Seat
from kraken_table.games import GAMES

from ..dealer import Dealer
from ..events import Reason, Rejected
from ..phone import Glimpse, Phone, Sight
from .croupier import Private, Public
from .messages import Charter, Intent, Update, Wish
from .patches import field_types, patch_fields


class LinkedPhone:
    """An `AnyPhone`. `opened` gives the replayed game once the audit has its secrets."""

    def __init__(
        self,
        charter: Charter,
        phone: str,
        send: Callable[[Intent], None],
        opened: Callable[[], Dealer[Any]],
    ) -> None:
        rules = GAMES[charter.game]
        self._charter, self._phone, self._send, self._opened = charter, phone, send, opened
        self._own_field = rules.own_field
        self._public_types = {
            **field_types(Public),
            "view": rules.view,
            "outcome": rules.outcome | None,
        }
        self._private_types = {"legal": GenericAlias(tuple, (rules.actions, ...))}
        if rules.own_field:
            self._private_types["own"] = field_types(rules.view)[rules.own_field]
        self.seats = charter.seats_of(phone)
        self._public = Public()
        self._private = dict.fromkeys(self.seats, Private())
        self._chain = 0, charter.digest
        self._counters: Counter[Seat] = Counter()
        self._pending: dict[bytes, Intent] = {}
        self._sights: dict[Seat | None, Sight[Any]] = {}

    def sight(self, seat: Seat | None = None) -> Sight[Any]:
        if seat not in self._sights:
            self._sights[seat] = self._look(None if seat is None else self._held(seat))
        return self._sights[seat]

    def replay(self) -> list[Glimpse[Any]]:
        return Phone(self._opened(), self._phone).replay()

    def play(self, seat: Seat, action: Action) -> None:
        legal = self.sight(self._held(seat)).legal
        if action not in legal:
            raise IllegalAction(f"seat {seat} may not play that now")
        self._wish(seat, Wish.PLAY, to_json(legal[legal.index(action)]))

    def undo(self) -> None:
        if self._public.undoer is None or not self.sight().can_undo:
            raise IllegalAction("this phone has no move to take back")
        self._wish(self._public.undoer, Wish.UNDO)

    def peek(self, seat: Seat) -> None:
        self._wish(self._held(seat), Wish.PEEK)

    def reset_pin(self, seat: Seat) -> None:
        self._wish(self._held(seat), Wish.RESET_PIN)

    def on_update(self, update: Update) -> None:
        if (update.game, update.to) != (self._charter.digest, self._phone):
            raise Rejected(Reason.STALE)
        if (update.number, update.previous) != self._chain or self._public.outcome:
            raise Rejected(Reason.REPLAYED)
        if len(update.private) != len(self.seats):
            raise Rejected(Reason.MALFORMED)
        try:
            public = patch_fields(self._public, update.public or {}, self._public_types)
            private = {
                seat: patch_fields(self._private[seat], patch, self._private_types)
                for seat, patch in zip(self.seats, update.private, strict=True)
            }
        except BadRecord as error:
            raise Rejected(Reason.MALFORMED) from error
        if public.view is None:
            raise Rejected(Reason.MALFORMED)
        self._public, self._private = public, private
        self._chain = update.number + 1, update.digest
        self.settle(update.receipt)

    def settle(self, request: bytes | None) -> bool:
        """The dealer has answered this. Returns whether it was an intent that we waited for."""
        self._sights.clear()
        return request is not None and self._pending.pop(request, None) is not None

    def _wish(self, seat: Seat, wish: Wish, action: Any = None) -> None:
        if self._public.outcome:
            return  # the books are closed, and there is no secret left to peek at
        self._counters[seat] += 1
        game, counter = self._charter.digest, self._counters[seat]
        intent = Intent(game, seat, self._public.prompt, counter, wish, action)
        self._pending[intent.digest] = intent
        self._sights.clear()
        self._send(intent)

    def _look(self, seat: Seat | None) -> Sight[Any]:
        public, view = self._public, self._public.view
        if seat is not None and self._own_field:
            view = replace(view, **{self._own_field: self._private[seat].own})
        moving = {it.seat for it in self._pending.values() if it.wish in (Wish.PLAY, Wish.UNDO)}
        legal = {held: () if held in moving else self._private[held].legal for held in self.seats}
        return Sight(
            view=view,
            legal=() if seat is None else legal[seat],
            names=self._charter.names,
            # In a hushed step, only this tells a phone which of its own seats have answered.
            waiting_on=tuple(due for due in public.waiting_on if legal.get(due, True)),
            notices=public.notices,
            can_undo=public.undoer in self.seats and not moving,
            outcome=public.outcome,
        )

    def _held(self, seat: Seat) -> Seat:
        if seat not in self.seats:
            raise IllegalAction(f"this phone does not hold seat {seat}")
        return seat
