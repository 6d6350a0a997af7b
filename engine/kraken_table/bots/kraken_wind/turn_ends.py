"""Every way to play out a turn. It follows the rules on plain tuples, as that is far quicker."""

from collections.abc import Iterator
from typing import NamedTuple

from kraken_table.kraken_wind.actions import Bank, Gather, Order, Sail, Trade
from kraken_table.kraken_wind.hexes import AXIAL, PORT, Hex, neighbour, neighbours
from kraken_table.kraken_wind.pieces import HOLD, Tile
from kraken_table.kraken_wind.position import ACTIONS, Position, Turn
from kraken_table.kraken_wind.turns import barred, price

from .routes import Cargo, Routes, Stocks, less

_SAIL = {to: Sail(to) for to in AXIAL}


class End(NamedTuple):
    """How a turn leaves the ship and the islands."""

    at: Hex
    cargo: Cargo
    gold: int
    banked: int
    stocks: Stocks
    delay: int = 0  # actions that it must sit out

    def after_a_hit(self) -> "End":
        return End(PORT, (), 0, self.banked, self.stocks, ACTIONS)


def turn_ends(now: Position, turn: Turn, routes: Routes) -> dict[End, tuple[Order, ...]]:
    """Each with the fewest orders that lead to it. The first is to stop here."""
    ship, closed = now.ships[turn.seat], barred(now) - {now.ships[turn.seat].at}
    goods_elsewhere = sum(len(other.cargo) for other in now.ships) > len(ship.cargo)
    start = End(
        ship.at, tuple(sorted(ship.cargo)), ship.gold, ship.banked, routes.stocks(now.tiles)
    )
    ends: dict[End, tuple[Order, ...]] = {start: ()}
    frontier = [(start, turn.actions, turn.free_step, ends[start])]

    def reach(end: End, actions: int, free: bool, orders: tuple[Order, ...]) -> None:
        ends.setdefault(end, orders)
        if actions or free:
            frontier.append((end, actions, free, orders))

    for end, actions, free, orders in frontier:
        at, cargo, gold, banked, stocks, _ = end
        if not (goods_elsewhere or cargo or any(stocks)):
            continue  # the game is over
        if actions and at in routes.stops:
            for order, then in _business(end, now.tiles[at], routes.stops.index(at)):
                reach(then, actions - 1, free, (*orders, order))
        lee = neighbour(at, now.wind) if free else None
        for to in neighbours(at):
            if (actions or to == lee) and to not in closed:
                then = End(to, cargo, gold, banked, stocks)
                reach(then, actions - (to != lee), free and to != lee, (*orders, _SAIL[to]))
    return ends


def _business(end: End, tile: Tile, stop: int) -> Iterator[tuple[Order, End]]:
    at, cargo, gold, banked, stocks, _ = end
    for place, good in enumerate(cargo):
        if paid := price(tile, good):
            kept = cargo[:place] + cargo[place + 1 :]
            yield Trade(good), End(at, kept, gold + paid, banked, stocks)
    if tile.makes and stocks[stop] and len(cargo) < HOLD:
        loaded = tuple(sorted((*cargo, tile.makes)))
        yield Gather(), End(at, loaded, gold, banked, less(stocks, stop, 1))
    if at == PORT and gold:
        yield Bank(), End(at, cargo, 0, banked + gold, stocks)
