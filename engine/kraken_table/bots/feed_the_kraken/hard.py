"""A bot that weighs every move by what it believes of the crew, and bluffs."""

from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate
from math import exp, inf
from typing import Any

from kraken_table.bots.base import Bot, Scorer
from kraken_table.core.rules import Action
from kraken_table.feed_the_kraken import actions as do
from kraken_table.feed_the_kraken.notes import SawTopCard
from kraken_table.feed_the_kraken.pieces import Character, Chip, Sighting
from kraken_table.feed_the_kraken.steps import Step
from kraken_table.feed_the_kraken.views import View

from .choices import bids, cards, picks, teams
from .choices.choice import Choice
from .choices.stories import story
from .course import HUE, hands
from .easy import own
from .outlook import Outlook
from .talk import accusation, the_truth, unclaimed
from .tricks import TRICKS, all_in, worth_playing
from .worlds import SAILOR

_MIXED = ("stash",)  # where being predictable is the worse fault
_TESTS_THE_WATER = 0.1, 0.06  # how often it shows one gun before any card has sailed; by nerve
_BY_NERVE = 0.3  # what showing guns is worth to a bold bot, in a choice's points
_FINE = 2**20  # how finely a weighted choice is drawn

_CHOICES: Mapping[Step, Callable[[Outlook, Any], Choice]] = {
    Step.APPOINT: teams.appointing,
    Step.VOTE: bids.bidding,
    Step.OFFICERS_CHOOSE: cards.keeping,
    Step.NAVIGATOR_CHOOSES: cards.keeping,
    Step.GUNS_STASH: picks.stashing,
    Step.CONVERSION: picks.picking,
    Step.TIE: picks.picking,
    Step.CABIN_SEARCH: picks.picking,
    Step.FLOGGING: picks.picking,
    Step.OFF_WITH_THE_TONGUE: picks.picking,
    Step.FEED_THE_KRAKEN: picks.picking,
}
_FOR_THE_LEADER = (Step.GUNS_STASH, Step.CONVERSION)


class Hard(Bot[View]):
    _sharpness = 5  # how much more it leans to its best option than it does while learning

    def volunteer(self, view: View, legal_actions: Sequence[Action]) -> Action | None:
        me = own(view)
        for sighting in unclaimed(view, me, legal_actions):
            claims = [
                one for one in legal_actions if type(one) is do.Claim and one.of is sighting.of
            ]
            return self._story(Outlook(view, me), sighting, claims)
        if accusing := accusation(view, me, legal_actions, self._temper):
            return accusing
        if me.character and do.PlayCharacter in map(type, legal_actions):
            wanted = worth_playing(Outlook(view, me), me.character)
            return do.PlayCharacter(me.character) if wanted else None
        return None

    def _story(self, o: Outlook, sighting: Sighting, options: Sequence[do.Claim]) -> Action:
        true = the_truth(o.view, o.me, sighting)
        if o.side == SAILOR:
            return true
        weights = story(o, sighting, true, options)
        return list(weights)[self._draw(list(weights.values()))]

    def _pick(self, view: View, actions: Sequence[Action]) -> Action:
        me = own(view)
        due = [action for action in actions if not isinstance(action, do.Talk | do.PlayCharacter)]
        is_a_decoy = view.step in _FOR_THE_LEADER and me.chip is not Chip.CULT_LEADER
        if len(due) < 2 or view.step not in _CHOICES or is_a_decoy:
            return super()._pick(view, due or actions)
        o, harmless = Outlook(view, me), do.Bid(1) in due and view.vote.threshold > 1
        if len(view.wake) == 1 and harmless and not o.among_simple_players:
            usual, by_nerve = _TESTS_THE_WATER
            chance = usual + by_nerve * self._temper.nerve
            if self._draw([1 - chance, chance]):
                return do.Bid(1)
        return self._decide(_CHOICES[view.step](o, due))

    def _decide(self, choice: Choice) -> Action:
        sharpness = 1 if choice.kind in _MIXED else self._sharpness
        return choice.options[self._draw(self._leanings(choice, sharpness))]

    def _leanings(self, choice: Choice, sharpness: float) -> list[float]:
        daring = _BY_NERVE * self._temper.nerve
        scores = [
            score + daring * (type(option) is do.Bid and option.guns > 0)
            for option, score in zip(choice.options, choice.scores, strict=True)
        ]
        top = max(scores)
        return [exp(sharpness * (score - top)) for score in scores]

    def _draw(self, weights: Sequence[float]) -> int:
        ends = list(accumulate(weights))
        mark = (self._chance.below("leaning", _FINE) + 0.5) / _FINE * ends[-1]
        return next(at for at, end in enumerate(ends) if end >= mark)

    def scorer(self, view: View) -> Scorer:
        """For what is too rare to be learnt, characters above all."""
        o = Outlook(view, own(view))

        def score(action: Action) -> float:
            match action:
                case do.Talk() | do.PlayCharacter():
                    return -inf
                case do.Look(discard):
                    return discard == _bad_top_card(o)
                case do.Decide(Character.ARCHIVIST, accept):
                    return accept == _bad_hand(o)
                case do.Decide(_, accept):
                    return accept == (all_in(o, o.me.seat) > 0)
                case do.Aim(_, (payee,)) if view.step is Step.PAY:
                    return o.friend(payee)
                case do.Aim(character, targets):
                    return TRICKS[character].gain(o, *targets)
                case do.NameNavigator(target):
                    return o.worth(o.team.captain, o.team.lieutenant, target)
                case do.Point(target):
                    return o.leads_the_cult(target)
                case do.Pick(target):
                    return o.friend(target)
            return 0

        return score


def _bad_top_card(o: Outlook) -> bool:
    top = next(n.note.card for n in reversed(o.me.notes) if isinstance(n.note, SawTopCard))
    return o.colors[HUE[top.color]] < o.average_card


def _bad_hand(o: Outlook) -> bool:
    fresh = hands(o.waters.left, 2).items()
    expected = sum(chance * max(o.colors[hue] for hue in hand) for hand, chance in fresh)
    return max(o.colors[HUE[card.color]] for card in o.me.hand) < expected
