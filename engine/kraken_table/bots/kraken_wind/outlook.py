"""What each way to end a turn is worth, with the rivals and the tentacles where they are."""

from collections.abc import Iterator, Sequence
from functools import cache

from kraken_table.core.rules import Seat
from kraken_table.kraken_wind.ending import no_goods_left, richest
from kraken_table.kraken_wind.hexes import PORT, SPINNER, Hex
from kraken_table.kraken_wind.pieces import Ship
from kraken_table.kraken_wind.position import ACTIONS, Position
from kraken_table.kraken_wind.tentacles import danger

from .routes import CALLS, EXPOSURE, HEAD_START, PATIENCE, Cargo, Routes, Stocks, less

_CLAIM = 0.5  # the chance that a rival makes for the nearest goods that it has room for
_BERTH = 1.5  # actions lost in waiting for a rival to leave an island
_VICTORY = 100


class Outlook:
    """It holds for one turn of one seat."""

    def __init__(
        self,
        routes: Routes,
        ships: Sequence[Ship],
        seat: Seat,
        tentacles: Sequence[Hex],
        rounds_left: int,
    ) -> None:
        self._seat = seat
        self._routes = routes
        self._faces = danger(tentacles)
        self._rivals = [ship for other, ship in enumerate(ships) if other != seat]
        self._time = rounds_left * ACTIONS
        self._claims = cache(self._rivals_claims)
        self._calls = cache(self._first_calls)
        self._bound = cache(self._best_call)

    def worth(self, now: Position, stocks: Stocks) -> float:
        """In gold, of ending the turn like this."""
        ship = now.ships[self._seat]
        if not ship.cargo and no_goods_left(now):
            winners = richest(now)
            return ship.fortune + _VICTORY * (self._seat in winners) / len(winners)
        afloat = ship.gold * (1 - EXPOSURE) + self._prospect(ship, stocks)[0]
        if faces := self._faces[ship.at]:
            wrecked = PATIENCE**ACTIONS * self._prospect(ship.after_a_hit(), stocks)[0]
            afloat -= (afloat - wrecked) * faces / len(SPINNER)
        return ship.banked + afloat - HEAD_START * sum(stocks)

    def stocks(self, now: Position) -> Stocks:
        return self._routes.stocks(now.tiles)

    def bound_for(self, now: Position) -> Hex | None:
        """The ship's next call, if any is worth making."""
        return self._prospect(now.ships[self._seat], self.stocks(now))[1]

    def _prospect(self, ship: Ship, stocks: Stocks) -> tuple[float, Hex | None]:
        return self._bound(ship.at, ship.cargo, ship.gold, stocks)

    def _best_call(
        self, at: Hex, cargo: Cargo, gold: int, stocks: Stocks
    ) -> tuple[float, Hex | None]:
        best: tuple[float, Hex | None] = 0, None
        for stop, passage, first, second, rival_in in self._calls(cargo, stocks):
            actions = passage[at]
            if actions >= self._time:
                continue
            worth = first if actions < rival_in else second
            if stop == PORT:
                worth += gold * EXPOSURE * PATIENCE
            if (worth := worth * PATIENCE**actions) > best[0]:
                best = worth, stop
        return best

    def _first_calls(
        self, cargo: Cargo, stocks: Stocks
    ) -> list[tuple[Hex, dict[Hex, float], float, float, float]]:
        """For each stop: its worth if the ship is there first, if not, and when a rival will be."""
        routes, cargo, calls = self._routes, tuple(sorted(cargo)), []
        claims, left = self._claims(stocks), stocks
        for stop, (_rival_in, goods) in claims.items():
            left = less(left, stop, goods)
        for stop, at in enumerate(routes.stops):
            # Claims count all along the route. Else a ship would gain by putting off its business.
            unopposed = (1 - _CLAIM) * routes.call(stop, cargo, stocks, CALLS)
            untouched = (*left[:stop], stocks[stop], *left[stop + 1 :])
            first = unopposed + _CLAIM * routes.call(stop, cargo, untouched, CALLS)
            second = unopposed + _CLAIM * routes.call(stop, cargo, left, CALLS) * PATIENCE**_BERTH
            if stop in claims:
                calls.append((at, routes.passages[stop], first, second, claims[stop][0]))
            elif first:
                calls.append((at, routes.passages[stop], first, first, 0))
        return calls

    def _rivals_claims(self, stocks: Stocks) -> dict[int, tuple[float, int]]:
        """By stop: the actions after which it is too late to race there, and the goods at stake."""
        claims: dict[int, tuple[float, int]] = {}
        for rival in self._rivals:
            if nearest := min(self._loads(rival, stocks), default=None):
                actions, stop, room = nearest
                earlier, taken = claims.get(stop, (actions, 0))
                claims[stop] = min(earlier, actions), taken + room
        # Every rival has a turn before this ship's next.
        return {stop: (max(at - ACTIONS, 0.01), goods) for stop, (at, goods) in claims.items()}

    def _loads(self, rival: Ship, stocks: Stocks) -> Iterator[tuple[float, int, int]]:
        for stop, passage in enumerate(self._routes.passages):
            if stocks[stop] and (room := self._routes.room(stop, rival.cargo)):
                yield passage[rival.at], stop, room
