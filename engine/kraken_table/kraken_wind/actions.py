"""Everything a player can do. A class's name, in snake case, is its type in JSON."""

from kraken_table.core.rules import Action

from .hexes import Hex
from .pieces import Good


class Order(Action, family=True):
    """Any action of this game."""


class Sail(Order):
    to: Hex


class Gather(Order):
    """Load one good from the island."""


class Trade(Order):
    """Sell one good."""

    good: Good


class Bank(Order):
    """Put all the ship's gold out of the Kraken's reach."""


class EndTurn(Order):
    """Give up whatever is left of the turn."""
