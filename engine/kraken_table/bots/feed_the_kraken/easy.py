"""A bot that plays its own colour honestly, and pays no heed to anybody else."""

from math import inf

from kraken_table.bots.base import Bot, Scorer
from kraken_table.core.errors import IllegalAction
from kraken_table.core.rules import Action
from kraken_table.feed_the_kraken.actions import Decide, Jump, Keep, Look, PlayCharacter, Talk
from kraken_table.feed_the_kraken.notes import SawTopCard
from kraken_table.feed_the_kraken.pieces import COURSE, Character, Color, Faction
from kraken_table.feed_the_kraken.views import Me, View


def own(view: View) -> Me:
    if view.me is None:
        raise IllegalAction("a bot needs a seat's view, not a spectator's")
    return view.me


def liking(faction: Faction, color: Color) -> int:
    """1 for a faction's own colour, -1 for that of the opposite shore, otherwise 0."""
    if color is COURSE[faction]:
        return 1
    return 0 if color is Color.YELLOW or faction is Faction.CULT else -1


class Easy(Bot[View]):
    def scorer(self, view: View) -> Scorer:
        me = own(view)

        def score(action: Action) -> float:
            match action, me.notes[-1].note:
                case Keep(card), _:
                    return liking(me.faction, card.color)
                case Look(discard), SawTopCard(card):
                    return discard == (card.color is not COURSE[me.faction])
                case Decide(Character.ARCHIVIST, accept), _:
                    return accept == all(card.color is not COURSE[me.faction] for card in me.hand)
                case Jump(), _:
                    return -2
                case Talk() | PlayCharacter(), _:
                    return -inf
            return 0

        return score
