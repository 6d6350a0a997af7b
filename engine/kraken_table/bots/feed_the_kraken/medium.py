"""A bot that reads the table and bluffs as the hard one does."""

from collections.abc import Sequence

from kraken_table.core.rules import Action
from kraken_table.feed_the_kraken.actions import Talk
from kraken_table.feed_the_kraken.steps import Step
from kraken_table.feed_the_kraken.views import View

from .easy import Easy
from .hard import Hard


class Medium(Hard):
    """But its bids, and which characters it plays, are the easy bot's."""

    def volunteer(self, view: View, legal_actions: Sequence[Action]) -> Action | None:
        talk = [action for action in legal_actions if isinstance(action, Talk)]
        others = [action for action in legal_actions if not isinstance(action, Talk)]
        return super().volunteer(view, talk) or Easy(self._chance).volunteer(view, others)

    def _pick(self, view: View, actions: Sequence[Action]) -> Action:
        if view.step is Step.VOTE:
            return Easy(self._chance).choose(view, actions)
        return super()._pick(view, actions)
