"""A phone's seats in a game that it knows only from updates. The dealer's phone has one too."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from types import GenericAlias
from typing import Any, Protocol

from kraken_table.bots.levels import LEVELS
from kraken_table.core.codec import to_json
from kraken_table.core.errors import BadRecord, IllegalAction
from kraken_table.core.rules import Action, Seat
from kraken_table.games import GAMES

from ..dealer import Dealer
from ..events import Reason, Rejected
from ..phone import Glimpse, Phone, Sight
from ..stand_ins import BotMove
from .croupier import Private, Public
from .messages import Charter, Intent, Update, Wish
from .patches import field_types, patch_fields
from .signing import Message


class Desk(Protocol):
    """The way to whoever deals now."""

    def tell_dealer(self, message: Message) -> None: ...

    def ponder(self, game: bytes) -> Iterator[BotMove | None]: ...

    def play_bot(self, game: bytes, move: BotMove) -> None: ...


class LinkedPhone:
    """An `AnyPhone`. `opened` gives the replayed game once the audit has its secrets."""

    def __init__(
        self, charter: Charter, phone: str, desk: Desk, opened: Callable[[], Dealer[Any]]
    ) -> None:
        rules = GAMES[charter.game]
        self._charter, self._phone, self._desk, self._opened = charter, phone, desk, opened
        self._own_field = rules.own_field
        self._public_types = {
            **field_types(Public),
            "view": rules.view,
            "outcome": rules.outcome | None,
        }
        self._private_types = {"legal": GenericAlias(tuple, (rules.actions, ...))}
        if rules.own_field:
            self._private_types["own"] = field_types(rules.view)[rules.own_field]
        self.public = Public()
        self.held: tuple[Seat, ...] = ()
        self._private: dict[Seat, Private] = {}
        self.updates, self._last = 0, charter.digest
        self.counters = [0] * len(charter.seats)
        self.unanswered: dict[bytes, Intent] = {}
        self._sights: dict[Seat | None, Sight[Any]] = {}

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(self._private)

    @property
    def pending(self) -> bool:
        """Something that this phone has asked for is not yet confirmed."""
        return bool(self.unanswered)

    def sight(self, seat: Seat | None = None) -> Sight[Any]:
        if seat not in self._sights:
            self._sights[seat] = self._look(None if seat is None else self._played(seat))
        return self._sights[seat]

    def replay(self) -> list[Glimpse[Any]]:
        return Phone(self._opened(), self._phone).replay()

    def play(self, seat: Seat, action: Action) -> None:
        legal = self.sight(self._played(seat)).legal
        if action not in legal:
            raise IllegalAction(f"seat {seat} may not play that now")
        self._wish(seat, Wish.PLAY, to_json(legal[legal.index(action)]))

    def undo(self) -> None:
        if self.public.undoer is None or not self.sight().can_undo:
            raise IllegalAction("this phone has no move to take back")
        self._wish(self.public.undoer, Wish.UNDO)

    def peek(self, seat: Seat) -> None:
        self._wish(self._played(seat), Wish.PEEK)

    def reset_pin(self, seat: Seat) -> None:
        self._wish(self._played(seat), Wish.RESET_PIN)

    def hand_to_bot(self, seat: Seat, level: str) -> None:
        if level not in LEVELS.get(self._charter.game, {}):
            raise IllegalAction(f"there is no bot of level {level!r}")
        self._wish(self._played(seat), Wish.HAND_OVER, level)

    def take_back(self, seat: Seat) -> None:
        if seat not in self.held or seat in self.seats:
            raise IllegalAction(f"no bot plays seat {seat} for this phone")
        self._wish(seat, Wish.HAND_OVER, "")

    def ponder(self) -> Iterator[BotMove | None]:
        return self._desk.ponder(self._charter.digest)

    def play_bot(self, move: BotMove) -> None:
        """Nothing happens if a person's move has overtaken it."""
        self._desk.play_bot(self._charter.digest, move)

    def on_update(self, update: Update) -> None:
        if (update.game, update.to) != (self._charter.digest, self._phone):
            raise Rejected(Reason.STALE)
        if (update.number, update.previous) != (self.updates, self._last) or self.public.outcome:
            raise Rejected(Reason.REPLAYED)
        try:
            public = patch_fields(self.public, update.public or {}, self._public_types)
            held = tuple(seat for seat, it in enumerate(public.seats) if it.phone == self._phone)
            seats = [seat for seat in held if not public.seats[seat].bot]
            if len(update.private) != len(seats):
                raise Rejected(Reason.MALFORMED)
            private = {
                seat: patch_fields(self._private.get(seat, Private()), patch, self._private_types)
                for seat, patch in zip(seats, update.private, strict=True)
            }
        except BadRecord as error:
            raise Rejected(Reason.MALFORMED) from error
        if public.view is None or not len(public.seats) == len(public.tenures) == len(
            self.counters
        ):
            raise Rejected(Reason.MALFORMED)
        self.public, self._private, self.held = public, private, held
        self.updates, self._last = update.number + 1, update.digest
        self.unanswered = {
            request: intent
            for request, intent in self.unanswered.items()
            if intent.tenure == public.tenures[intent.seat]  # or no dealer will ever answer
        }
        self.settle(update.receipt)

    def settle(self, request: bytes | None) -> bool:
        """The dealer has answered this. Returns whether it was an intent that we waited for."""
        self._sights.clear()
        return request is not None and self.unanswered.pop(request, None) is not None

    def _wish(self, seat: Seat, wish: Wish, action: Any = None) -> None:
        if self.public.outcome:
            return  # the books are closed, and there is no secret left to peek at
        self.counters[seat] += 1
        game, counter, public = self._charter.digest, self.counters[seat], self.public
        intent = Intent(game, seat, public.prompt, counter, wish, action, public.tenures[seat])
        self.unanswered[intent.digest] = intent
        self._sights.clear()
        self._desk.tell_dealer(intent)

    def _look(self, seat: Seat | None) -> Sight[Any]:
        public, view = self.public, self.public.view
        if seat is not None and self._own_field:
            view = replace(view, **{self._own_field: self._private[seat].own})
        wishes = self.unanswered.values()
        moving = {it.seat for it in wishes if it.wish not in (Wish.PEEK, Wish.RESET_PIN)}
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
            bots={seat: place.bot for seat, place in enumerate(public.seats) if place.bot},
        )

    def _played(self, seat: Seat) -> Seat:
        if seat not in self.held:
            raise IllegalAction(f"this phone does not hold seat {seat}")
        if seat not in self.seats:
            raise IllegalAction(f"a bot plays seat {seat}: take it back first")
        return seat
