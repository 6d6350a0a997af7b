"""Trade routes: what a ship can hope to earn from a tile, some calls ahead."""

from collections.abc import Mapping
from functools import lru_cache
from heapq import heappop, heappush
from typing import TypeAlias

from kraken_table.kraken_wind.hexes import PORT, Direction, Hex, neighbour, neighbours
from kraken_table.kraken_wind.pieces import HOLD, Good, Tile, Tiles
from kraken_table.kraken_wind.turns import price

Cargo: TypeAlias = tuple[Good, ...]
Stocks: TypeAlias = tuple[int, ...]  # by stop

PATIENCE = 0.94  # what gold keeps of its worth for each action that it is put off
CALLS = 3  # how far a route looks ahead
_DOWNWIND = 0.4  # actions that a step with the wind costs on average: one a turn is free
HEAD_START = 1.1  # gold that it is worth to load a good before a rival does
EXPOSURE = 0.1  # the part of its unbanked gold that a careful ship still loses
_UNSOLD = 1.3  # gold for a good that is still aboard at the end of a route


class Routes:
    """For one layout. A stop is the port or an island, and the port comes first."""

    def __init__(
        self, markets: Mapping[Hex, Tile], whirlpools: tuple[Hex, ...], wind: Direction
    ) -> None:
        self.stops = tuple(markets)
        self._markets = tuple(markets.values())
        self.passages = [_passages(stop, whirlpools, wind) for stop in self.stops]
        self._deals = lru_cache(maxsize=None)(self._deal)
        self.call = lru_cache(maxsize=8192)(self._call)

    def stocks(self, tiles: Tiles) -> Stocks:
        return tuple(tiles[stop].stock for stop in self.stops)

    def room(self, stop: int, cargo: Cargo) -> int:
        """For new goods, once the island has bought what it wants."""
        return HOLD - len(self._deals(stop, cargo, HOLD)[1]) + self._deals(stop, cargo, HOLD)[2]

    def _deal(self, stop: int, cargo: Cargo, stock: int) -> tuple[float, Cargo, int, int]:
        """Sell and load all that can be: the profit, the new cargo, goods loaded, actions spent."""
        tile = self._markets[stop]
        kept = [good for good in cargo if not price(tile, good)]
        loaded = [tile.makes] * min(stock, HOLD - len(kept)) if tile.makes else []
        takings = sum(price(tile, good) for good in cargo)
        profit = takings * (1 - EXPOSURE * (stop > 0)) + HEAD_START * len(loaded)
        spent = len(cargo) - len(kept) + len(loaded)
        return profit, tuple(sorted(kept + loaded)), len(loaded), spent

    def _call(self, stop: int, cargo: Cargo, stocks: Stocks, calls: int) -> float:
        """The worth of the best route that begins with business here; 0 if there is none to do."""
        profit, cargo, loaded, spent = self._deals(stop, cargo, stocks[stop])
        if not spent:
            return 0
        if calls == 1:
            return profit + _UNSOLD * len(cargo) * PATIENCE**6
        here, stocks = self.stops[stop], less(stocks, stop, loaded)
        onward = max(
            PATIENCE ** passage[here] * self.call(to, cargo, stocks, calls - 1)
            for to, passage in enumerate(self.passages)
        )
        return float(profit * PATIENCE ** (spent / 2) + onward * PATIENCE**spent)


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
