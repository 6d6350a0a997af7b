"""Tries every way to play out a turn, by the game's own rules."""

from dataclasses import dataclass
from functools import lru_cache

from kraken_table.core.errors import IllegalAction
from kraken_table.core.rules import Seat
from kraken_table.kraken_wind.actions import EndTurn, Gather, Order
from kraken_table.kraken_wind.ending import no_goods_left
from kraken_table.kraken_wind.hexes import Hex
from kraken_table.kraken_wind.pieces import Ship
from kraken_table.kraken_wind.position import Position, after, refitted
from kraken_table.kraken_wind.turns import obey, orders

from .outlook import Outlook
from .routes import Routes, Stocks, routes_for

_DITHER = 0.001  # so that a step which gains nothing is not taken


@dataclass(frozen=True, slots=True)
class Plan:
    worth: float
    orders: tuple[Order, ...]
    end: Position


class Planner:
    """It holds for one turn of one seat, and remembers the moments that it has tried."""

    def __init__(self, outlook: Outlook, seat: Seat) -> None:
        self._seat = seat
        self._outlook = outlook
        self._best: dict[object, Plan] = {}

    def plan(self, now: Position) -> Plan:
        return self._onward(now, self._outlook.stocks(now))

    def bound_for(self, plan: Plan) -> Hex | None:
        return self._outlook.bound_for(plan.end)

    def _onward(self, now: Position, stocks: Stocks) -> Plan:
        turn, ship = now.turn, now.ships[self._seat]
        assert turn is not None
        moment = ship.at, ship.cargo, ship.gold, ship.banked, stocks, turn.actions, turn.free_step
        if known := self._best.get(moment):
            return known
        best = Plan(self._outlook.worth(now, stocks), (EndTurn(),), now)
        for order in () if not ship.cargo and no_goods_left(now) else orders(now, turn):
            if not isinstance(order, EndTurn):
                then = after(now, obey(now, turn, order))
                left = self._outlook.stocks(then) if isinstance(order, Gather) else stocks
                rest = self._onward(then, left)
                if rest.worth - _DITHER > best.worth:
                    best = Plan(rest.worth - _DITHER, (order, *rest.orders), rest.end)
        self._best[moment] = best
        return best


def planner_for(now: Position) -> Planner:
    """The same one for as long as the turn lasts."""
    if now.turn is None:
        raise IllegalAction("it is nobody's turn: the game is over")
    seat = now.turn.seat
    rivals = refitted(now, seat, Ship())
    rounds_left = now.last_round - now.round
    return _planner(routes_for(now.tiles, now.wind), rivals, seat, now.tentacles, rounds_left)


@lru_cache(maxsize=1)
def _planner(
    routes: Routes, ships: tuple[Ship, ...], seat: Seat, tentacles: tuple[Hex, ...], rounds: int
) -> Planner:
    return Planner(Outlook(routes, ships, seat, tentacles, rounds), seat)
