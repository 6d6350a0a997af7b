"""A phone's seats in a game that it knows only from updates. The dealer's phone has one too."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, Protocol

from kraken_table.bots.levels import LEVELS
from kraken_table.core.codec import to_json
from kraken_table.core.errors import IllegalAction
from kraken_table.core.ids import GameId, PhoneId
from kraken_table.core.rules import Action, Seat
from kraken_table.games import GAMES

from ..events import Reason, Rejected
from ..game.allowance import Allowance
from ..game.update_reader import Known, UpdateReader
from ..game.updates import Private, Public
from ..local.bot_moves import BotMove
from ..local.game_runner import GameRunner
from ..local.journal import Undone
from ..local.phone import Glimpse, Phone, Sight
from ..messages.lobby import MAX_NAME, check_level, has_level, is_name
from ..messages.signing import Message
from ..messages.types import Charter, Intent, NewName, Update, Wish


class DealerLine(Protocol):
    """The way to whoever deals now."""

    def tell_dealer(self, message: Message) -> None: ...

    def ponder(self, game: GameId) -> Iterator[BotMove | None]: ...

    def play_bot(self, game: GameId, move: BotMove) -> None: ...


class LinkedPhone:
    """An `AnyPhone`. `opened` gives the replayed game once the audit has its secrets."""

    def __init__(
        self,
        charter: Charter,
        phone: PhoneId,
        line: DealerLine,
        opened: Callable[[], GameRunner[Any]],
    ) -> None:
        self._charter, self._phone, self._line, self._opened = charter, phone, line, opened
        self._own_field, self._reader = GAMES[charter.game].own_field, UpdateReader(charter)
        self.public = Public()
        self.held: tuple[Seat, ...] = ()
        self._private: Mapping[Seat, Private] = {}
        self.updates, self._last = 0, charter.digest
        self.counters = [0] * len(charter.seats)
        self.unanswered: dict[bytes, Intent] = {}
        self._allowance = Allowance(charter.protocol)
        self._sights: dict[Seat | None, Sight[Any]] = {}

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(self._private)

    @property
    def pending(self) -> bool:
        """Something that this phone has asked for is not yet confirmed."""
        return bool(self.unanswered)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(place.name for place in self.public.seats or self._charter.seats)

    @property
    def can_rename(self) -> bool:
        return self._charter.allows_renaming

    def has_level(self, level: str) -> bool:
        return has_level(self._charter.protocol, level)

    def can_announce(self, seat: Seat, count: int = 1) -> bool:
        return self._room(seat, undo=False) >= count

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
        self._wish(self._played_or_taken(seat), Wish.RESET_PIN)

    def rename(self, seat: Seat, name: str, *, newcomer: bool = False) -> None:
        if not self.can_rename:
            raise IllegalAction("a phone in this game has an app too old for changing names")
        if not is_name(name):
            raise IllegalAction(f"a name has 1 to {MAX_NAME} characters")
        self._wish(self._played_or_taken(seat), Wish.RENAME, to_json(NewName(name, newcomer)))

    def hand_to_bot(self, seat: Seat, level: str) -> None:
        if level not in LEVELS.get(self._charter.game, {}):
            raise IllegalAction(f"there is no bot of level {level!r}")
        check_level(self._charter.protocol, level, IllegalAction)
        self._wish(self._played(seat), Wish.HAND_OVER, level)

    def take_back(self, seat: Seat) -> None:
        if seat not in self.held or seat in self.seats:
            raise IllegalAction(f"no bot plays seat {seat} for this phone")
        self._wish(seat, Wish.HAND_OVER, "")

    def ponder(self) -> Iterator[BotMove | None]:
        return self._line.ponder(self._charter.id)

    def play_bot(self, move: BotMove) -> None:
        """Nothing happens if a person's move has overtaken it."""
        self._line.play_bot(self._charter.id, move)

    def restore(self, counters: Iterable[int], unanswered: Iterable[Intent]) -> None:
        self.counters, self.unanswered = [*counters], {it.digest: it for it in unanswered}

    def on_update(self, update: Update) -> None:
        if (update.game, update.to) != (self._charter.id, self._phone):
            raise Rejected(Reason.STALE)
        if (update.number, update.previous) != (self.updates, self._last) or self.public.outcome:
            raise Rejected(Reason.REPLAYED)
        public, private = self._reader.after(Known(self.public, self._private), update)
        held = tuple(seat for seat, it in enumerate(public.seats) if it.phone == self._phone)
        self._count_notices(public)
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
            return  # the transcript is closed, and there is no secret left to peek at
        if wish is not Wish.PLAY and self._room(seat, undo=wish is Wish.UNDO) < 1:
            raise IllegalAction("the transcript has no room for it")
        self.counters[seat] += 1
        game, counter, public = self._charter.id, self.counters[seat], self.public
        intent = Intent(game, seat, public.prompt, counter, wish, action, public.tenures[seat])
        self.unanswered[intent.digest] = intent
        self._sights.clear()
        self._line.tell_dealer(intent)

    def _count_notices(self, public: Public) -> None:
        """Never fewer than the dealer counts, so that nothing is offered which it would refuse."""
        if not self.updates and self._phone in self._charter.keys:
            return  # they were made on one phone, before the game spread
        undoer = self.public.undoer  # a latecomer cannot tell whose the earlier undos were
        for notice in public.notices[len(self.public.notices) :]:
            if isinstance(notice.entry, Undone):
                for seat in range(len(public.seats)) if undoer is None else (undoer,):
                    self._allowance.spend(seat, undo=True)
            else:
                self._allowance.spend(notice.entry.seat, undo=False)

    def _room(self, seat: Seat, *, undo: bool) -> int:
        asked = sum(it.seat == seat and it.wish is not Wish.PLAY for it in self.unanswered.values())
        return self._allowance.left(seat, undo=undo) - asked

    def _look(self, seat: Seat | None) -> Sight[Any]:
        public, view = self.public, self.public.view
        if seat is not None and self._own_field:
            view = replace(view, **{self._own_field: self._private[seat].own})
        wishes = self.unanswered.values()
        moving = {it.seat for it in wishes if it.wish in (Wish.PLAY, Wish.UNDO, Wish.HAND_OVER)}
        legal = {held: () if held in moving else self._private[held].legal for held in self.seats}
        return Sight(
            view=view,
            legal=() if seat is None else legal[seat],
            names=self.names,
            # In a hushed step, only this tells a phone which of its own seats have answered.
            waiting_on=tuple(due for due in public.waiting_on if legal.get(due, True)),
            notices=public.notices,
            can_undo=not moving
            and any(self._room(it, undo=True) > 0 for it in self.seats if it == public.undoer),
            outcome=public.outcome,
            bots={seat: place.bot for seat, place in enumerate(public.seats) if place.bot},
        )

    def _played_or_taken(self, seat: Seat) -> Seat:
        """The dealer takes wishes in order, so one may follow a take_back that is on its way."""
        asked = ((it.seat, it.wish, it.action) for it in self.unanswered.values())
        return seat if (seat, Wish.HAND_OVER, "") in asked else self._played(seat)

    def _played(self, seat: Seat) -> Seat:
        if seat not in self.held:
            raise IllegalAction(f"this phone does not hold seat {seat}")
        if seat not in self.seats:
            raise IllegalAction(f"a bot plays seat {seat}: take it back first")
        return seat
