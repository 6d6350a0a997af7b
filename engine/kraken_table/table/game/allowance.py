"""How many undos, peeks and the like a seat may ask for. A limit keeps the transcript small."""

from collections import Counter

from kraken_table.core.rules import Seat

MAX_NOTICES = 200


class Allowance:
    def __init__(self, protocol: int) -> None:
        # Counted apart, so that many undos cannot cost a seat its PIN reset.
        self._undos_apart = protocol >= 2
        self._spent: Counter[tuple[Seat, bool]] = Counter()

    def left(self, seat: Seat, *, undo: bool) -> int:
        return MAX_NOTICES - self._spent[seat, undo and self._undos_apart]

    def spend(self, seat: Seat, *, undo: bool) -> None:
        self._spent[seat, undo and self._undos_apart] += 1
