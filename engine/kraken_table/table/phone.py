"""A phone's place at the table: the seats that it holds, and all that it may see or do."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol

from kraken_table.core.errors import IllegalAction
from kraken_table.core.rules import Action, Outcome, Seat, View_co

from .dealer import Dealer
from .journal import Notice, Peeked, PinReset, Undone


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


@dataclass(frozen=True)
class Glimpse(Generic[View_co]):
    """A finished game, at its deal or after one of its moves."""

    view: View_co
    by_seat: tuple[View_co, ...]


class AnyPhone(Protocol[View_co]):
    """What screens use, whether the game is on this phone alone or on several."""

    @property
    def seats(self) -> tuple[Seat, ...]: ...

    def sight(self, seat: Seat | None = None) -> Sight[View_co]: ...

    def replay(self) -> Sequence[Glimpse[View_co]]: ...

    def play(self, seat: Seat, action: Action) -> None: ...

    def undo(self) -> None: ...

    def peek(self, seat: Seat) -> None: ...

    def reset_pin(self, seat: Seat) -> None: ...


class Phone(Generic[View_co]):
    """A phone that runs the dealer itself."""

    def __init__(self, dealer: Dealer[View_co], name: str) -> None:
        self._dealer = dealer
        self._name = name

    @property
    def seats(self) -> tuple[Seat, ...]:
        holders = self._dealer.holders
        return tuple(seat for seat, holder in enumerate(holders) if holder == self._name)

    def sight(self, seat: Seat | None = None) -> Sight[View_co]:
        dealer, referee = self._dealer, self._dealer.referee
        return Sight(
            view=referee.view(None if seat is None else self._held(seat)),
            legal=() if seat is None else referee.legal_actions(seat),
            names=dealer.names,
            waiting_on=tuple(referee.waiting_on()),
            notices=dealer.notices,
            can_undo=dealer.can_undo,
            outcome=referee.outcome,
        )

    def replay(self) -> list[Glimpse[View_co]]:
        """The whole game through every seat's eyes, which is no secret once it is over."""
        if self._dealer.referee.outcome is None:
            raise IllegalAction("there is no replay before the game is over")
        seats = range(len(self._dealer.names))
        return [
            Glimpse(referee.view(None), tuple(map(referee.view, seats)))
            for referee in self._dealer.replay()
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

    def _held(self, seat: Seat) -> Seat:
        if seat not in self.seats:
            raise IllegalAction(f"this phone does not hold seat {seat}")
        return seat
