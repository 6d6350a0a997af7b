"""What every bot is: a way to score actions from one seat's view."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Generic, TypeAlias, TypeVar

from kraken_table.core.chance import Chance
from kraken_table.core.errors import IllegalAction
from kraken_table.core.rules import Action

from .tempers import PLAIN, Temper

V = TypeVar("V")
Scorer: TypeAlias = Callable[[Action], float]


class Bot(ABC, Generic[V]):
    """It goes by the view alone, so it can take over any seat at any moment."""

    def __init__(self, chance: Chance, temper: Temper = PLAIN) -> None:
        self._chance, self._temper = chance, temper

    @abstractmethod
    def scorer(self, view: V) -> Scorer:
        """How much this seat likes each action now."""

    def volunteer(self, view: V, legal_actions: Sequence[Action]) -> Action | None:
        """An optional action that it wants to play now, waited on or not. It soon runs dry."""
        return None

    def choose(self, view: V, legal_actions: Sequence[Action]) -> Action:
        """What it would volunteer, or else one of the legal actions that score best."""
        if not legal_actions:
            raise IllegalAction("there is no action to choose from: ask a seat in waiting_on()")
        return self.volunteer(view, legal_actions) or self._pick(view, legal_actions)

    def _pick(self, view: V, actions: Sequence[Action]) -> Action:
        if len(actions) == 1:
            return actions[0]
        scores = list(map(self.scorer(view), actions))
        top = max(scores)
        best = [action for action, score in zip(actions, scores, strict=True) if score == top]
        return self._chance.pick("choice", best)
