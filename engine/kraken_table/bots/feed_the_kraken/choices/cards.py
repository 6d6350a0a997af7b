"""Which card to keep, and whether to jump instead."""

from collections.abc import Sequence
from statistics import fmean

from kraken_table.feed_the_kraken.actions import Jump, Keep
from kraken_table.feed_the_kraken.captaincy import drunk_successor
from kraken_table.feed_the_kraken.pieces import CardAction
from kraken_table.feed_the_kraken.steps import Step

from ..course import HUE, RED, YELLOW
from ..outlook import Outlook
from .choice import WORTH, Choice, Traits, crossed


def keeping(o: Outlook, options: Sequence[Keep | Jump]) -> Choice:
    view, team = o.view, o.team
    has_last_word = view.step is Step.NAVIGATOR_CHOOSES
    spare = [seat for seat in o.aboard if seat not in team.members]
    fitting = [option for option in options if spare or isinstance(option, Keep)] or options
    situation = 1, o.late, has_last_word, o.standing(o.me.seat), o.crowd
    new_helm = o.friend(drunk_successor(view.seats, view.captain)) - o.friend(view.captain)

    def worth(option: Keep | Jump) -> float:
        if isinstance(option, Jump):  # those overboard still win with their side
            again = [o.worth(team.captain, team.lieutenant, seat) for seat in spare]
            return fmean(again or [0])
        sailing = o.sailing(option.card)
        return sailing if has_last_word else o.passing(HUE[option.card.color], sailing)

    def traits(option: Keep | Jump) -> Traits:
        card = option.card if isinstance(option, Keep) else None
        hue, drunk = card and HUE[card.color], bool(card and card.action is CardAction.DRUNK)
        return (
            WORTH * worth(option),
            *crossed([card is None], (1, o.patience / 3)),
            *crossed([drunk * new_helm], (1, o.late)),
            *crossed((hue == RED, hue == YELLOW), situation),
        )

    return Choice("keep", o.role, o.company, fitting, list(map(traits, fitting)))
