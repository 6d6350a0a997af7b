"""What all kinds of choice have in common."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from kraken_table.core.rules import Action

from ..fitted import NUMBERS, Company
from ..outlook import dot

Traits: TypeAlias = Sequence[float]

WORTH = 10  # a trait's scale for a chance of winning


class Choice(NamedTuple):
    kind: str
    role: int
    company: Company
    options: Sequence[Action]
    traits: Sequence[Traits]

    @property
    def scores(self) -> list[float]:
        """One point more makes an option e times as likely, in self-play."""
        weights = NUMBERS[self.company]["weights"][self.kind][self.role]
        return [dot(weights, traits) for traits in self.traits]


def crossed(these: Traits, those: Traits) -> list[float]:
    """Each with each, so that what one is worth may depend on the other."""
    return [one * other for one in these for other in those]
