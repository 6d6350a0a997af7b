"""Which moves still stand, and which of them an undo would take back."""

from collections.abc import Mapping
from dataclasses import dataclass

from kraken_table.core.rules import Seat

from .journal import Played


@dataclass(frozen=True, slots=True)
class Standing:
    played: Played
    bots: Mapping[Seat, str]  # as they were then
    is_talk: bool

    @property
    def by_a_person(self) -> bool:
        return any(move.seat not in self.bots for move in self.played.moves)


class UndoStack:
    def __init__(self) -> None:
        self.standing: list[Standing] = []
        self._settled = 0  # how many of those are past undoing

    def push(self, standing: Standing) -> None:
        self.standing.append(standing)

    def settle(self) -> None:
        """Nothing played so far can be taken back."""
        self._settled = len(self.standing)

    def slip(self) -> list[Standing]:
        """What people played, from the last back to the one that an undo is for. Empty if none.

        That is the last that is not talk. Talk is the slip only if nothing else can be.
        """
        since = []
        for at in reversed(range(self._settled, len(self.standing))):
            if (standing := self.standing[at]).by_a_person:
                since.append(standing)
                if not standing.is_talk:
                    return since
        return since[:1]

    def pop(self, count: int) -> list[Standing]:
        """Remove that many of people's entries, with what bots have done since. Oldest first."""
        removed: list[Standing] = []
        while count:
            removed.append(self.standing.pop())
            count -= removed[-1].by_a_person
        return removed[::-1]
