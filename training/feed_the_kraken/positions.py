"""A position in numbers, with every secret, for the critic to say who will win."""

from collections.abc import Sequence
from itertools import product

from kraken_table.bots.feed_the_kraken import course
from kraken_table.bots.feed_the_kraken.course import SIDE, THREE, hand_of
from kraken_table.bots.feed_the_kraken.fitted import NUMBERS
from kraken_table.bots.feed_the_kraken.mind import mind
from kraken_table.bots.feed_the_kraken.outlook import dot, role_of
from kraken_table.bots.feed_the_kraken.worlds import CULTIST, LEADER, ROLES, SAILOR
from kraken_table.feed_the_kraken.captaincy import drunk_successor
from kraken_table.feed_the_kraken.steps import Step
from kraken_table.feed_the_kraken.views import Me, View

STEPS = (
    Step.APPOINT,
    Step.VOTE,
    Step.OFFICERS_CHOOSE,
    Step.NAVIGATOR_CHOOSES,
    Step.FEED_THE_KRAKEN,
    Step.UPRISING,
    Step.CONVERSION,
    Step.GUNS_STASH,
    Step.TIE,
)
_TEAM_IS_SET = STEPS[1:4]


def _colors(view: View, crew: Sequence[Me]) -> Sequence[float]:
    """How likely each is to sail, by the team's true factions and any cards in its hands."""
    waters = mind(view, None).waters
    if view.step not in _TEAM_IS_SET or view.navigator is None or view.lieutenant is None:
        return NUMBERS[waters.company]["sails"][course.place(view.journey, view.ship)]

    def kept(seat: int) -> Sequence[float]:
        side, hand = SIDE[crew[seat].faction], hand_of([card.color for card in crew[seat].hand])
        return course.keeps(waters.tastes, hand)[side] if hand else course.passes(waters)[side]

    if crew[view.navigator].hand:
        return kept(view.navigator)
    side = SIDE[crew[view.navigator].faction]
    pairs = [one * other for one, other in product(kept(view.captain), kept(view.lieutenant))]
    last = [course.keeps(waters.tastes, hand)[side] for hand, _one, _other in course.PAIRS]
    return [dot(pairs, column) for column in zip(*last, strict=True)]


def position(view: View, crew: Sequence[Me]) -> list[float]:
    roles, journey, ship = list(map(role_of, crew)), view.journey, view.ship
    company = mind(view, None).company
    risk = NUMBERS[company]["feeds_the_leader"][roles[view.captain]]
    results = [course.after(company, journey, ship, color, risk) for color in THREE]
    colors, odds = _colors(view, crew), mind(view, None).odds
    expected = [dot(colors, column) for column in zip(*results, strict=True)]
    if view.step is Step.FEED_THE_KRAKEN:
        expected = list(course.mixed(expected, risk))
    late = 1 / course.voyages_left(journey, ship)
    posts = (view.lieutenant, view.navigator) if view.step in _TEAM_IS_SET else (None, None)
    row: list[float] = [
        *(3 * share - 1 for share in expected),
        *(3 * share - 1 for share in course.prospects(company, journey, ship)),
        *(3 * result[side] - 1 for side, result in enumerate(results)),
        *(view.step is step for step in STEPS),
        late,
        (len(roles) - 7) / 4,
        course.supply_ahead(journey, ship),
        len(view.rituals) / 3,
        odds[roles.index(LEADER)][LEADER],
        odds[roles.index(LEADER)][SAILOR],
        *(roles[view.captain] == role for role in ROLES),
        *(late * (roles[view.captain] == role) for role in ROLES),
        *(roles[drunk_successor(view.seats, view.captain)] == role for role in ROLES),
        *(seat is not None and min(roles[seat], CULTIST) == it for seat in posts for it in THREE),
    ]
    for role in ROLES:
        seats = [seat for seat, its in enumerate(roles) if its == role and view.seats[seat].aboard]
        mates = [view.seats[seat] for seat in seats]
        guns = [mate.guns / view.vote.threshold for mate in mates] or [0]
        row += (
            len(seats) * 3 / len(roles),
            sum(guns) / 2,
            max(guns),
            late * max(guns),
            sum(held >= 1 for held in guns) / 2,
            sum(odds[seat][SAILOR] for seat in seats) / max(1, len(seats)),
            sum(not mate.face_up for mate in mates) / 2,
            sum(mate.convertible for mate in mates) / 2,
            sum(mate.off_duty for mate in mates) / 2,
        )
    return row
