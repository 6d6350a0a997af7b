"""What a bot says for a bid or an appointment.

A reason is drawn from the public log up to that event, so it is the same on every phone, and for
every faction. It is a fact that fits the move, which need not be why the move was made.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken import events as saw
from kraken_table.feed_the_kraken.actions import Claim
from kraken_table.feed_the_kraken.pieces import Character, Color, Faction, Sighting
from kraken_table.feed_the_kraken.setup import GUNS_EACH
from kraken_table.feed_the_kraken.views import View

from .disputes import disputes


class Ground(StrEnum):
    # Against the seat
    CALLED_ME_OUT = "called_me_out"  # accused the speaker, or named them after a search
    NO_SAILOR = "no_sailor"  # by a flogging
    NAMED = "named"  # as no Sailor, by whoever searched their cabin
    CONTRADICTED = "contradicted"  # their claim and another's cannot both be true
    RED_TWICE = "red_twice"  # or more often
    WENT_RED = "went_red"  # the last time that they were on the team
    WENT_YELLOW = "went_yellow"
    ACCUSED = "accused"
    UNTESTED = "untested"  # has never been on a team that sailed
    # For the seat
    VOUCHED_FOR = "vouched_for"  # as a Sailor, by whoever searched their cabin
    NO_PIRATE = "no_pirate"  # by a flogging
    BLUE_TWICE = "blue_twice"
    WENT_BLUE = "went_blue"
    FRESH_HANDS = "fresh_hands"  # untested, and so worth a try
    SECOND_CHANCE = "second_chance"
    # About nobody
    MY_TURN = "my_turn"  # the speaker wants the helm
    ON_THE_TEAM = "on_the_team"  # and so content with it
    KEEPING_GUNS = "keeping_guns"
    NO_GUNS = "no_guns"
    GOADED = "goaded"  # the Agitator forbade an empty fist


@dataclass(frozen=True, slots=True)
class Reason:
    ground: Ground
    seat: Seat | None = None


_ORDER = {ground: place for place, ground in enumerate(Ground)}
_AGAINST = frozenset(ground for ground in Ground if _ORDER[ground] <= _ORDER[Ground.UNTESTED])
_FLOGGED = {Faction.SAILOR: Ground.NO_SAILOR, Faction.PIRATE: Ground.NO_PIRATE}
_LAST = {Color.RED: Ground.WENT_RED, Color.YELLOW: Ground.WENT_YELLOW, Color.BLUE: Ground.WENT_BLUE}


def appointment_reason(view: View, moment: int) -> Reason:
    """The captain's, for the `Appointed` at that index of the log."""
    event, before = view.log[moment], view.log[:moment]
    assert isinstance(event, saw.Appointed)
    captain, *officers = event.team.members
    chosen = officers[::-1]  # the navigator first, who has the last word
    praise = [one for one in _facts(before, captain, chosen) if one.ground not in _AGAINST]
    return praise[0] if praise else Reason(Ground.SECOND_CHANCE, chosen[0])


def bid_reason(view: View, moment: int, seat: Seat) -> Reason:
    """That seat's, for its bid in the `GunsShown` or `Voted` at that index of the log."""
    event, before = view.log[moment], view.log[:moment]
    assert isinstance(event, saw.GunsShown | saw.Voted)
    since = max(at for at, old in enumerate(before) if isinstance(old, saw.Appointed))
    appointed, *meanwhile = before[since:]
    assert isinstance(appointed, saw.Appointed)
    for at, old in enumerate(meanwhile, start=since + 1):
        if isinstance(old, saw.GunsShown):  # characters may have changed the bids since
            return bid_reason(view, at, seat)
    guns, team = event.bids[seat], appointed.team.members
    facts = _facts(before[:since], seat, [mate for mate in team if mate != seat])
    if guns:
        aims = (old for old in meanwhile if isinstance(old, saw.Aimed))
        goaded = (aim.targets for aim in aims if aim.character is Character.AGITATOR)
        if guns == 1 and any(seat in targets for targets in goaded):
            return Reason(Ground.GOADED)
        apt = [fact for fact in facts if fact.ground in _AGAINST][:2] or [Reason(Ground.MY_TURN)]
    elif seat in team:
        apt = [Reason(Ground.ON_THE_TEAM)]
    elif not _guns_after(before, seat):
        apt = [Reason(Ground.NO_GUNS)]
    else:
        praise = [fact for fact in facts if fact.ground not in _AGAINST]
        apt = [*praise[:2], Reason(Ground.KEEPING_GUNS)]
    return apt[(seat + since) % len(apt)]  # so that the crew do not all say the same


def _guns_after(log: Sequence[saw.Event], seat: Seat) -> int:
    guns = GUNS_EACH
    for event in log:
        match event:
            case saw.Voted(bids, mutiny=True):
                guns -= bids[seat] or 0
            case saw.Resupplied(gained) | saw.GunsFound(gained):
                guns += gained[seat]
            case saw.NavigatorArmed(navigator, change) if navigator == seat:
                guns += change
            case saw.GunsMoved(giver, taker, moved):
                guns += moved * ((taker == seat) - (giver == seat))
    return guns


def _facts(log: Sequence[saw.Event], speaker: Seat, seats: Sequence[Seat]) -> list[Reason]:
    """All that can be said of those seats, the weightiest first."""
    disputed = {seat for dispute in disputes(log) for seat in dispute}
    facts = [Reason(ground, seat) for seat in seats for ground in _record(log, speaker, seat)]
    facts += [Reason(Ground.CONTRADICTED, seat) for seat in seats if seat in disputed]
    return sorted(dict.fromkeys(facts), key=lambda fact: _ORDER[fact.ground])


def _record(log: Sequence[saw.Event], speaker: Seat, seat: Seat) -> Iterator[Ground]:
    colors = []
    for event in log:
        match event:
            case saw.Sailed(team, card) if seat in team.members:
                colors.append(card.color)
            case saw.Flogged(_, target, is_not) if target == seat and is_not in _FLOGGED:
                yield _FLOGGED[is_not]
            case saw.Accused(by, target) if (by, target) == (seat, speaker):
                yield Ground.CALLED_ME_OUT
            case saw.Accused(_, target) if target == seat:
                yield Ground.ACCUSED
            case saw.Claimed(Sighting(by, cabin=cabin), Claim(faction=found)) if found:
                if cabin == seat:
                    yield Ground.VOUCHED_FOR if found is Faction.SAILOR else Ground.NAMED
                elif (by, cabin) == (seat, speaker) and found is not Faction.SAILOR:
                    yield Ground.CALLED_ME_OUT
    if not colors:
        yield from (Ground.UNTESTED, Ground.FRESH_HANDS)
    elif colors.count(Color.RED) > 1 + colors.count(Color.BLUE):
        yield Ground.RED_TWICE
    elif colors.count(Color.BLUE) > 1 + colors.count(Color.RED):
        yield Ground.BLUE_TWICE
    else:
        yield _LAST[colors[-1]]
