"""What teams, captains and cards are worth to one seat, as its side's chance of winning."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import permutations, product, starmap
from operator import mul
from statistics import fmean

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken.board import aboard
from kraken_table.feed_the_kraken.captaincy import appointable, drunk_successor
from kraken_table.feed_the_kraken.maps import spaces
from kraken_table.feed_the_kraken.navigation import CARDS_PER_NAVIGATION
from kraken_table.feed_the_kraken.pieces import Card, CardAction, Chip, Journey, MapAction, Team
from kraken_table.feed_the_kraken.views import Me, View

from . import course
from .course import COLORS, HUE, SIDE, THREE, Shares, Waters
from .discards import remembered
from .fitted import NUMBERS, Company
from .mind import Mind, mind
from .worlds import CULTIST, LEADER, PIRATE, ROLES, SAILOR, Odds

_GUN = 0.009  # what a gun is worth, for each voyage still to come
_HELM = 0.5  # how far to count on a captain lasting until the next navigation
_OWN_KIND = 2.5  # how much likelier a captain is to appoint one of their own side
_NOBODY = (1 / 3, 1 / 3, 1 / 3)  # an empty post is played by chance


def role_of(me: Me) -> int:
    return LEADER if me.chip is Chip.CULT_LEADER else SIDE[me.faction]


def dot(these: Sequence[float], those: Sequence[float]) -> float:
    total: float = sum(map(mul, these, those))
    return total


@lru_cache(maxsize=1024)
def _results(company: Company, journey: Journey, space: str, side: int) -> list[Shares]:
    """By the captain's role, what each colour is worth."""
    risks = NUMBERS[company]["feeds_the_leader"]
    return [
        [course.after(company, journey, space, hue, risks[it])[side] for hue in THREE]
        for it in ROLES
    ]


@lru_cache(maxsize=1024)
def _teams(journey: Journey, space: str, side: int, waters: Waters) -> list[Shares]:
    """By the captain's role, what the team is worth with each mix of lieutenant and navigator."""
    colors, results = course.sails(waters), _results(waters.company, journey, space, side)
    return [
        [dot(colors[9 * min(role, CULTIST) + officers], results[role]) for officers in range(9)]
        for role in ROLES
    ]


def _mixes(lieutenant: Shares, navigator: Shares) -> Shares:
    return list(starmap(mul, product(lieutenant, navigator)))


@lru_cache(maxsize=256)
def _stake(company: Company, journey: Journey, space: str, side: int) -> float:
    results = _results(company, journey, space, side)
    return max(map(max, results)) - min(map(min, results))


