"""The greedy trader with a lookout: it plans its turn's sailing round the wind and the risk."""

from functools import cache, lru_cache

from kraken_table.kraken_wind.game import View
from kraken_table.kraken_wind.hexes import SPINNER, Hex, neighbour, neighbours
from kraken_table.kraken_wind.position import ACTIONS, Turn
from kraken_table.kraken_wind.tentacles import danger
from kraken_table.kraken_wind.turns import LOVED_PRICE, barred

from .easy import Easy
from .errands import Errand

_STEPS_PER_GOLD = 1.2
_DITHER = 0.01  # so that a step which gains nothing is not taken

_danger = lru_cache(maxsize=1)(danger)


class Hard(Easy):
    fear = 0.1  # it dodges, so it seldom goes out of its way to bank

    def course(self, view: View, turn: Turn, errand: Errand, to: Hex | None) -> float:
        ship, faces = view.ships[turn.seat], _danger(view.tentacles)
        closed = barred(view) - {ship.at}
        stake = ACTIONS + _STEPS_PER_GOLD * (ship.gold + LOVED_PRICE * len(ship.cargo))

        def rest(at: Hex) -> float:
            return -errand.steps_from(at) - stake * faces[at] / len(SPINNER)

        def sail(at: Hex, to: Hex, actions: int, free: bool) -> float:
            downwind = free and to == neighbour(at, view.wind)
            if to in closed or not (actions or downwind):
                return float("-inf")
            return best(to, actions - (not downwind), free and not downwind) - _DITHER

        @cache
        def best(at: Hex, actions: int, free: bool) -> float:
            here = rest(at) + actions * (at == errand.to != ship.at)  # those left do business
            return max(here, *(sail(at, to, actions, free) for to in neighbours(at)))

        return rest(ship.at) if to is None else sail(ship.at, to, turn.actions, turn.free_step)
