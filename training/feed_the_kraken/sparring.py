"""Opponents who hold back claims, for the fit and the trials of play among simple players."""

from collections.abc import Sequence

from kraken_table.bots.base import Bot, Scorer
from kraken_table.bots.feed_the_kraken.easy import Easy, Honest, own
from kraken_table.bots.feed_the_kraken.mind import mind
from kraken_table.core.chance import Chance
from kraken_table.core.rules import Action
from kraken_table.feed_the_kraken.actions import Bid, Claim
from kraken_table.feed_the_kraken.steps import Step
from kraken_table.feed_the_kraken.views import View


class Silent(Bot[View]):
    """Another bot's play, without its claims."""

    def __init__(self, chance: Chance, bot: Bot[View]) -> None:
        super().__init__(chance)
        self._bot = bot

    def scorer(self, view: View) -> Scorer:
        return self._bot.scorer(view)

    def volunteer(self, view: View, legal_actions: Sequence[Action]) -> Action | None:
        return self._bot.volunteer(view, [it for it in legal_actions if type(it) is not Claim])


class Guarded(Silent):
    """Another bot's play, without its claims after it has navigated."""

    def volunteer(self, view: View, legal_actions: Sequence[Action]) -> Action | None:
        last = mind(view, None).last
        if last and last.team.navigator == own(view).seat:
            return super().volunteer(view, legal_actions)
        return self._bot.volunteer(view, legal_actions)


class Patchwork(Honest):
    """Each one draws its habits: as `easy` or at random for each step, or it never shows a gun."""

    def __init__(self, chance: Chance) -> None:
        super().__init__(chance)
        self._styles = {step: chance.pick("style", (Easy, Honest))(chance) for step in Step}
        self._is_meek = chance.pick("meek", (True, False, False))

    def scorer(self, view: View) -> Scorer:
        if self._is_meek and view.step is Step.VOTE:
            return lambda action: -action.guns if type(action) is Bid else 0
        return self._styles[view.step].scorer(view)
