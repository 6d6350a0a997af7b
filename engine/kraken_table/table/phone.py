"""A phone's place at the table: the seats that it holds, and all that it may see or do."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, Protocol

from kraken_table.core.errors import IllegalAction
from kraken_table.core.rules import Action, Outcome, Seat, View_co

from .dealer import Dealer
from .journal import Handed, Notice, Peeked, PinReset, Undone
from .stand_ins import BotMove, ponder


@dataclass(frozen=True)
class Sight(Generic[View_co]):
    """The table from one seat, or from none. Screens are drawn from this and nothing else."""

    view: View_co
    legal: tuple[Action, ...]
    names: tuple[str, ...]
    waiting_on: tuple[Seat, ...]
    notices: tuple[Notice, ...]
    can_undo: bool
    outcome: Outcome | None
    bots: Mapping[Seat, str] = field(default_factory=dict)  # each bot's seat and level


@dataclass(frozen=True)
class Glimpse(Generic[View_co]):
    """A finished game, at its deal or after one of its moves."""

    view: View_co
    by_seat: tuple[View_co, ...]
    bots: Mapping[Seat, str] = field(default_factory=dict)


class AnyPhone(Protocol[View_co]):
    """What screens use, whether the game is on this phone alone or on several."""

    @property
    def seats(self) -> tuple[Seat, ...]:
        """Those that people play on this phone. A bot's seat cannot be looked at or moved."""

    @property
    def held(self) -> tuple[Seat, ...]:
        """The same, and the bots' seats that this phone may take."""

    @property
    def pending(self) -> bool:
        """Whether something that this phone did waits for others to confirm it."""

    def sight(self, seat: Seat | None = None) -> Sight[View_co]: ...

    def replay(self) -> Sequence[Glimpse[View_co]]: ...

    def play(self, seat: Seat, action: Action) -> None: ...

    def undo(self) -> None: ...

    def peek(self, seat: Seat) -> None: ...

    def reset_pin(self, seat: Seat) -> None: ...

    def hand_to_bot(self, seat: Seat, level: str) -> None: ...

    def take_back(self, seat: Seat) -> None: ...

    def ponder(self) -> Iterator[BotMove | None]:
        """As stand_ins.ponder() on the phone that deals, and empty on any other."""

    def play_bot(self, move: BotMove) -> None: ...


class Phone(Generic[View_co]):
    """A phone that runs the dealer itself."""

    pending = False

    def __init__(self, dealer: Dealer[View_co], name: str) -> None:
        self._dealer = dealer
        self.held = tuple(seat for seat, holder in enumerate(dealer.holders) if holder == name)
        self._public: tuple[int, Sight[View_co]] | None = None

    @property
    def seats(self) -> tuple[Seat, ...]:
        bots = self._dealer.bots
        return tuple([seat for seat in self.held if seat not in bots]) if bots else self.held

    def sight(self, seat: Seat | None = None) -> Sight[View_co]:
        if seat is not None:
            return self._look(seat)
        if self._public is None or self._public[0] != self._dealer.entries:  # screens ask often
            self._public = self._dealer.entries, self._look(None)
        return self._public[1]

    def _look(self, seat: Seat | None) -> Sight[View_co]:
        dealer, referee = self._dealer, self._dealer.referee
        return Sight(
            view=referee.view(None if seat is None else self._held(seat)),
            legal=() if seat is None else referee.legal_actions(seat),
            names=dealer.names,
            waiting_on=tuple(referee.waiting_on()),
            notices=dealer.notices,
            can_undo=dealer.can_undo,
            outcome=referee.outcome,
            bots=dealer.bots,
        )

    def replay(self) -> list[Glimpse[View_co]]:
        """The whole game through every seat's eyes, which is no secret once it is over."""
        if self._dealer.referee.outcome is None:
            raise IllegalAction("there is no replay before the game is over")
        dealer = self._dealer
        seats = range(len(dealer.names))
        return [
            Glimpse(referee.view(None), tuple(map(referee.view, seats)), bots)
            for referee, bots in zip(dealer.replay(), dealer.bots_in_replay(), strict=True)
        ]

    def play(self, seat: Seat, action: Action) -> None:
        self._dealer.play({self._held(seat): action})

    def play_openly(self, actions: Mapping[Seat, Action]) -> None:
        """Copy in, as one step, what several seats did at the real table."""
        self._dealer.play({self._held(seat): act for seat, act in actions.items()}, openly=True)

    def undo(self) -> None:
        self._dealer.announce(Undone())

    def peek(self, seat: Seat) -> None:
        self._dealer.announce(Peeked(self._held(seat)))

    def reset_pin(self, seat: Seat) -> None:
        self._dealer.announce(PinReset(self._held(seat)))

    def hand_to_bot(self, seat: Seat, level: str) -> None:
        self._dealer.announce(Handed(self._held(seat), level))

    def take_back(self, seat: Seat) -> None:
        if seat not in self.held:
            raise IllegalAction(f"this phone does not hold seat {seat}")
        self._dealer.announce(Handed(seat, ""))

    def ponder(self) -> Iterator[BotMove | None]:
        return ponder(self._dealer)

    def play_bot(self, move: BotMove) -> None:
        if move.seat not in self._dealer.bots:
            raise IllegalAction(f"no bot plays seat {move.seat}")
        self._dealer.play({move.seat: move.action})

    def _held(self, seat: Seat) -> Seat:
        if seat not in self.held:
            raise IllegalAction(f"this phone does not hold seat {seat}")
        if seat in self._dealer.bots:
            raise IllegalAction(f"a bot plays seat {seat}: take it back first")
        return seat
