"""From the counts of a generation to its model of other players and of positions."""

from collections.abc import Mapping, Sequence

from kraken_table.bots.feed_the_kraken.course import THREE
from kraken_table.bots.feed_the_kraken.fitted import Numbers
from kraken_table.bots.feed_the_kraken.worlds import ROLES
from kraken_table.feed_the_kraken.pieces import Ritual
from kraken_table.feed_the_kraken.setup import RITUALS

from .habits import Key
from .start import PLACES

_INERTIA = 40  # what was believed before counts as so many games
_CASE_INERTIA = 10  # and in one of the many cases of a bidder
_SURE = 0.97  # nobody is taken to be more predictable than this: people are not
_CONFESSES = 0.3
_TELL_INERTIA = 8
_TELL_STEP = 0.6  # tells overlap, so a full step for each would overshoot
_WEAKEST, _STRONGEST = 0.04, 5


def refit(old: Numbers, counts: Mapping[Key, float]) -> Numbers:
    def rate(before: float, *key: object, inertia: int = _INERTIA) -> float:
        yes, no = counts.get((*key, True), 0), counts.get((*key, False), 0)
        return (yes + inertia * before) / (yes + no + inertia)

    def habit(before: float, *key: object, inertia: int = _INERTIA) -> float:
        return min(max(rate(before, *key, inertia=inertia), 1 - _SURE), _SURE)

    def taste(place: str, side: int, color: int) -> float:
        anywhere = rate(0.5, "tastes", None, side, color)
        before = 0.8 * old["tastes"][place][side][color] + 0.2 * anywhere
        return habit(before, "tastes", place, side, color)

    def sails(place: str) -> list[float]:
        times = [
            counts.get(("sails", place, color), 0) + 4 * _INERTIA * before
            for color, before in enumerate(old["sails"][place])
        ]
        return [one / sum(times) for one in times]

    def tell(kind: str, cases: int) -> list[float]:
        factors = []
        for case, before in enumerate(old["tells"].get(kind, [1.0] * cases)):
            true, thought = (counts.get((it, kind, case), 0) for it in ("true", "thought"))
            step = ((true + _TELL_INERTIA) / (thought + _TELL_INERTIA)) ** _TELL_STEP
            factors.append(min(max(before * step, _WEAKEST), _STRONGEST))
        return factors

    def ritual() -> float:
        """Chance picks the ritual, so what a conversion adds over the others is its own doing."""
        converting, other = (rate(0.5, "ritual", converts) for converts in (True, False))
        share = RITUALS.count(Ritual.CONVERSION) / len(RITUALS)
        return 0.7 * old["ritual"] + 0.3 * share * (converting - other) / (1 - other)

    def bids(kind: str, mood: int, before: Sequence[float]) -> list[float]:
        return [
            habit(it, "bidders", kind, mood, how, inertia=_CASE_INERTIA)
            for it, how in zip(before, old["bidding"], strict=True)
        ]

    kinds = sorted(key[1:] for key in counts if key[0] == "cases")
    new: Numbers = {
        "tastes": {
            it: [[taste(it, side, hue) for hue in THREE] for side in THREE] for it in PLACES
        },
        "candour": {
            thing: [habit(before, "candour", thing, side) for side, before in enumerate(rates)]
            for thing, rates in old["candour"].items()
        },
        "tells": old["tells"] | {kind: tell(kind, cases) for kind, cases in kinds},
        "bidding": {how: habit(before, "bidding", how) for how, before in old["bidding"].items()},
        "sails": {place: sails(place) for place in PLACES},
        "feeds_the_leader": [
            rate(before, "feeds", captain)
            for captain, before in zip((*ROLES, None), old["feeds_the_leader"], strict=True)
        ],
        "ritual": ritual(),
        "weights": old["weights"],
    }
    if "bidders" in old:
        new["bidders"] = {
            kind: [bids(kind, *mood) for mood in enumerate(moods)]
            for kind, moods in old["bidders"].items()
        }
        new["ritual"] = old["ritual"]  # too much fear of the Cult costs less than too little
    return new


def for_people(numbers: Numbers) -> Numbers:
    """Bots so seldom own up to a guilty hand that whoever did would pass for a clumsy Sailor."""
    guilty = [max(rate, _CONFESSES) for rate in numbers["candour"]["guilty hand"]]
    return {**numbers, "candour": {**numbers["candour"], "guilty hand": guilty}}
