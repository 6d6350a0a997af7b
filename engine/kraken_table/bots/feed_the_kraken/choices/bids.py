"""How many guns to show."""

from collections.abc import Sequence

from kraken_table.feed_the_kraken.actions import Bid

from ..course import supply_ahead
from ..outlook import Outlook
from ..rebellion import rebellion
from ..worlds import CULTIST
from .choice import WORTH, Choice, Traits, crossed


def _situation(o: Outlook) -> Traits:
    view, me, rising = o.view, o.me.seat, rebellion(o)
    captain, *officers = o.team.members
    helm, hands = o.friend(captain), sum(map(o.friend, officers)) / 2
    enough = [seat for seat in rising.rivals if view.seats[seat].guns >= view.vote.threshold]
    foes_guns = sum(o.foe(seat) * view.seats[seat].guns for seat in rising.rivals)
    return (
        1,
        o.late,
        o.crowd,
        WORTH * rising.gain,
        WORTH * rising.upset,
        helm,
        hands,
        helm * o.late,
        hands * o.late,
        me in officers,
        o.near_a_feeding,
        o.near_a_feeding * o.odds[captain][CULTIST],
        sum(map(o.friend, enough)) / 2,
        min(2, foes_guns / view.vote.threshold / 2),
        sum(map(o.standing, o.team.members)) / 3,
        supply_ahead(view.journey, view.ship),
    )


def bidding(o: Outlook, options: Sequence[Bid]) -> Choice:
    situation, rising = _situation(o), rebellion(o)
    held, threshold = o.view.seats[o.me.seat].guns, o.view.vote.threshold

    def traits(guns: int) -> Traits:
        mutiny, mine = rising.chances(guns)
        bid = guns > 0, guns / threshold, mutiny, mine
        alone, all_in, keeps_enough = guns >= threshold, guns == held, held - guns >= threshold
        worth = WORTH * rising.worth(guns, mutiny, mine)
        return worth, alone, all_in, keeps_enough, *crossed(bid, situation)

    return Choice("bid", o.role, o.company, options, [traits(bid.guns) for bid in options])
