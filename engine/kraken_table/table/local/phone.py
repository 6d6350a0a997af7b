"""A phone's place at the table: the seats that it holds, and all that it may see or do."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, Protocol

from kraken_table.core.errors import IllegalAction
from kraken_table.core.rules import Action, Outcome, Seat, View_co

from .bot_moves import BotMove, ponder
from .game_runner import GameRunner
from .journal import Handed, Notice, Peeked, PinReset, Renamed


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

    @property
    def can_rename(self) -> bool:
        """Not where an older app takes part."""

    def has_level(self, level: str) -> bool:
        """Whether every app that takes part has bots of that level."""

    def can_announce(self, seat: Seat, count: int = 1) -> bool:
        """Whether the record has room for so many peeks, PIN resets, hand-overs or renames."""

    def sight(self, seat: Seat | None = None) -> Sight[View_co]: ...

    def replay(self) -> Sequence[Glimpse[View_co]]: ...

    def play(self, seat: Seat, action: Action) -> None: ...

    def undo(self) -> None: ...

    def peek(self, seat: Seat) -> None: ...

    def reset_pin(self, seat: Seat) -> None: ...

    def rename(self, seat: Seat, name: str, *, newcomer: bool = False) -> None: ...

    def hand_to_bot(self, seat: Seat, level: str) -> None: ...

    def take_back(self, seat: Seat) -> None: ...

    def ponder(self) -> Iterator[BotMove | None]:
        """As bot_moves.ponder() on the phone that deals, and empty on any other."""

    def play_bot(self, move: BotMove) -> None: ...


class Phone(Generic[View_co]):
    """A phone that runs the game itself."""

    pending = False
    can_rename = True

    def __init__(self, runner: GameRunner[View_co], name: str) -> None:
        self._runner = runner
        self.held = tuple(seat for seat, holder in enumerate(runner.holders) if holder == name)
        self._sights: dict[Seat | None, Sight[View_co]] = {}  # screens ask often
        self._seen_at = runner.entries

    @property
    def seats(self) -> tuple[Seat, ...]:
        bots = self._runner.bots
        return tuple([seat for seat in self.held if seat not in bots]) if bots else self.held

    def has_level(self, level: str) -> bool:
        return True

    def can_announce(self, seat: Seat, count: int = 1) -> bool:
        return True

    def sight(self, seat: Seat | None = None) -> Sight[View_co]:
        if self._seen_at != self._runner.entries:
            self._seen_at, self._sights = self._runner.entries, {}
        if seat not in self._sights:
            self._sights[seat] = self._look(seat)
        return self._sights[seat]

    def _look(self, seat: Seat | None) -> Sight[View_co]:
        runner, referee = self._runner, self._runner.referee
        return Sight(
            view=referee.view(None if seat is None else self._held(seat)),
            legal=() if seat is None else referee.legal_actions(seat),
            names=runner.names,
            waiting_on=tuple(referee.waiting_on()),
            notices=runner.notices,
            can_undo=runner.can_undo,
            outcome=referee.outcome,
            bots=runner.bots,
        )

    def replay(self) -> list[Glimpse[View_co]]:
        """The whole game through every seat's eyes, which is no secret once it is over."""
        if self._runner.referee.outcome is None:
            raise IllegalAction("there is no replay before the game is over")
        runner = self._runner
        seats = range(len(runner.names))
        return [
            Glimpse(referee.view(None), tuple(map(referee.view, seats)), bots)
            for referee, bots in zip(runner.replay(), runner.bots_in_replay(), strict=True)
        ]

    def play(self, seat: Seat, action: Action) -> None:
        self._runner.play({self._held(seat): action}, covered=self._shared)

    def play_openly(self, actions: Mapping[Seat, Action]) -> None:
        """Copy in, as one step, what several seats did at the real table."""
        held = {self._held(seat): action for seat, action in actions.items()}
        self._runner.play(held, openly=True, covered=self._shared)

    def uncover(self) -> bool:
        """Call it before a private screen opens. Returns whether there is something to save."""
        return self._runner.uncover()

    def undo(self) -> None:
        self._runner.undo()

    def peek(self, seat: Seat) -> None:
        self._runner.announce(Peeked(self._held(seat)))

    def reset_pin(self, seat: Seat) -> None:
        self._runner.announce(PinReset(self._held(seat)))

    def rename(self, seat: Seat, name: str, *, newcomer: bool = False) -> None:
        self._runner.announce(Renamed(self._held(seat), name, self._runner.names[seat], newcomer))

    def hand_to_bot(self, seat: Seat, level: str) -> None:
        self._runner.announce(Handed(self._held(seat), level))

    def take_back(self, seat: Seat) -> None:
        if seat not in self.held:
            raise IllegalAction(f"this phone does not hold seat {seat}")
        self._runner.announce(Handed(seat, ""))

    def ponder(self) -> Iterator[BotMove | None]:
        return ponder(self._runner)

    def play_bot(self, move: BotMove) -> None:
        if move.seat not in self._runner.bots:
            raise IllegalAction(f"no bot plays seat {move.seat}")
        self._runner.play({move.seat: move.action})

    @property
    def _shared(self) -> bool:
        """Whether private screens lie under covers, as they do for nobody who is alone."""
        return len(self.seats) > 1

    def _held(self, seat: Seat) -> Seat:
        if seat not in self.held:
            raise IllegalAction(f"this phone does not hold seat {seat}")
        if seat in self._runner.bots:
            raise IllegalAction(f"a bot plays seat {seat}: take it back first")
        return seat
