"""The dealer runs the rules and keeps the journal. It holds every secret."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Generic

from kraken_table.bots.levels import LEVELS
from kraken_table.core.chance import Chance
from kraken_table.core.errors import BadRecord, IllegalAction
from kraken_table.core.records import Move, referee_for, replay
from kraken_table.core.referee import Referee
from kraken_table.core.rules import Action, Rules, Seat, View_co

from .journal import (
    Announced,
    Entry,
    Handed,
    Notice,
    Peeked,
    PinReset,
    Played,
    TableRecord,
    Undone,
    bots_now,
)


@dataclass(frozen=True, slots=True)
class _Standing:
    played: Played
    bots: Mapping[Seat, str]  # as they were then

    @property
    def by_a_person(self) -> bool:
        return any(move.seat not in self.bots for move in self.played.moves)


class Dealer(Generic[View_co]):
    def __init__(
        self,
        rules: Rules[View_co],
        record: TableRecord,
        chance: Callable[[], Chance] | None = None,
    ) -> None:
        """Plays the record's journal again; raises BadRecord if it does not fit the rules.

        `chance` stands in for the seed. An undo calls it again, and needs the same draws.
        """
        self._chance = chance
        self._rules = rules
        self._record = record
        self.names = record.names
        self.holders = record.holders
        self.notices: tuple[Notice, ...] = ()
        self.bots: Mapping[Seat, str] = bots_now(record.bots)  # each bot's seat and level
        self.referee = self._start()
        self._journal: list[Entry] = []
        self._standing: list[_Standing] = []
        self._settled = 0  # how many of those are past undoing
        if not len(self.names) == len(self.holders) == record.terms.players:
            raise BadRecord("the record's names and seats do not match its player count")
        if len(record.bots) not in (0, len(self.names)):
            raise BadRecord("the record's bots do not match its player count")
        if unknown := next(filter(None, map(self._no_such_level, self.bots.values())), None):
            raise BadRecord(unknown)
        try:
            for entry in record.journal:
                self._enter(entry)
        except IllegalAction as error:
            raise BadRecord(f"entry {len(self._journal) + 1} is wrong: {error}") from error

    def record(self) -> TableRecord:
        return replace(self._record, journal=tuple(self._journal))

    @property
    def entries(self) -> int:
        """Nothing changes at a table without this growing."""
        return len(self._journal)

    @property
    def can_undo(self) -> bool:
        return self.undoer is not None

    @property
    def undoer(self) -> Seat | None:
        """The person whose move an undo would take back."""
        for standing in reversed(self._standing[self._settled :]):
            if standing.by_a_person:
                return standing.played.moves[-1].seat
        return None

    def play(self, actions: Mapping[Seat, Action], *, openly: bool = False) -> None:
        """Play an action for each of these seats, or for none of them."""
        moves = (Move.of(seat, self.referee.check(seat, act)) for seat, act in actions.items())
        self._enter(Played(tuple(moves), openly))

    def replay(self) -> Iterator[Referee[View_co]]:
        """One referee, at the deal and then after each move that stands."""
        referee = self._start()
        yield referee
        for move in self.referee.moves:
            referee.apply(*move)
            yield referee

    def bots_in_replay(self) -> list[Mapping[Seat, str]]:
        """The bots at each step of replay()."""
        later = (standing.bots for standing in self._standing for _move in standing.played.moves)
        return [bots_now(self._record.bots), *later]

    def announce(self, entry: Announced) -> None:
        self._enter(entry)

    def _enter(self, entry: Entry) -> None:
        match entry:
            case Played():
                self._play(entry)
            case Undone():
                self._undo()
                self._post(entry)
            case Peeked() | PinReset():
                self.referee.check_seat(entry.seat)
                self._post(entry)
            case Handed():
                self._hand(entry)
        self._journal.append(entry)

    def _play(self, played: Played) -> None:
        referee = self.referee
        if not played.moves:
            raise IllegalAction("no action was given")
        # Unless every answer was made in the open, finishing the step reveals a private one.
        ask, shown = referee.ask, {move.seat for move in played.moves if played.openly}
        private = ask is not None and ask.secret and shown != ask.due.keys()
        disclosures = referee.play.disclosures
        replay(referee, played.moves)
        self._standing.append(standing := _Standing(played, self.bots))
        if referee.ask is ask and not standing.by_a_person:
            private = False  # a bot's answer that nobody has seen yet
        if private or referee.play.disclosures != disclosures or referee.outcome:
            self._settled = len(self._standing)

    def _hand(self, handed: Handed) -> None:
        self.referee.check_seat(handed.seat)
        if self.referee.outcome:
            raise IllegalAction("the game is over")
        if handed.level and (unknown := self._no_such_level(handed.level)):
            raise IllegalAction(unknown)
        if bool(handed.level) == (handed.seat in self.bots):
            player = "a bot" if handed.level else "a person"
            raise IllegalAction(f"{player} plays seat {handed.seat} already")
        self._post(handed)
        self.bots = bots_now(self._record.bots, self.notices)
        self._settled = len(self._standing)

    def _no_such_level(self, level: str) -> str | None:
        levels = LEVELS.get(self._rules.name, {})
        if level in levels:
            return None
        if not levels:
            return f"{self._rules.name} has no bots"
        return f"there is no bot of level {level[:40]!r}: choose from {', '.join(levels)}"

    def _undo(self) -> None:
        if not self.can_undo:
            raise IllegalAction("nothing can be undone once something is drawn or revealed")
        while not self._standing.pop().by_a_person:
            pass
        self.referee = self._start([standing.played for standing in self._standing])
        now = self.referee.play.moment
        self.notices = tuple(Notice(min(old.moment, now), old.entry) for old in self.notices)

    def _post(self, entry: Announced) -> None:
        self.notices += (Notice(self.referee.play.moment, entry),)

    def _start(self, played: Sequence[Played] = ()) -> Referee[View_co]:
        chance = self._chance() if self._chance else None
        referee = referee_for(self._record.terms, {self._rules.name: self._rules}, chance)
        replay(referee, (move for entry in played for move in entry.moves))
        return referee
