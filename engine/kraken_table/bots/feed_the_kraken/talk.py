"""When a bot speaks, and whom it accuses.

Whether and when depend on public facts alone, so that no faction is chattier than another.
"""

from collections import Counter
from collections.abc import Sequence

from kraken_table.bots.tempers import Temper
from kraken_table.core.rules import Action, Seat
from kraken_table.feed_the_kraken import events as saw
from kraken_table.feed_the_kraken.actions import Accuse, Claim
from kraken_table.feed_the_kraken.claims import truth
from kraken_table.feed_the_kraken.pieces import Sighting
from kraken_table.feed_the_kraken.steps import Step
from kraken_table.feed_the_kraken.views import Me, View

from .disputes import challenges
from .mind import mind
from .stance import denounced, professed
from .worlds import SAILOR

_TO_ACCUSE = 0.15  # the chance of being a Sailor, below which a bot says so unprompted
_TO_ANSWER = 0.3  # and below which it answers a challenge
_LISTENED_TO = 0.65  # how much of a Sailor it must look itself, to speak unprompted
_BY_NERVE = 0.05
_WHEN = (Step.APPOINT, Step.FEED_THE_KRAKEN)


def unclaimed(view: View, me: Me, legal: Sequence[Action]) -> list[Sighting]:
    """What this seat has seen, and may speak of now."""
    mine = [sighting for sighting in view.sightings if sighting.seat == me.seat]
    topics = {action.of for action in legal if type(action) is Claim} if mine else ()
    return [sighting for sighting in mine if sighting.of in topics]


def the_truth(view: View, me: Me, sighting: Sighting) -> Claim:
    return truth(sighting, me.notes, len(view.log))


def retorts(view: View, me: Me, legal: Sequence[Action]) -> list[Accuse]:
    """The accusations that would answer a challenge."""
    challengers = (by for by, target in challenges(view.log) if target == me.seat)
    return [retort for retort in map(Accuse, challengers) if retort in legal]


def accusation(view: View, me: Me, legal: Sequence[Action], temper: Temper) -> Accuse | None:
    """One that the evidence bears out, against somebody whom it has yet to denounce."""
    if view.step not in _WHEN or Accuse not in map(type, legal):
        return None
    daring = _BY_NERVE * temper.nerve
    bars = {retort.target: _TO_ANSWER + daring for retort in retorts(view, me, legal)}
    if not view.sightings:  # otherwise there is more to hear
        suspects = _in_plain_sight(view, me, _TO_ACCUSE + daring, temper.talkative)
        bars = {seat: _TO_ACCUSE + daring for seat in suspects if Accuse(seat) in legal} | bars
    fresh = sorted(bars.keys() - denounced(view.log, me.seat)) if bars else []
    chances = professed(view, me.seat) if fresh else ()
    suspects = [seat for seat in fresh if chances[seat] < bars[seat]]
    return Accuse(min(suspects, key=chances.__getitem__)) if suspects else None


def _in_plain_sight(view: View, me: Me, bar: float, seconds: bool) -> list[Seat]:
    """Those whom the whole table has cause to doubt, if it would listen to this seat."""
    standings = [odds[SAILOR] for odds in mind(view, None).odds]
    if standings[me.seat] < _LISTENED_TO or min(standings) >= bar:
        return []
    said = Counter(event.target for event in view.log if type(event) is saw.Accused)
    return [seat for seat, chance in enumerate(standings) if chance < bar and said[seat] <= seconds]
