"""Where every shuffle and draw comes from."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


class Chance(ABC):
    """Each call names its purpose, so that real dice can stand in for some and not others."""

    @abstractmethod
    def below(self, purpose: str, limit: int) -> int:
        """A whole number from 0 up to, but not including, the limit."""

    def pick(self, purpose: str, items: Sequence[T]) -> T:
        return items[self.below(purpose, len(items))]

    def shuffled(self, purpose: str, items: Iterable[T]) -> list[T]:
        # Not random.shuffle: Python does not promise its order from one version to the next.
        pile = list(items)
        for last in range(len(pile) - 1, 0, -1):
            other = self.below(purpose, last + 1)
            pile[last], pile[other] = pile[other], pile[last]
        return pile


class SeededChance(Chance):
    """A keyed hash stream for each purpose: seeing one tells nothing about another."""

    def __init__(self, seed: str) -> None:
        self._keyed = blake2b(key=blake2b(seed.encode()).digest(), digest_size=16)
        self._drawn: Counter[str] = Counter()

    def below(self, purpose: str, limit: int) -> int:
        self._drawn[purpose] += 1
        stream = self._keyed.copy()
        stream.update(f"{purpose}:{self._drawn[purpose]}".encode())
        # With 128 bits, the bias of the remainder is too small ever to observe.
        return int.from_bytes(stream.digest()) % limit
