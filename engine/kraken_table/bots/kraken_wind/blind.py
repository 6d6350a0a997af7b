"""The baseline that other bots are measured against."""

from kraken_table.bots.base import Bot, Scorer
from kraken_table.kraken_wind.game import View


class Blind(Bot[View]):
    """Any action is as good as another."""

    def scorer(self, view: View) -> Scorer:
        return lambda action: 0