class Outlook:
    def __init__(self, view: View, me: Me) -> None:
        self.view, self.me, self.side = view, me, SIDE[me.faction]
        self.team = Team(view.captain, view.lieutenant, view.navigator)
        self.aboard = aboard(view.seats)
        self.patience = course.voyages_left(view.journey, view.ship) - 1
        self.role = role_of(me)
        self.late = 1 / (self.patience + 1)  # 1 when the next card ends the game
        self.crowd = (len(view.seats) - 7) / 4
        self._by_officers: dict[Seat, Shares] = {}

    @cached_property
    def company(self) -> Company:
        return self._mind.company

    @property
    def among_simple_players(self) -> bool:
        """Not quite `company`: while the first numbers are fitted, they serve every table."""
        return "bidders" in NUMBERS[self.company]

    @cached_property
    def gun(self) -> float:
        """What can be saved up is worth most while the game is long and could go either way."""
        chance = course.prospects(self.company, self.view.journey, self.view.ship)[self.side]
        return _GUN * (self.patience + 0.1) * 4 * chance * (1 - chance)

    @cached_property
    def near_a_feeding(self) -> bool:
        chart = spaces(self.view.journey)
        ahead = (chart[to].action for to in chart[self.view.ship].arrows.values())
        return MapAction.FEED_THE_KRAKEN in ahead

    # Who is who

    @cached_property
    def _mind(self) -> Mind:
        return mind(self.view, self.me)

    @cached_property
    def _public_odds(self) -> Sequence[Odds]:
        return mind(self.view, None).odds

    @cached_property
    def waters(self) -> Waters:
        """Of the next draw."""
        waters = self._mind.waters
        if self.view.draw_pile < CARDS_PER_NAVIGATION and not self.me.hand:
            return waters  # the discards will be shuffled back in
        gone = remembered(self.view, self.me, lambda seat: self.odds[seat][SAILOR] > 0.5)
        left = tuple(max(0, waters.left[hue] - gone[COLORS[hue]]) for hue in THREE)
        return waters._replace(left=left)

    @cached_property
    def odds(self) -> Sequence[Odds]:
        return self._mind.odds

    @cached_property
    def sides(self) -> list[Shares]:
        return [(sailor, pirate, cultist + leader) for sailor, pirate, cultist, leader in self.odds]

    def friend(self, seat: Seat) -> float:
        """The chance that the seat is on my side."""
        return self.sides[seat][self.side]

    def foe(self, seat: Seat) -> float:
        return 1 - self.friend(seat)

    def is_an_ally(self, seat: Seat) -> bool:
        """Another of my side, as far as I know: a fellow Pirate may since have been converted."""
        met = self.me.pirates if self.side == PIRATE else ()
        return seat != self.me.seat and (seat in met or self.friend(seat) > 0.9)

    def leads_the_cult(self, seat: Seat) -> float:
        return self.odds[seat][LEADER]

    def standing(self, seat: Seat) -> float:
        """How much of a Sailor the seat looks to the table."""
        return self._public_odds[seat][SAILOR]

    def _post(self, seat: Seat | None) -> Shares:
        return _NOBODY if seat is None else self.sides[seat]

    # Teams

    @property
    def stake(self) -> float:
        """The gap between the best and the worst that the next navigation can bring."""
        return _stake(self.company, self.view.journey, self.view.ship, self.side)

    @cached_property
    def _table(self) -> list[Shares]:
        return _teams(self.view.journey, self.view.ship, self.side, self.waters)

    def worth(self, captain: Seat, lieutenant: Seat | None, navigator: Seat | None) -> float:
        if captain not in self._by_officers:
            by_role = zip(*self._table, strict=True)
            self._by_officers[captain] = [dot(row, self.odds[captain]) for row in by_role]
        officers = _mixes(self._post(lieutenant), self._post(navigator))
        return dot(self._by_officers[captain], officers)

    @cached_property
    def as_it_stands(self) -> float:
        return self.worth(self.team.captain, self.team.lieutenant, self.team.navigator)

    def under(self, captain: Seat) -> float:
        """What the next navigation is worth if that seat appoints for it."""
        if captain == self.me.seat:
            return self._under_me
        return dot(self._under_each_role, self.odds[captain])

    @cached_property
    def _under_me(self) -> float:
        best = sorted(appointable(self.view.seats, self.me.seat), key=self.foe)[:2]
        return max(self.worth(self.me.seat, *two) for two in permutations([*best, None, None][:2]))

    @cached_property
    def _under_each_role(self) -> Shares:
        return [dot(*pair) for pair in zip(self._table, self._likely_officers, strict=True)]

    @cached_property
    def _likely_officers(self) -> list[Shares]:
        """By the captain's role, the chance of each mix of lieutenant and navigator."""
        on_duty = (self.sides[seat] for seat in self.aboard if not self.view.seats[seat].off_duty)
        crew = [sum(column) for column in zip(_NOBODY, *on_duty, strict=True)]
        mixes = []
        for side in THREE:
            picks = list(crew)
            picks[side] = max(0.0, picks[side] - 0.5) * _OWN_KIND
            shares = [pick / sum(picks) for pick in picks]
            mixes.append(_mixes(shares, shares))
        return [mixes[min(role, CULTIST)] for role in ROLES]

    # Cards

    def _helm_after(self, hue: int, captain: Seat) -> float:
        """What it adds to have that captain for the navigation after this colour."""
        journey = self.view.journey
        to = spaces(journey)[self.view.ship].arrows[COLORS[hue]]
        if spaces(journey)[to].victory:
            return 0
        waters = course.waters_at(self.company, journey, to, self._mind.waters.left)
        table = _teams(journey, to, self.side, waters)
        by_role = [dot(*pair) for pair in zip(table, self._likely_officers, strict=True)]
        usual = course.prospects(self.company, journey, to)[self.side]
        return _HELM * (dot(by_role, self.odds[captain]) - usual)

    @cached_property
    def colors(self) -> Shares:
        """What each colour is worth if it sails under this captain."""
        results = _results(self.company, self.view.journey, self.view.ship, self.side)
        captain = self.view.captain
        return [
            dot(by_role, self.odds[captain]) + self._helm_after(hue, captain)
            for hue, by_role in enumerate(zip(*results, strict=True))
        ]

    def sailing(self, card: Card) -> float:
        """What a card is worth if it sails, its action included."""
        view, hue = self.view, HUE[card.color]
        worth = self.colors[hue]
        if card.action is CardAction.DRUNK:
            successor = drunk_successor(view.seats, view.captain)
            return worth + self._helm_after(hue, successor) - self._helm_after(hue, view.captain)
        arms = {CardAction.ARMED: 1, CardAction.DISARMED: -1}.get(card.action, 0)
        if view.navigator is None or view.seats[view.navigator].guns + arms < 0:
            return worth
        return worth + arms * self.gun * (self.friend(view.navigator) - 0.5)

    def passing(self, hue: int, worth: float) -> float:
        """What it is worth for me, an officer, to pass on a card of that colour and worth."""
        team, waters = self.team, self.waters
        other = team.lieutenant if self.me.seat == team.captain else team.captain
        total = 0.0
        for theirs, column in enumerate(zip(*course.passes(waters), strict=True)):
            choices = course.keeps(waters.tastes, (min(hue, theirs), max(hue, theirs)))
            kept = dot([choice[hue] for choice in choices], self._post(team.navigator))
            kept /= 1 + (hue == theirs)
            result = kept * worth + (1 - kept) * self.colors[theirs]
            total += dot(column, self._post(other)) * result
        return total

    @property
    def average_card(self) -> float:
        return fmean(self.colors, [count + 0.01 for count in self.waters.left])
