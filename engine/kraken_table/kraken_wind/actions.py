"""Everything a player can do. A class's name, in snake case, is its type in JSON."""

from dataclasses import dataclass

from kraken_table.core.rules import Action

from .hexes import Hex
from .pieces import Good


class Order(Action, family=True):
    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Sail(Order):
    to: Hex


@dataclass(frozen=True, slots=True)
class Gather(Order):
    """Load one good from the island."""


@dataclass(frozen=True, slots=True)
class Trade(Order):
    """Sell one good."""

    good: Good


@dataclass(frozen=True, slots=True)
class Bank(Order):
    """Put all the ship's gold out of the Kraken's reach."""


@dataclass(frozen=True, slots=True)
class EndTurn(Order):
    """Give up whatever is left of the turn."""
