"""A limit on how often a peer may make us work."""

from ..events import Reason, Rejected

_BURST_SECONDS = 5


class Budget:
    """A token bucket."""

    def __init__(self, per_second: int) -> None:
        self._rate = per_second
        self._left: float = per_second * _BURST_SECONDS

    def refill(self, seconds: float) -> None:
        self._left = min(self._left + seconds * self._rate, self._rate * _BURST_SECONDS)

    def spend(self) -> None:
        if self._left < 1:
            raise Rejected(Reason.TOO_FREQUENT)
        self._left -= 1
