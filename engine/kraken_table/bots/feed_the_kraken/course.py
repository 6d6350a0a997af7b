"""The chart and the deck in numbers: where each colour leads, and who would keep which card.

Factions and colours are numbered alike, so that a faction's own colour has its number.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations_with_replacement, product
from math import factorial, prod
from typing import TypeAlias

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
Shares: TypeAlias = Sequence[float]  # a chance for each faction, or for each colour

_SAILS = (0.36, 0.37, 0.27)  # how often each colour sails in a fair fight
_LEADER_FED = 0.2  # at a feeding, before the captain is known
_RITUAL = 0.05  # what an uprising adds to the Cult's chances
# How often a faction, by row, keeps the colour of each column in preference to the next colour.
_PREFERS = ((0.97, 0.15, 0.05), (0.07, 0.85, 0.85), (0.5, 0.15, 0.85))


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
def keeps(side: int, hand: Hand) -> Shares:
    """The chance that a player of that faction keeps each colour of a hand."""

    def beats(color: int, other: int) -> float:
        ahead = (other - color) % 3 == 1
        return _PREFERS[side][color] if ahead else 1 - _PREFERS[side][other]

    held = set(hand)
    odds = [(color in held) * prod(beats(color, o) for o in held - {color}) for color in THREE]
    return [one / sum(odds) for one in odds]


@lru_cache(maxsize=2048)
def passes(left: Deck, size: int = 2) -> list[Shares]:
    """By an officer's faction, the chance of each colour going to the navigator."""
    drawn = hands(left, size).items()
    return [
        [sum(chance * keeps(side, hand)[color] for hand, chance in drawn) for color in THREE]
        for side in THREE
    ]


PAIRS = [((min(pair), max(pair)), *pair) for pair in product(THREE, THREE)]


@lru_cache(maxsize=2048)
def sails(left: Deck) -> list[Shares]:
    """The chance of each colour, for each mix of factions in the three posts."""
    passed = passes(left)
    return [
        [
            sum(
                passed[captain][one] * passed[lieutenant][other] * keeps(navigator, hand)[color]
                for hand, one, other in PAIRS
            )
            for color in THREE
        ]
        for captain, lieutenant, navigator in product(THREE, repeat=3)
    ]
