"""The baseline that other bots are measured against."""

from kraken_table.bots.base import Bot, Scorer
from kraken_table.feed_the_kraken.actions import Jump, Talk
from kraken_table.feed_the_kraken.views import View


class Blind(Bot[View]):
    """Any action is as good as another, except that it never jumps overboard or talks."""

    def scorer(self, view: View) -> Scorer:
        return lambda action: -1 if isinstance(action, Jump | Talk) else 0
