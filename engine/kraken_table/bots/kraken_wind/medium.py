"""The medium trader: it goes by a rough idea of the routes, and makes light of tentacles."""

from collections.abc import Sequence

from kraken_table.bots.base import Bot, Scorer
from kraken_table.kraken_wind.game import View

from .calls import Features, rough_worth
from .plans import plans

_HEED = 0.5


class Medium(Bot[View]):
    def scorer(self, view: View) -> Scorer:
        best = plans(view, rough_worths, nerve=self._temper.nerve, heed=_HEED)[0].orders[0]
        return lambda action: action == best


def rough_worths(calls: Sequence[Features]) -> list[float]:
    return list(map(rough_worth, calls))
