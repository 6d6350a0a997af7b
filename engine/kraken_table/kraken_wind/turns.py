"""A player's turn: sailing, gathering, trading and banking."""

from collections.abc import Iterator

from . import events
from .actions import Bank, EndTurn, Gather, Order, Sail, Trade
from .hexes import PORT, Hex, neighbour, neighbours
from .pieces import HOLD, Good, Kind, Ship, Tile
from .position import Position, Turn

PORT_PRICE = 1
LOVED_PRICE = 2


def barred(now: Position) -> set[Hex]:
    """The tiles that no ship may enter."""
    moored = (ship.at for ship in now.ships if ship.at != PORT)
    return {*now.tiles.whirlpools.values(), *now.tentacles, *moored}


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


def orders(now: Position, turn: Turn) -> Iterator[Order]:
    """All that is legal. Ending the turn is never assumed, so that the last step can be undone."""
    ship, free, closed = now.ships[turn.seat], free_step(now, turn), barred(now)
    for to in neighbours(ship.at):
        if to not in closed and (turn.actions or to == free):
            yield Sail(to)
    if turn.actions:
        tile = now.tiles[ship.at]
        if tile.stock and len(ship.cargo) < HOLD:
            yield Gather()
        yield from (Trade(good) for good in dict.fromkeys(ship.cargo) if price(tile, good))
        if ship.at == PORT and ship.gold:
            yield Bank()
    yield EndTurn()


def obey(now: Position, turn: Turn, order: Order) -> events.Event:
    """What comes of a legal order."""
    seat, ship = turn.seat, now.ships[turn.seat]
    tile = now.tiles[ship.at]
    match order:
        case Sail(to):
            return events.Sailed(seat, ship.at, to, free=to == free_step(now, turn))
        case Gather() if tile.makes:
            return events.Gathered(seat, tile.makes)
        case Trade(good):
            return events.Traded(seat, good, price(tile, good))
        case Bank():
            return events.Banked(seat, ship.gold)
    return events.TurnEnded(seat)
