"""A bot that keeps score of whom it trusts, and hands power only to them."""

from kraken_table.bots.base import Scorer
from kraken_table.core.rules import Action, Seat
from kraken_table.feed_the_kraken import actions as do
from kraken_table.feed_the_kraken.maps import spaces
from kraken_table.feed_the_kraken.notes import SawChip
from kraken_table.feed_the_kraken.pieces import Character, Chip, Color, Faction
from kraken_table.feed_the_kraken.steps import Step
from kraken_table.feed_the_kraken.views import Me, View

from .easy import Easy, own
from .trust import CERTAIN, trust


class Hard(Easy):
    def scorer(self, view: View) -> Scorer:
        me, honest = own(view), super().scorer(view)
        trusted = trust(view, me)

        def of(*seats: Seat | None) -> float:
            return sum(trusted[seat] for seat in seats if seat is not None)

        mutinous = of(view.captain, view.lieutenant, view.navigator) < 0

        def score(action: Action) -> float:
            match action:
                case do.Appoint(lieutenant, navigator):
                    return of(lieutenant, navigator, navigator)  # who has the last word
                case do.Bid(guns):
                    return guns if mutinous else -guns
                case do.Decide(Character.INSTIGATOR, accept):
                    return accept == mutinous
                case do.Aim(Character.DEBT_COLLECTOR, payees) if view.step is Step.PAY:
                    return of(*payees)
                case do.Keep(card):
                    return honest(action) + _prospect(view, me, card.color)
                case do.Stash(seats):
                    return of(*seats)
                case do.Search(target) | do.Flog(target):
                    return -abs(of(target))  # whoever it knows least about
                case do.Feed(target) if target in _leaders(me):
                    return 2 * CERTAIN * (1 if me.faction is Faction.CULT else -1)
                case do.Point(target) if me.chip is Chip.CULT_LEADER:
                    return view.seats[target].guns + (target == view.captain)
                case do.Feed(target) | do.CutTongue(target) | do.Strike(target) | do.Point(target):
                    return -of(target)
                case do.Pick(target):
                    return of(target)
                case do.Jump():
                    return -CERTAIN
            return honest(action)

        return score


def _prospect(view: View, me: Me, color: Color) -> float:
    """What a card's destination adds to its colour: the end of the game, or the Cult's middle."""
    board = spaces(view.journey)
    to = board[view.ship].arrows[color]
    if victory := board[to].victory:
        return 4 if victory is me.faction else -4
    column = int(to.partition(",")[0])
    return -abs(column) / 2 if me.faction is Faction.CULT else 0


def _leaders(me: Me) -> set[Seat | None]:
    seen = (noted.note for noted in me.notes if isinstance(noted.note, SawChip))
    return {me.leader, *(note.seat for note in seen if note.chip is Chip.CULT_LEADER)}
