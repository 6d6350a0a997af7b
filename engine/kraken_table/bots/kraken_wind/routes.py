"""Trade routes: a rough idea of what a ship can earn from a stop, some calls ahead."""

from collections.abc import Mapping
from functools import cache, lru_cache
from heapq import heappop, heappush
from operator import getitem, mul
from typing import NamedTuple, TypeAlias

from kraken_table.kraken_wind.hexes import PORT, Direction, Hex, neighbour, neighbours
from kraken_table.kraken_wind.pieces import HOLD, Good, Tile, Tiles
from kraken_table.kraken_wind.setup import STOCK
from kraken_table.kraken_wind.turns import price

Cargo: TypeAlias = tuple[Good, ...]  # sorted
Stocks: TypeAlias = tuple[int, ...]  # by stop

# These only shape what the network is shown. How much any of it counts is fitted.
PATIENCE = 0.88  # what gold keeps of its worth for each action that it is put off
CALLS = 3  # how far a route looks ahead
HEAD_START = 1.1  # gold that it is worth to load a good before a rival does
EXPOSURE = 0.08  # the part of its unbanked gold that a careful ship still loses
_DOWNWIND = 0.4  # actions that a step with the wind costs on average: one a turn is free
_UNSOLD = 0.7  # gold for a good that is still aboard at the end of a route


class Deal(NamedTuple):
    """Selling and loading all that can be, at one stop."""

    takings: int
    loaded: int
    actions: int
    cargo: Cargo  # afterwards
    profit: float


class Routes:
    """For one layout. A stop is the port or an island, and the port comes first."""

    def __init__(
        self, markets: Mapping[Hex, Tile], whirlpools: tuple[Hex, ...], wind: Direction
    ) -> None:
        self.stops = tuple(markets)
        self._markets = tuple(markets.values())
        self.passages = [_passages(stop, whirlpools, wind) for stop in self.stops]
        self.hops = [[PATIENCE ** passage[at] for passage in self.passages] for at in self.stops]
        self.deals = cache(self._deals)
        self._last_calls = cache(self._last_call)
        self.worths = lru_cache(maxsize=4096)(self._worths)

    def stocks(self, tiles: Tiles) -> Stocks:
        return tuple(tiles[stop].stock for stop in self.stops)

    def worth(self, stop: int, cargo: Cargo, stocks: Stocks, calls: int = CALLS) -> float:
        """Of the best route that begins with business here; 0 if there is none to do."""
        _, loaded, actions, cargo, profit = self.deals(cargo)[stop][stocks[stop]]
        if not actions:
            return 0
        later = self.worths(cargo, less(stocks, stop, loaded), calls - 1)
        wait: float = PATIENCE ** (actions / 2)
        onward: float = max(map(mul, self.hops[stop], later))
        return (profit + onward * wait) * wait

    def _worths(self, cargo: Cargo, stocks: Stocks, calls: int) -> list[float]:
        if calls == 1:
            return list(map(getitem, self._last_calls(cargo), stocks))
        return [self.worth(stop, cargo, stocks, calls) for stop in range(len(stocks))]

    def _last_call(self, cargo: Cargo) -> list[list[float]]:
        return [
            [deal.actions and deal.profit + _UNSOLD * len(deal.cargo) for deal in deals]
            for deals in self.deals(cargo)
        ]

    def _deals(self, cargo: Cargo) -> list[list[Deal]]:
        """By stop, and then by its stock."""
        return [[_deal(tile, cargo, stock) for stock in range(STOCK + 1)] for tile in self._markets]


def _deal(tile: Tile, cargo: Cargo, stock: int) -> Deal:
    kept = [good for good in cargo if not price(tile, good)]
    loaded = [tile.makes] * min(stock, HOLD - len(kept)) if tile.makes else []
    takings = sum(price(tile, good) for good in cargo)
    profit = takings * (1 - EXPOSURE * bool(tile.makes)) + HEAD_START * len(loaded)
    actions = len(cargo) - len(kept) + len(loaded)
    return Deal(takings, len(loaded), actions, tuple(sorted(kept + loaded)), profit)


def less(stocks: Stocks, stop: int, goods: int) -> Stocks:
    return (*stocks[:stop], max(stocks[stop] - goods, 0), *stocks[stop + 1 :]) if goods else stocks


def routes_for(tiles: Tiles, wind: Direction) -> Routes:
    """The same object all game, so that what it has worked out is kept."""
    markets = tuple(
        (at, Tile(tiles[at].kind, 0, tiles[at].makes, tiles[at].loves))
        for at in (PORT, *tiles.islands)
    )
    return _routes(markets, tuple(tiles.whirlpools.values()), wind)


@lru_cache(maxsize=1)
def _routes(
    markets: tuple[tuple[Hex, Tile], ...], whirlpools: tuple[Hex, ...], wind: Direction
) -> Routes:
    return Routes(dict(markets), whirlpools, wind)


def _passages(stop: Hex, whirlpools: tuple[Hex, ...], wind: Direction) -> dict[Hex, float]:
    """The actions that it takes to sail there from each tile."""
    actions: dict[Hex, float] = {}
    frontier = [(0.0, stop)]
    while frontier:
        cost, at = heappop(frontier)
        if at in actions or at in whirlpools:
            continue
        actions[at] = cost
        for start in neighbours(at):
            if start not in actions:
                heappush(
                    frontier, (cost + (_DOWNWIND if neighbour(start, wind) == at else 1), start)
                )
    return actions
