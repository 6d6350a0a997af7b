"""The numbers that a fit starts from: no tells, a fair fight, and a rough idea of what to do."""

from kraken_table.bots.feed_the_kraken.choices.picks import Target
from kraken_table.bots.feed_the_kraken.course import place
from kraken_table.bots.feed_the_kraken.fitted import Numbers
from kraken_table.bots.feed_the_kraken.rebellion.bidders import KINDS, MOODS
from kraken_table.feed_the_kraken.maps import spaces
from kraken_table.feed_the_kraken.pieces import Journey

PLACES = [
    place(journey, name)
    for journey in Journey
    for name, space in spaces(journey).items()
    if not space.victory
]
_OWN_COLOUR = [[0.97, 0.08, 0.04], [0.06, 0.9, 0.88], [0.5, 0.05, 0.95]]


def _padded(traits: int, *weights: float) -> list[float]:
    return [*weights, *[0.0] * (traits - len(weights))]


def _target(**weights: float) -> list[float]:
    return [weights.get(trait, 0.0) for trait in Target._fields]


def _by_side(sailors: list[float], pirates: list[float], cult: list[float]) -> list[list[float]]:
    return [sailors, pirates, cult, cult]


def _weights() -> dict[str, list[list[float]]]:
    """See the traits of each kind of choice."""
    inspecting = _by_side(
        _target(unknown=4, leader=2, convertible_friend=1),
        _target(unknown=4, leader=2, convertible_friend=3),
        _target(leader=4, friend=2, convertible=-4, convertible_friend=4, foes_guns=-2),
    )
    feeding, trusted = _target(leader=-40, friend=-6), _padded(10, *[0] * 6, 2)
    plain, covered = [*_padded(21, 8), -3], [8, *trusted, *trusted, -3]
    return {
        "bid": [_padded(68, 6, 0, 0, 0, -1.2, 1)] * 4,
        "appoint": _by_side(plain, covered, plain),
        "keep": [_padded(15, 8, -5, -15, 0, 0, -1, 1, 0, 0, 0, -1, 1)] * 4,
        "stash": [[*_target(friend=2.5, cultist=1), 0.5]] * 4,
        "conversion": [_target(friend=-8, guns=3, is_captain=6, standing=2, tongue=3)] * 4,
        "tie": [_target(as_captain=-8)] * 4,
        "cabin_search": inspecting,
        "flogging": inspecting,
        "off_with_the_tongue": [_target(friend=-6, foes_guns=2, tongue=6)] * 4,
        "feed_the_kraken": _by_side(feeding, feeding, _target(leader=40, friend=-6)),
    }


def starting_numbers() -> Numbers:
    return {
        "tastes": dict.fromkeys(PLACES, _OWN_COLOUR),
        "candour": {
            "innocent hand": [0.98, 0.9, 0.9],
            "guilty hand": [0.97, 0.1, 0.2],
            "discards": [0.97, 0.6, 0.7],
        },
        "tells": {},
        "bidding": {"at all": 0.25, "all the way": 0.6},
        "sails": dict.fromkeys(PLACES, [1 / 3] * 3),
        "feeds_the_leader": [0.1, 0.1, 0.9, 0.0, 0.2],
        "ritual": 0.08,
        "weights": _weights(),
    }


def plain_numbers() -> Numbers:
    """For simple players. Bids and cards go by their worth alone, with no early caution."""
    numbers = starting_numbers()
    numbers["bidders"] = {kind: [[*numbers["bidding"].values()] for _ in MOODS] for kind in KINDS}
    numbers["weights"] |= {
        "bid": [_padded(68, 8, 0, 0, 0, -0.3)] * 4,
        "appoint": [[*weights[:-1], -0.5] for weights in numbers["weights"]["appoint"]],
        "keep": [_padded(15, 8, -5, -15)] * 4,
    }
    return numbers
