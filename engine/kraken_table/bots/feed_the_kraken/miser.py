"""A sparring partner that the hard bot was never tuned against."""

from kraken_table.bots.base import Scorer
from kraken_table.core.rules import Action, Seat
from kraken_table.feed_the_kraken import actions as do
from kraken_table.feed_the_kraken.views import View

from .course import voyages_left
from .easy import Easy, own

_THE_LAST_LEG = 2.5  # voyages to come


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
