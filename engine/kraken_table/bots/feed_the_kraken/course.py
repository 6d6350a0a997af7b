"""The chart and the deck in numbers: where each colour leads, and who would keep which card.

Factions and colours are numbered alike, so that a faction's own colour has its number.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations_with_replacement, product, starmap
from math import factorial, prod
from operator import mul
from typing import NamedTuple, TypeAlias

from kraken_table.feed_the_kraken.maps import spaces
from kraken_table.feed_the_kraken.pieces import COURSE, Color, Faction, Journey, MapAction
from kraken_table.feed_the_kraken.setup import deck

from .fitted import NUMBERS, Company
from .worlds import CULTIST

FACTIONS = (Faction.SAILOR, Faction.PIRATE, Faction.CULT)
COLORS = tuple(COURSE[faction] for faction in FACTIONS)
BLUE, RED, YELLOW = THREE = range(3)
SIDE = {faction: number for number, faction in enumerate(FACTIONS)}
HUE = {color: number for number, color in enumerate(COLORS)}

Hand: TypeAlias = tuple[int, ...]  # colours, sorted
Deck: TypeAlias = tuple[int, ...]  # how many of each colour have not sailed
# How often a faction, by row, keeps the colour of each column in preference to the next colour.
Tastes: TypeAlias = tuple[tuple[float, ...], ...]
Shares: TypeAlias = Sequence[float]  # a chance for each faction, or for each colour


LATE = 2.5  # voyages to come, from which a game is in its late stage
_FAIR = (0.36, 0.37, 0.27)  # how often each colour sails, for the length of a voyage


class Waters(NamedTuple):
    """What decides how a navigation goes, apart from who is on the team."""

    left: Deck
    tastes: Tastes
    company: Company


def hand_of(colors: Sequence[Color]) -> Hand:
    return tuple(sorted(HUE[color] for color in colors))


@cache
def full_deck(journey: Journey) -> Deck:
    return tuple(sum(card.color is color for card in deck(journey)) for color in COLORS)


def place(journey: Journey, space: str) -> str:
    """A space's name in the fitted numbers."""
    return f"{journey} {space}"


def mixed(shares: Shares, cult: float) -> Shares:
    """Those chances, once the Cult has had that chance of winning outright."""
    return [share * (1 - cult) + cult * (side == CULTIST) for side, share in enumerate(shares)]


@cache
def prospects(company: Company, journey: Journey, space: str) -> Shares:
    """Each faction's chance of winning from a space, its map action done."""
    here = spaces(journey)[space]
    if here.victory:
        return [float(faction is here.victory) for faction in FACTIONS]
    risk = NUMBERS[company]["feeds_the_leader"][-1]
    onward = [after(company, journey, space, color, risk) for color in THREE]
    often = NUMBERS[company]["sails"][place(journey, space)]
    return [sum(often[color] * onward[color][side] for color in THREE) for side in THREE]


def after(company: Company, journey: Journey, space: str, color: int, leader_fed: float) -> Shares:
    """Each faction's chance once that colour sails, given how likely a feeding is to go wrong."""
    to = spaces(journey)[space].arrows[COLORS[color]]
    there, shares = spaces(journey)[to], prospects(company, journey, to)
    if color == YELLOW and not there.victory:
        shares = mixed(shares, NUMBERS[company]["ritual"])
    return mixed(shares, leader_fed) if there.action is MapAction.FEED_THE_KRAKEN else shares


@cache
def voyages_left(journey: Journey, space: str) -> float:
    """How many more cards are likely to sail."""
    arrows = spaces(journey)[space].arrows
    if not arrows:
        return 0
    return 1 + sum(_FAIR[HUE[color]] * voyages_left(journey, to) for color, to in arrows.items())


@cache
def supply_ahead(journey: Journey, space: str) -> bool:
    """Whether guns that are spent now will be made up."""
    here = spaces(journey)[space]
    return bool(here.supply) or any(supply_ahead(journey, to) for to in here.arrows.values())


@lru_cache(maxsize=2048)
def hands(left: Deck, size: int) -> dict[Hand, float]:
    """The chance of drawing each hand. None is quite impossible, since players can say anything."""
    shares = [(count + 0.01) / (sum(left) + 0.03) for count in left]
    return {
        hand: factorial(size)
        * prod(shares[color] ** hand.count(color) / factorial(hand.count(color)) for color in THREE)
        for hand in combinations_with_replacement(THREE, size)
    }


@cache
def _tastes_at(company: Company, journey: Journey, space: str) -> Tastes:
    return tuple(map(tuple, NUMBERS[company]["tastes"][place(journey, space)]))


def waters_at(company: Company, journey: Journey, space: str, left: Deck) -> Waters:
    return Waters(left, _tastes_at(company, journey, space), company)


@cache
def keeps(tastes: Tastes, hand: Hand) -> Sequence[Shares]:
    """By faction, the chance of keeping each colour of a hand."""

    def choice(prefers: Shares) -> Shares:
        def beats(color: int, other: int) -> float:
            return prefers[color] if (other - color) % 3 == 1 else 1 - prefers[other]

        odds = [(color in held) * prod(beats(color, o) for o in held - {color}) for color in THREE]
        return [one / sum(odds) for one in odds]

    held = set(hand)
    return [choice(prefers) for prefers in tastes]


@lru_cache(maxsize=1024)
def passes(waters: Waters) -> list[Shares]:
    """By an officer's faction, the chance of each colour going to the navigator."""
    drawn = [(chance, keeps(waters.tastes, hand)) for hand, chance in hands(waters.left, 2).items()]
    return [
        [sum(chance * kept[side][color] for chance, kept in drawn) for color in THREE]
        for side in THREE
    ]


PAIRS = [((min(pair), max(pair)), *pair) for pair in product(THREE, THREE)]


@lru_cache(maxsize=1024)
def sails(waters: Waters) -> list[Shares]:
    """The chance of each colour, for each mix of factions in the three posts."""
    kept = [keeps(waters.tastes, hand) for hand, _one, _other in PAIRS]
    by_pair = [[[pair[last][color] for pair in kept] for color in THREE] for last in THREE]
    pairs = [list(starmap(mul, product(*two))) for two in product(passes(waters), repeat=2)]
    return [[sum(map(mul, both, row)) for row in rows] for both in pairs for rows in by_pair]
