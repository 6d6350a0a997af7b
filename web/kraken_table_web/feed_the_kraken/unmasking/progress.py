"""How far the unmasking has come, kept the same on every phone.

Guesses are only added and seats only turned, so any two phones' states merge. A phone signals its
whole state when it changes it, and when it hears one that lacks something. The phone that leads
also repeats it, and one that falls silent is passed over.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from kraken_table.core.errors import BadRecord
from kraken_table.core.ids import PhoneId
from kraken_table.core.rules import Seat
from kraken_table_web.play.session import GameSession
from kraken_table_web.storage.formats import MARKS, Guess

REPEAT_SECONDS = 3
_SILENT_SECONDS = 15  # long enough for a phone that is still showing the last card


def _written(guess: Guess) -> list[object]:
    """Eleven of them must fit in one signal."""
    return [guess.by, "".join(str(MARKS.index(mark)) for mark in guess.marks)]


def _read(written: object, seats: int) -> Guess:
    """Raises BadRecord."""
    match written:
        case [list(by), str(digits)] if {*map(type, by)} == {int} and {*digits} <= {*"0123"}:
            guess = Guess(tuple(by), tuple(MARKS[int(digit)] for digit in digits))
            guess.check_for(seats)
            return guess
    raise BadRecord("a guess is damaged")


class Progress:
    def __init__(self, session: GameSession[Any]) -> None:
        self._session, self._saved, self._signals = session, session.saved, session.signals
        self._arrived: float | None = None  # at the ending
        self._heard_at: dict[PhoneId, float] = {}
        if self._signals:
            self._signals.listeners.append(self._heard)

    @property
    def seats(self) -> int:
        return len(self._saved.pins)

    @property
    def turned(self) -> int:
        return self.seats if self._saved.over else min(self._saved.turned, self.seats)

    @property
    def answered(self) -> set[Seat]:
        """They have guessed, or said that they would not."""
        return {seat for guess in self._saved.guesses for seat in guess.by}

    @property
    def due_here(self) -> list[Seat]:
        answered = self.answered
        return [] if self.turned else [it for it in self._session.phone.seats if it not in answered]

    @property
    def awaited(self) -> list[Seat]:
        """On other phones that are in reach."""
        held = self._signals.players_in_reach().values() if self._signals else ()
        ours = {*self.answered, *self._session.phone.seats}
        return sorted(seat for seats in held for seat in seats if seat not in ours)

    @property
    def leader(self) -> Seat | None:
        """A player on the phone that turns the seats over, or None if this one does."""
        if (signals := self._signals) is None:
            return None
        now, patience = signals.now(), 0
        for phone, seats in signals.players_in_reach().items():
            if phone == signals.me:
                break
            patience += _SILENT_SECONDS  # so that they do not all step in at once
            since = now if self._arrived is None else self._arrived
            if now - max(self._heard_at.get(phone, since), since) < patience:
                return seats[0]
        return None

    def arrive(self) -> None:
        if self._signals and self._arrived is None:
            self._arrived = self._signals.now()
            self.tell()

    def guess(self, by: Sequence[Seat], marks: Sequence[str]) -> None:
        if {*by} <= {*self.due_here}:
            self._merge([Guess(tuple(by), tuple(marks))], 0)
            self._changed()

    def turn(self, count: int) -> None:
        self._merge((), self.turned + count)
        self._changed()

    def tell(self) -> None:
        if signals := self._signals:
            guesses = [*map(_written, self._saved.guesses)]
            signals.signal({"unmask": signals.game_id, "guesses": guesses, "turned": self.turned})

    def _changed(self) -> None:
        self._session.save()
        self.tell()

    def _merge(self, guesses: Sequence[Guess], turned: int) -> None:
        """Of two for one seat, every phone keeps the same one."""
        kept: list[Guess] = []
        for guess in sorted({*self._saved.guesses, *guesses}, key=lambda it: (it.by, it.marks)):
            if not any({*guess.by} & {*other.by} for other in kept):
                kept.append(guess)
        self._saved.guesses = tuple(kept)
        self._saved.turned = min(max(self._saved.turned, turned), self.seats)

    def _heard(self, phone: PhoneId, data: Any) -> None:
        assert self._signals
        match data:
            case {"unmask": self._signals.game_id, "guesses": [*written], "turned": int(turned)}:
                with suppress(BadRecord):
                    self._take(phone, tuple(_read(it, self.seats) for it in written), turned)

    def _take(self, phone: PhoneId, guesses: tuple[Guess, ...], turned: int) -> None:
        assert self._signals
        self._heard_at[phone] = self._signals.now()
        before = self._saved.guesses, self.turned
        self._merge(guesses, turned)
        if (self._saved.guesses, self.turned) != before:
            self._session.soon(lambda: None)  # which saves
        # Until it is over, the leader's next repeat answers for all but this phone's own guesses.
        missed = self.answered - {seat for guess in guesses for seat in guess.by}
        if missed & {*self._session.phone.seats} or (self._saved.over and turned < self.seats):
            self.tell()
