"""What teams, captains and cards are worth to one seat, as its side's chance of winning."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import permutations
from operator import mul
from statistics import fmean

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken.board import aboard
from kraken_table.feed_the_kraken.captaincy import appointable, drunk_successor
from kraken_table.feed_the_kraken.maps import spaces
from kraken_table.feed_the_kraken.pieces import Card, CardAction, Journey, Team
from kraken_table.feed_the_kraken.views import Me, View

from .course import (
    BLUE,
    HUE,
    SIDE,
    THREE,
    Shares,
    Waters,
    after,
    keeps,
    passes,
    sails,
    voyages_left,
)
from .mind import mind
from .worlds import CULTIST, LEADER, ROLES, SAILOR, Odds

_FEEDS_THE_LEADER = (0.1, 0.1, 0.9, 0.0)  # by the captain's role
_GOOD_NAME = 0.006  # what sailing blue does for the team's standing, for each voyage still to come
_GUN = 0.008  # what a gun is worth, likewise
_HELM = 0.25  # the part of the next navigation's stake that goes with the captaincy
_NOBODY = (1 / 3, 1 / 3, 1 / 3)  # an empty post is played by chance


def dot(these: Sequence[float], those: Sequence[float]) -> float:
    return sum(map(mul, these, those))


@lru_cache(maxsize=1024)
def _results(journey: Journey, space: str, side: int) -> list[Shares]:
    """By the captain's role, what each colour is worth."""
    return [[after(journey, space, hue, fed)[side] for hue in THREE] for fed in _FEEDS_THE_LEADER]


@lru_cache(maxsize=1024)
def _teams(journey: Journey, space: str, side: int, waters: Waters) -> list[Shares]:
    """For each mix of lieutenant and navigator, what the team is worth by the captain's role."""
    colors, results = sails(waters), _results(journey, space, side)
    return [
        [dot(colors[9 * min(role, CULTIST) + officers], results[role]) for role in ROLES]
        for officers in range(9)
    ]


def _stake(journey: Journey, space: str, side: int) -> float:
    if spaces(journey)[space].victory:
        return 0
    results = _results(journey, space, side)
    return max(map(max, results)) - min(map(min, results))


class Outlook:
    def __init__(self, view: View, me: Me) -> None:
        self.view, self.me, self.side = view, me, SIDE[me.faction]
        self.team = Team(view.captain, view.lieutenant, view.navigator)
        self.aboard = aboard(view.seats)
        self.patience = voyages_left(view.journey, view.ship) - 1
        self.gun = _GUN * (self.patience + 0.1)
        self._under: dict[Seat, Shares] = {}

    # Who is who

    @cached_property
    def waters(self) -> Waters:
        return mind(self.view, self.me).waters

    @cached_property
    def odds(self) -> Sequence[Odds]:
        return mind(self.view, self.me).odds

    @cached_property
    def sides(self) -> list[Shares]:
        return [(sailor, pirate, cultist + leader) for sailor, pirate, cultist, leader in self.odds]

    def friend(self, seat: Seat) -> float:
        """The chance that the seat is on my side."""
        return self.sides[seat][self.side]

    def foe(self, seat: Seat) -> float:
        return 1 - self.friend(seat)

    def leads_the_cult(self, seat: Seat) -> float:
        return self.odds[seat][LEADER]

    def standing(self, seat: Seat) -> float:
        """How much of a Sailor the seat looks to the table."""
        return mind(self.view, None).odds[seat][SAILOR]

    def _post(self, seat: Seat | None) -> Shares:
        return _NOBODY if seat is None else self.sides[seat]

    # Teams

    @property
    def stake(self) -> float:
        """The gap between the best and the worst that the next navigation can bring."""
        return _stake(self.view.journey, self.view.ship, self.side)

    def worth(self, captain: Seat, lieutenant: Seat | None, navigator: Seat | None) -> float:
        return self._worth(captain, self._post(lieutenant), self._post(navigator))

    def _worth(self, captain: Seat, lieutenant: Shares, navigator: Shares) -> float:
        if captain not in self._under:
            table = _teams(self.view.journey, self.view.ship, self.side, self.waters)
            self._under[captain] = [dot(row, self.odds[captain]) for row in table]
        return dot(self._under[captain], [a * b for a in lieutenant for b in navigator])

    @cached_property
    def as_it_stands(self) -> float:
        return self.worth(self.team.captain, self.team.lieutenant, self.team.navigator)

    def under(self, captain: Seat) -> float:
        """What the next navigation is worth if that seat appoints for it."""
        able = appointable(self.view.seats, captain)
        if len(able) < 2:
            return self.worth(captain, None, able[0] if able else None)
        if captain == self.me.seat:
            best = sorted(able, key=self.foe)[:3]
            return max(self.worth(captain, *posts) for posts in permutations(best, 2))
        # Captains lean towards their own kind.
        weights = [0.5 + dot(self.sides[captain], self.sides[seat]) for seat in able]
        by_side = zip(*(self.sides[seat] for seat in able), strict=True)
        typical = [dot(weights, column) / sum(weights) for column in by_side]
        return self._worth(captain, typical, typical)

    # Cards

    @cached_property
    def colors(self) -> Shares:
        """What each colour is worth if it sails under this captain."""
        results = _results(self.view.journey, self.view.ship, self.side)
        worth = [dot(column, self.odds[self.view.captain]) for column in zip(*results, strict=True)]
        worth[BLUE] += _GOOD_NAME * self.patience
        return worth

    def sailing(self, card: Card) -> float:
        """What a card is worth if it sails, its action included."""
        view, worth = self.view, self.colors[HUE[card.color]]
        to = spaces(view.journey)[view.ship].arrows[card.color]
        if spaces(view.journey)[to].victory:
            return worth
        if card.action is CardAction.DRUNK:
            gain = self.friend(drunk_successor(view.seats, view.captain)) - self.friend(
                view.captain
            )
            return worth + _HELM * gain * _stake(view.journey, to, self.side)
        arms = {CardAction.ARMED: 1, CardAction.DISARMED: -1}.get(card.action, 0)
        if view.navigator is None or view.seats[view.navigator].guns + arms < 0:
            return worth
        return worth + arms * self.gun * (self.friend(view.navigator) - 0.5)

    def passing(self, hue: int, worth: float) -> float:
        """What it is worth for me, an officer, to pass on a card of that colour and worth."""
        team, waters = self.team, self.waters
        other = team.lieutenant if self.me.seat == team.captain else team.captain
        total = 0.0
        for theirs, column in enumerate(zip(*passes(waters), strict=True)):
            choices = keeps(waters.tastes, (min(hue, theirs), max(hue, theirs)))
            kept = dot([choice[hue] for choice in choices], self._post(team.navigator))
            kept /= 1 + (hue == theirs)
            result = kept * worth + (1 - kept) * self.colors[theirs]
            total += dot(column, self._post(other)) * result
        return total

    @property
    def average_card(self) -> float:
        return fmean(self.colors, [count + 0.01 for count in self.waters.left])
