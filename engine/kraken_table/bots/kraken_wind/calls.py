"""The calls that a ship could make next, each described in numbers for the network.

Any change to the numbers or their order needs a new fit: `python -m training.kraken_wind.fit`.
"""

from collections.abc import Sequence
from functools import cache
from typing import TypeAlias

from kraken_table.kraken_wind.hexes import Hex
from kraken_table.kraken_wind.pieces import Ship
from kraken_table.kraken_wind.position import ACTIONS
from kraken_table.kraken_wind.tentacles import danger

from .race import Race
from .routes import CALLS, EXPOSURE, HEAD_START, PATIENCE, Cargo, Routes, Stocks
from .turn_ends import End

Features: TypeAlias = tuple[float, ...]
_FEW = 6  # goods on the islands, or actions before the last round ends


def rough_worth(call: Features) -> float:
    """In gold, by the routes alone."""
    return call[0] - HEAD_START * call[1]


class Calls:
    """It holds for one turn of one seat."""

    def __init__(
        self, routes: Routes, rivals: Sequence[Ship], tentacles: Sequence[Hex], rounds_left: int
    ) -> None:
        self.routes, self.rivals, self.time = routes, rivals, rounds_left * ACTIONS
        self.faces = danger(tentacles)
        self.rival_cargo = sum(len(rival.cargo) for rival in rivals) / len(rivals)
        self._race = cache(lambda stocks: Race(routes, rivals, stocks))
        self._stops = cache(self._worth_a_call)
        self._describe = cache(self._features)

    def open_to(self, end: End) -> dict[int, Features]:
        """By stop. Making for the port is always open, unless nothing is left to earn."""
        at, cargo, gold, _, stocks, delay = end
        if not self.time or not (cargo or any(stocks)):
            return {}
        return {
            stop: self._describe(stop, actions, cargo, gold, stocks)
            for stop in self._stops(cargo, stocks)
            if (actions := self.routes.passages[stop][at] + delay) < self.time or not stop
        }

    def _worth_a_call(self, cargo: Cargo, stocks: Stocks) -> dict[int, tuple[float, float, float]]:
        """By stop, the route's worth: with no rivals, if they load elsewhere, and here too."""
        routes, left, stops = self.routes, self._race(stocks).left, {}
        beaten = routes.worths(cargo, left, CALLS)
        for stop, alone in enumerate(routes.worths(cargo, stocks, CALLS)):
            first = beaten[stop]
            if left[stop] < stocks[stop]:
                first = routes.worth(stop, cargo, (*left[:stop], stocks[stop], *left[stop + 1 :]))
            if alone or not stop:
                stops[stop] = alone, first, beaten[stop]
        return stops

    def _features(
        self, stop: int, actions: float, cargo: Cargo, gold: int, stocks: Stocks
    ) -> Features:
        race, at, stock = self._race(stocks), self.routes.stops[stop], sum(stocks)
        deal = self.routes.deals(cargo)[stop][stocks[stop]]
        alone, first, beaten = self._stops(cargo, stocks)[stop]
        claimed = stocks[stop] - race.left[stop]
        # Every rival has a turn before this ship's next.
        behind = actions + ACTIONS - race.claimed_in[stop]
        late = min(1, 0.6 + behind / 4) if claimed and actions and behind >= 0 else 0
        soon: float = PATIENCE**actions
        opposed, plenty = first + (beaten - first) * late, min(stock, _FEW) / _FEW
        to_bank = 0 if stop else gold
        return (
            soon * ((alone + opposed) / 2 + EXPOSURE * PATIENCE * to_bank) - EXPOSURE * gold,
            stock,
            1,
            # The voyage
            actions,
            actions * plenty,
            not actions,
            max(0, _FEW + actions - self.time),
            self.faces[at] if actions else 0,
            # The business
            soon * (alone - opposed),
            deal.takings,
            deal.loaded,
            len(deal.cargo),
            stocks[stop] - deal.loaded,
            not stop,
            to_bank,
            # The race for it
            late,
            1 - late if claimed else 0,
            claimed,
            first - beaten,
            race.regret[stop],
            max(-4, min(4, actions + 1 - race.nearest[stop])) if stock else 0,
            race.busy[stop],
            # The game
            gold,
            len(cargo),
            plenty,
            not stock,
            race.prospect,
            race.haul,
            self.rival_cargo,
            1 / len(self.rivals),
        )
