"""What the hard bot would do in a player's place, and what for."""

from dataclasses import dataclass
from enum import Enum, auto

from kraken_table.kraken_wind.actions import Bank, EndTurn, Gather, Order, Sail, Trade
from kraken_table.kraken_wind.hexes import PORT, Hex, distances
from kraken_table.kraken_wind.position import Position
from kraken_table.kraken_wind.tentacles import danger
from kraken_table.kraken_wind.turns import price

from .hard import best_plan


class Aim(Enum):
    GATHER = auto()
    SELL = auto()
    BANK = auto()
    DODGE = auto()  # the turn ends on a tile that fewer rolls would hit
    WAIT = auto()


@dataclass(frozen=True, slots=True)
class Hint:
    order: Order
    aim: Aim
    goal: Hex | None = None  # where the business is to be done


_BUSINESS = {Gather: Aim.GATHER, Trade: Aim.SELL, Bank: Aim.BANK}


def hint(view: Position) -> Hint:
    """For the seat whose turn it is."""
    plan = best_plan(view)
    assert view.turn is not None
    first, ship = plan.orders[0], view.ships[view.turn.seat]
    at = ship.at
    for order in plan.orders:
        if isinstance(order, Sail):
            at = order.to
        elif aim := _BUSINESS.get(type(order)):
            return Hint(first, aim, at)
    goal, faces = plan.outlook.bound_for(plan.end), danger(view.tentacles)
    if isinstance(first, EndTurn):
        return Hint(first, Aim.WAIT, goal)
    steps = distances(goal or PORT, view.tiles.whirlpools.values())
    if goal is None or (faces[at] < faces[ship.at] and steps[at] >= steps[ship.at]):
        return Hint(first, Aim.DODGE)
    if any(price(view.tiles[goal], good) for good in ship.cargo):
        return Hint(first, Aim.SELL, goal)
    return Hint(first, Aim.BANK if goal == PORT else Aim.GATHER, goal)
