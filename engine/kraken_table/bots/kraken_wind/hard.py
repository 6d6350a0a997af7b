"""A trader that plans: its whole turn exactly, and its route for some calls beyond."""

from kraken_table.bots.base import Bot, Scorer
from kraken_table.kraken_wind.game import View

from .planner import planner_for


class Hard(Bot[View]):
    def scorer(self, view: View) -> Scorer:
        best = planner_for(view).plan(view).orders[0]
        return lambda action: action == best
