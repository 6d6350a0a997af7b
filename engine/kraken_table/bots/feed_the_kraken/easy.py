"""The simple bots, up to one that plays its own colour, trusts who sails it, and never lies."""

from collections.abc import Sequence
from functools import cache
from math import inf

from kraken_table.bots.base import Bot, Scorer
from kraken_table.core.errors import IllegalAction
from kraken_table.core.rules import Action, Seat
from kraken_table.feed_the_kraken import actions as do
from kraken_table.feed_the_kraken.notes import Chose, SawTopCard
from kraken_table.feed_the_kraken.pieces import COURSE, Character, Faction, Post, Secret
from kraken_table.feed_the_kraken.steps import Step
from kraken_table.feed_the_kraken.views import Me, View

from .course import voyages_left
from .talk import retorts, the_truth, unclaimed
from .trust import CERTAIN, leaders, liking, trust

# The cards that do some good whenever they are played.
_PLAIN = (Character.GUNSLINGER, Character.KLEPTOMANIAC, Character.LOOK_OUT, Character.SPIRITUALIST)
_THE_LAST_LEG = 2.5  # voyages to come


def own(view: View) -> Me:
    if view.me is None:
        raise IllegalAction("a bot needs a seat's view, not a spectator's")
    return view.me


class Blind(Bot[View]):
    """The baseline. Any action is as good as another, but it never jumps overboard or talks."""

    def scorer(self, view: View) -> Scorer:
        return lambda action: -1 if isinstance(action, do.Jump | do.Talk) else 0


class Honest(Bot[View]):
    """It plays its cards, and leaves the rest to chance."""

    def scorer(self, view: View) -> Scorer:
        me = own(view)

        def score(action: Action) -> float:
            match action, me.notes[-1].note:
                case do.Keep(card), _:
                    return liking(me.faction, card.color)
                case do.Look(discard), SawTopCard(card):
                    return discard == (card.color is not COURSE[me.faction])
                case do.Decide(Character.ARCHIVIST, accept), _:
                    return accept == all(card.color is not COURSE[me.faction] for card in me.hand)
                case do.Jump(), _:
                    return -2
                case do.Talk() | do.PlayCharacter(), _:
                    return -inf
            return 0

        return score


class Easy(Honest):
    def volunteer(self, view: View, legal_actions: Sequence[Action]) -> Action | None:
        me = own(view)
        for sighting in unclaimed(view, me, legal_actions):
            # A navigator's hand, truly told, would be a confession.
            if sighting.of is not Secret.HAND or _last_post(me) is not Post.NAVIGATOR:
                return the_truth(view, me, sighting)
        if answers := retorts(view, me, legal_actions):
            return answers[0]
        if me.character in _PLAIN and do.PlayCharacter(me.character) in legal_actions:
            return do.PlayCharacter(me.character)
        return None

    def scorer(self, view: View) -> Scorer:
        me, honest = own(view), super().scorer(view)
        trusted = cache(lambda: trust(view, me))

        def of(*seats: Seat | None) -> float:
            return sum(trusted()[seat] for seat in seats if seat is not None)

        def doubt() -> float:
            return -of(view.captain, view.lieutenant, view.navigator)

        def score(action: Action) -> float:
            match action:
                case do.Appoint(lieutenant, navigator):
                    return of(lieutenant, navigator)
                case do.Bid(guns):
                    return -abs(guns - doubt())  # a gun for each mark against the team
                case do.Decide(Character.INSTIGATOR, accept):
                    return accept == (doubt() > 0)
                case do.Aim(_, payees) if view.step is Step.PAY:
                    return of(*payees)
                case do.Aim(Character.SPIRITUALIST, (*givers, taker)):
                    return of(taker) - of(*(seat for seat in givers if view.seats[seat].guns))
                case do.Aim(Character.KLEPTOMANIAC, (victim,)):
                    return -of(victim) if view.seats[victim].guns else -2 * CERTAIN
                case do.Stash(seats):
                    return of(*seats)
                case do.Search(target) | do.Flog(target):
                    return -abs(of(target)) - (of(target) == CERTAIN)  # a stranger, if it can
                case do.Feed(target) if target in leaders(me):
                    return 2 * CERTAIN * (1 if me.faction is Faction.CULT else -1)
                case do.Feed(target) | do.CutTongue(target) | do.Strike(target):
                    return -of(target)
                case do.Point():
                    return 0
                case do.Pick(target):
                    return of(target)
            return honest(action)

        return score


class Miser(Easy):
    """Silent. Appoints its neighbours, and hoards its guns to seize the helm at the end."""

    def volunteer(self, view: View, legal_actions: object) -> None:
        return None

    def scorer(self, view: View) -> Scorer:
        me, sensible = own(view), super().scorer(view)
        late = voyages_left(view.journey, view.ship) < _THE_LAST_LEG
        rebels = late and me.seat not in (view.lieutenant, view.navigator)

        def distance(seat: Seat | None) -> int:
            return 0 if seat is None else (seat - me.seat) % len(view.seats)

        def score(action: Action) -> float:
            match action:
                case do.Appoint(lieutenant, navigator):
                    return -distance(lieutenant) - distance(navigator)
                case do.Bid(guns):
                    return guns if rebels else -guns
            return sensible(action)

        return score


def _last_post(me: Me) -> Post:
    return next(noted.note.post for noted in reversed(me.notes) if isinstance(noted.note, Chose))
