"""Runs the rules and keeps the journal. It holds every secret."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from operator import attrgetter
from typing import Generic

from kraken_table.bots.levels import LEVELS
from kraken_table.core.chance import Chance
from kraken_table.core.errors import BadRecord, IllegalAction
from kraken_table.core.records import Move, referee_for, replay
from kraken_table.core.referee import Referee
from kraken_table.core.rewinding import Rewinder
from kraken_table.core.rules import Action, Rules, Seat, View_co

from . import journal
from .journal import Announced, Entry, Notice, Played, TableRecord, bots_after
from .undo import Standing, UndoStack


class GameRunner(Generic[View_co]):
    def __init__(
        self, rules: Rules[View_co], record: TableRecord, chance: Callable[[], Chance] | None = None
    ) -> None:
        """Plays the record's journal again; raises BadRecord if it does not fit the rules.

        `chance` stands in for the seed. Each call must give the same draws.
        """
        self._chance = chance
        self._rules = rules
        self._record = record
        self.names = record.names
        self.holders = record.holders
        self.bots: Mapping[Seat, str] = bots_after(record.bots)  # each bot's seat and level
        self.referee = self._start()
        self._journal: list[Entry] = []
        self._notices: list[Notice] = []
        self._stack, self._rewinder = UndoStack(), Rewinder(self._start)
        self._covered = False  # the last move drew cards that nobody has seen
        # Phones check each other's undos, so a game under the first rules keeps theirs.
        self._plain_undo = record.terms.rules == 1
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
    def notices(self) -> tuple[Notice, ...]:
        return tuple(self._notices)

    @property
    def can_undo(self) -> bool:
        return self.undoer is not None

    @property
    def undoer(self) -> Seat | None:
        """The person whose move an undo would take back."""
        slip = self._stack.slip()
        return slip[-1].played.moves[-1].seat if slip else None

    def play(
        self, actions: Mapping[Seat, Action], *, openly: bool = False, covered: bool = False
    ) -> None:
        """Play an action for each of these seats, or for none of them.

        `covered` promises a call of uncover() before anybody sees a card that this draws.
        """
        moves = (Move.of(seat, self.referee.check(seat, act)) for seat, act in actions.items())
        self._journal.append(self._play(Played(tuple(moves), openly, covered)))

    def uncover(self) -> bool:
        """Returns whether a draw could have been taken back until now."""
        if covered := self._covered:
            self._enter(journal.Uncovered())
        return covered

    def undo(self) -> None:
        """What people have said since the slip is said again, as far as it still can be."""
        talk = self._stack.slip()[:-1]
        self._enter(journal.Undone(len(talk)))
        for standing in reversed(talk):
            with suppress(BadRecord):
                self._enter(standing.played)

    def replay(self) -> Iterator[Referee[View_co]]:
        """One referee, at the deal and then after each move that stands."""
        referee = self._start()
        yield referee
        for move in self.referee.moves:
            referee.apply(*move)
            yield referee

    def bots_in_replay(self) -> list[Mapping[Seat, str]]:
        """The bots at each step of replay()."""
        later = (it.bots for it in self._stack.standing for _move in it.played.moves)
        return [bots_after(self._record.bots), *later]

    def announce(self, entry: Announced) -> None:
        self._enter(entry)

    def _enter(self, entry: Entry) -> None:
        match entry:
            case Played():
                self._play(entry)
            case journal.Uncovered():
                self._settle()
            case journal.Undone():
                self._undo(entry)
            case journal.Peeked() | journal.PinReset():
                self.referee.check_seat(entry.seat)
                self._post(entry)
            case journal.Handed():
                self._hand(entry)
            case journal.Renamed():
                self._rename(entry)
        self._journal.append(entry)

    def _play(self, played: Played) -> Played:
        """Returns the entry for the journal, which is covered only if that made a difference."""
        referee, ask = self.referee, self.referee.ask
        if not played.moves:
            raise IllegalAction("no action was given")
        disclosures = referee.play.disclosures
        replay(referee, played.moves)
        assert ask is not None, "nothing can be played once the game is over"
        if ask.opens_a_turn:
            self._settle()
        is_talk = referee.moves[-1][1].is_talk and not self._plain_undo
        self._stack.push(standing := Standing(played, self.bots, is_talk))
        # Unless every answer was made in the open, finishing the step reveals a private one.
        shown = {move.seat for move in played.moves if played.openly}
        private = ask.secret and shown != ask.due.keys()
        if referee.ask is ask and not standing.by_a_person:
            private = False  # a bot's answer that nobody has seen yet
        drew = referee.ask is not ask and referee.ask is not None and referee.ask.dealt
        covered = drew and played.covered and not self._plain_undo
        self._covered |= covered
        if private or referee.play.disclosures != disclosures or referee.outcome or drew != covered:
            self._settle()
        return played if covered == played.covered else replace(played, covered=covered)

    def _settle(self) -> None:
        self._stack.settle()
        self._covered = False

    def _hand(self, handed: journal.Handed) -> None:
        self.referee.check_seat(handed.seat)
        if self.referee.outcome:
            raise IllegalAction("the game is over")
        if handed.level and (unknown := self._no_such_level(handed.level)):
            raise IllegalAction(unknown)
        if bool(handed.level) == (handed.seat in self.bots):
            player = "a bot" if handed.level else "a person"
            raise IllegalAction(f"{player} plays seat {handed.seat} already")
        self._post(handed)
        levels = [self.bots.get(seat, "") for seat in range(len(self.names))]
        self.bots = bots_after(levels, [handed])
        self._settle()

    def _rename(self, renamed: journal.Renamed) -> None:
        self.referee.check_seat(seat := renamed.seat)
        if renamed.former != self.names[seat]:
            raise IllegalAction(f"seat {seat} had another name")
        if not renamed.name.strip():
            raise IllegalAction("a name cannot be blank")
        self._post(renamed)
        self.names = (*self.names[:seat], renamed.name, *self.names[seat + 1 :])

    def _no_such_level(self, level: str) -> str | None:
        levels = LEVELS.get(self._rules.name, {})
        if level in levels:
            return None
        if not levels:
            return f"{self._rules.name} has no bots"
        return f"there is no bot of level {level!r}: choose from {', '.join(levels)}"

    def _undo(self, undone: journal.Undone) -> None:
        if not (slip := self._stack.slip()) or undone.talk != len(slip) - 1:
            raise IllegalAction("nothing can be undone once something is drawn or revealed")
        removed = self._stack.pop(len(slip))
        count = sum(len(standing.played.moves) for standing in removed)
        self.referee, self._covered = self._rewinder.back(self.referee, count), False
        notices, now = self._notices, self.referee.play.moment
        for at in range(bisect_right(notices, now, key=attrgetter("moment")), len(notices)):
            notices[at] = replace(notices[at], moment=now)
        self._post(undone, None if self._plain_undo else removed[0].played.moves[-1])

    def _post(self, entry: Announced, taken_back: Move | None = None) -> None:
        self._notices.append(Notice(self.referee.play.moment, entry, taken_back))

    def _start(self) -> Referee[View_co]:
        chance = self._chance() if self._chance else None
        return referee_for(self._record.terms, {self._rules.name: self._rules}, chance)
