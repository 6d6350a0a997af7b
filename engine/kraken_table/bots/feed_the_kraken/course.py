"""The chart and the deck in numbers: where each colour leads, and who would keep which card.

Factions and colours are numbered alike, so that a faction's own colour has its number.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations_with_replacement, product
from math import factorial, prod
from typing import NamedTuple, TypeAlias

from kraken_table.feed_the_kraken.maps import spaces
from kraken_table.feed_the_kraken.pieces import COURSE, Color, Faction, Journey, MapAction
from kraken_table.feed_the_kraken.setup import deck

from .worlds import CULTIST

FACTIONS = (Faction.SAILOR, Faction.PIRATE, Faction.CULT)
COLORS = tuple(COURSE[faction] for faction in FACTIONS)
BLUE, RED, YELLOW = THREE = range(3)
SIDE = {faction: number for number, faction in enumerate(FACTIONS)}
HUE = {color: number for number, color in enumerate(COLORS)}

Hand: TypeAlias = tuple[int, ...]  # colours, sorted
Deck: TypeAlias = tuple[int, ...]  # how many of each colour have not sailed
Tastes: TypeAlias = tuple[tuple[float, ...], ...]  # laid out as _PLAIN is
Shares: TypeAlias = Sequence[float]  # a chance for each faction, or for each colour

_SAILS = (0.36, 0.37, 0.27)  # how often each colour sails in a fair fight
_LEADER_FED = 0.2  # at a feeding, before the captain is known
_RITUAL = 0.05  # what an uprising adds to the Cult's chances
# How often a faction, by row, keeps the colour of each column in preference to the next colour.
_PLAIN = ((0.98, 0.08, 0.04), (0.06, 0.9, 0.88), (0.5, 0.05, 0.95))


class Waters(NamedTuple):
    """What decides how a navigation goes, apart from who is on the team."""

    left: Deck
    tastes: Tastes


def hand_of(colors: Sequence[Color]) -> Hand:
    return tuple(sorted(HUE[color] for color in colors))


@cache
def full_deck(journey: Journey) -> Deck:
    return tuple(sum(card.color is color for card in deck(journey)) for color in COLORS)


def mixed(shares: Shares, cult: float) -> Shares:
    """Those chances, once the Cult has had that chance of winning outright."""
    return [share * (1 - cult) + cult * (side == CULTIST) for side, share in enumerate(shares)]


@cache
def prospects(journey: Journey, space: str) -> Shares:
    """Each faction's chance of winning from a space, its map action done."""
    here = spaces(journey)[space]
    if here.victory:
        return [float(faction is here.victory) for faction in FACTIONS]
    onward = [after(journey, space, color, _LEADER_FED) for color in THREE]
    return [sum(_SAILS[color] * onward[color][side] for color in THREE) for side in THREE]


def after(journey: Journey, space: str, color: int, leader_fed: float) -> Shares:
    """Each faction's chance once that colour sails, given how likely a feeding is to go wrong."""
    to = spaces(journey)[space].arrows[COLORS[color]]
    there, shares = spaces(journey)[to], prospects(journey, to)
    if color == YELLOW and not there.victory:
        shares = mixed(shares, _RITUAL)
    return mixed(shares, leader_fed) if there.action is MapAction.FEED_THE_KRAKEN else shares


@cache
def voyages_left(journey: Journey, space: str) -> float:
    """How many more cards are likely to sail."""
    arrows = spaces(journey)[space].arrows
    if not arrows:
        return 0
    return 1 + sum(_SAILS[HUE[color]] * voyages_left(journey, to) for color, to in arrows.items())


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
def tastes_at(journey: Journey, space: str) -> Tastes:
    """Some Cultists always keep yellow, and some read the chart, so they are taken to do either."""
    worth = [after(journey, space, color, _LEADER_FED)[CULTIST] for color in THREE]
    shrewd = [0.95 if worth[color] > worth[(color + 1) % 3] else 0.05 for color in THREE]
    *others, plain = _PLAIN
    return (*others, tuple((a + b) / 2 for a, b in zip(plain, shrewd, strict=True)))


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
    passed, pairs = passes(waters), [(keeps(waters.tastes, hand), a, b) for hand, a, b in PAIRS]
    return [
        [sum(first[a] * second[b] * kept[last][color] for kept, a, b in pairs) for color in THREE]
        for first, second, last in product(passed, passed, THREE)
    ]
