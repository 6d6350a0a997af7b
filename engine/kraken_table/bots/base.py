"""What every bot is: a way to score actions from one seat's view."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Generic, TypeAlias, TypeVar

from kraken_table.core.chance import Chance
from kraken_table.core.errors import IllegalAction
from kraken_table.core.rules import Action

V = TypeVar("V")
Scorer: TypeAlias = Callable[[Action], float]


class Bot(ABC, Generic[V]):
    """It remembers nothing of the game, so it can take over any seat at any moment."""

    def __init__(self, chance: Chance) -> None:
        self._chance = chance

    @abstractmethod
    def scorer(self, view: V) -> Scorer:
        """How much this seat likes each action now."""

    def choose(self, view: V, legal_actions: Sequence[Action]) -> Action:
        """One of the legal actions that score best."""
        if not legal_actions:
            raise IllegalAction("there is no action to choose from: ask a seat in waiting_on()")
        scores = list(map(self.scorer(view), legal_actions))
        top = max(scores)
        best = [action for action, score in zip(legal_actions, scores, strict=True) if score == top]
        return self._chance.pick("choice", best)
