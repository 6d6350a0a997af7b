"""The race for the goods: where the rivals will load next, if each takes its best route."""

from collections.abc import Sequence

from kraken_table.kraken_wind.pieces import Ship

from .routes import CALLS, PATIENCE, Routes, Stocks, less

_FAR = 12.0  # actions, for a stop that no rival wants


class Race:
    """The lists go by stop. Worths are means over the rivals."""

    def __init__(self, routes: Routes, rivals: Sequence[Ship], stocks: Stocks) -> None:
        self._routes, self._stocks = routes, stocks
        self.left = stocks  # once each rival has loaded
        self.claimed_in = [_FAR] * len(stocks)  # actions until the first of them is there
        self.nearest = [_FAR] * len(stocks)  # likewise, for any that could load there
        self.regret = [0.0] * len(stocks)  # what they lose if they must call elsewhere
        self.busy = [0] * len(stocks)  # actions of business for a rival that is on the island
        self.prospect = 0.0  # of their best routes
        self.haul = 0.0  # their next loads, the sooner the more
        for rival in rivals:
            self._enter(rival, 1 / len(rivals))

    def _enter(self, rival: Ship, share: float) -> None:
        routes, stocks, cargo = self._routes, self._stocks, tuple(sorted(rival.cargo))
        deals, choices = routes.deals(cargo), [(0.0, 0)]
        for stop, worth in enumerate(routes.worths(cargo, stocks, CALLS)):
            actions = routes.passages[stop][rival.at]
            choices.append((worth * PATIENCE**actions, stop))
            deal = deals[stop][stocks[stop]]
            if deal.loaded:
                self.nearest[stop] = min(self.nearest[stop], actions)
            if stop and not actions:
                self.busy[stop] = deal.actions
        (second, _), (best, stop) = sorted(choices)[-2:]
        if not best:
            return
        self.prospect += share * best
        self.regret[stop] += share * (best - second)
        deal, actions = deals[stop][stocks[stop]], routes.passages[stop][rival.at]
        if not deal.loaded:  # it only sells there, so its claim is on the call after
            deals, market = routes.deals(deal.cargo), stop
            later = routes.worths(deal.cargo, stocks, CALLS - 1)
            loads = [to for to, stock in enumerate(stocks) if deals[to][stock].loaded]
            if not loads:
                return
            stop = max(loads, key=lambda to: routes.hops[market][to] * later[to])
            actions += deal.actions + routes.passages[stop][routes.stops[market]]
            deal = deals[stop][stocks[stop]]
        self.left = less(self.left, stop, deal.loaded)
        self.claimed_in[stop] = min(self.claimed_in[stop], actions)
        self.haul += share * deal.loaded * PATIENCE**actions
