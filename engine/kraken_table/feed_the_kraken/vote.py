"""The terms of one vote, which characters can bend, and the guns shown in it. All public."""

from dataclasses import dataclass, replace
from typing import Self

from kraken_table.core.rules import Seat


@dataclass(frozen=True, slots=True)
class Vote:
    threshold: int
    sitting_out: tuple[Seat, ...] = ()
    must_bid: tuple[Seat, ...] = ()
    cap: int | None = None
    doubled: tuple[Seat, ...] = ()
    bids: tuple[int | None, ...] = ()  # by seat, once they are shown; None for those with no vote

    def allowed(self, seat: Seat, guns: int) -> range:
        """The bids open to a seat that holds this many guns."""
        most = guns if self.cap is None else min(guns, self.cap)
        return range(min(most, int(seat in self.must_bid)), most + 1)

    def shown(self, seat: Seat) -> int:
        return (self.bids[seat] or 0) if self.bids else 0

    def showing(self, seat: Seat, guns: int) -> Self:
        return replace(self, bids=(*self.bids[:seat], guns, *self.bids[seat + 1 :]))

    @property
    def weights(self) -> dict[Seat, int]:
        """What each bid counts for, both in the total and in the race to be captain."""
        bids = enumerate(self.bids)
        return {seat: n * (1 + (seat in self.doubled)) for seat, n in bids if n is not None}

    @property
    def total(self) -> int:
        return sum(self.weights.values())

    @property
    def mutiny(self) -> bool:
        return self.total >= self.threshold
