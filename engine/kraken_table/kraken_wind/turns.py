"""A player's turn: sailing, gathering, trading and banking."""

from functools import cache

from . import events
from .actions import Bank, EndTurn, Gather, Order, Sail, Trade
from .hexes import AXIAL, PORT, Hex, neighbour, neighbours
from .pieces import HOLD, Good, Kind, Ship, Tile
from .position import Position, Turn

PORT_PRICE = 1
LOVED_PRICE = 2

# Made once, because making a frozen dataclass is most of what a move costs.
_SAIL = {to: Sail(to) for to in AXIAL}
_END_TURN = EndTurn()
_sailed = cache(events.Sailed)
_turn_ended = cache(events.TurnEnded)


def barred(now: Position) -> set[Hex]:
    """The tiles that no ship may enter."""
    closed = {ship.at for ship in now.ships}
    closed.update(now.tiles.whirlpools.values(), now.tentacles)
    closed.discard(PORT)
    return closed


def free_step(now: Position, turn: Turn) -> Hex | None:
    """The tile downwind, barred or not, for as long as the step to it would be free."""
    return neighbour(now.ships[turn.seat].at, now.wind) if turn.free_step else None


def price(tile: Tile, good: Good) -> int:
    """0 where it cannot be sold."""
    if tile.kind is Kind.PORT:
        return PORT_PRICE
    return LOVED_PRICE if tile.loves is good else 0


def is_idle(now: Position, ship: Ship) -> bool:
    return not now.tiles.stock and ship.at == PORT and not ship.cargo and not ship.gold


def orders(now: Position, turn: Turn) -> tuple[Order, ...]:
    """All that is legal. Ending the turn is never assumed, so that the last step can be undone."""
    ship = now.ships[turn.seat]
    if not turn.actions:
        free = free_step(now, turn)
        return (_SAIL[free], _END_TURN) if free and free not in barred(now) else (_END_TURN,)
    closed, tile = barred(now), now.tiles[ship.at]
    legal: list[Order] = [_SAIL[to] for to in neighbours(ship.at) if to not in closed]
    if tile.stock and len(ship.cargo) < HOLD:
        legal.append(Gather())
    if ship.cargo:
        legal += [Trade(good) for good in dict.fromkeys(ship.cargo) if price(tile, good)]
    if ship.at == PORT and ship.gold:
        legal.append(Bank())
    return (*legal, _END_TURN)


def obey(now: Position, turn: Turn, order: Order) -> events.Event:
    """What comes of a legal order."""
    seat, ship = turn.seat, now.ships[turn.seat]
    match order:
        case Sail():
            return _sailed(seat, ship.at, order.to, order.to == free_step(now, turn))
        case Gather() if good := now.tiles[ship.at].makes:
            return events.Gathered(seat, good)
        case Trade(good):
            return events.Traded(seat, good, price(now.tiles[ship.at], good))
        case Bank():
            return events.Banked(seat, ship.gold)
    return _turn_ended(seat)
