"""When each character is worth playing, and at whom."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import combinations, product
from typing import TypeAlias

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken.captaincy import appointable, contenders, drunk_successor
from kraken_table.feed_the_kraken.pieces import Character, Window
from kraken_table.feed_the_kraken.vote import Vote

from .advice import Why
from .outlook import Outlook
from .rebellion import rebellion

Aims: TypeAlias = Callable[[Outlook], Iterable[tuple[Seat, ...]]]
Gain: TypeAlias = Callable[..., float]  # given the outlook and each target


@dataclass(frozen=True, slots=True)
class Trick:
    gain: Gain  # in the chance of winning
    why: Why
    aims: Aims  # those worth a thought
    when: Window | None  # for a card that any window would allow


TRICKS: dict[Character, Trick] = {}
# In guns, what a card is worth while it is still to be played: as a rule, and among simple players.
_KEPT_BACK = 2.5, 1.0


def worth_playing(outlook: Outlook, character: Character) -> bool:
    trick = TRICKS[character]
    if trick.when not in (None, outlook.view.window):
        return False
    bar = _KEPT_BACK[outlook.among_simple_players] * outlook.gun + 0.005
    return any(trick.gain(outlook, *aim) > bar for aim in trick.aims(outlook))


def _trick(
    character: Character, why: Why, aims: Aims = lambda _: [()], when: Window | None = None
) -> Callable[[Gain], Gain]:
    def define(gain: Gain) -> Gain:
        TRICKS[character] = Trick(gain, why, aims, when)
        return gain

    return define


def _anybody(o: Outlook) -> Iterable[tuple[Seat, ...]]:
    return zip(o.aboard)


def _two_armed(o: Outlook) -> Iterable[tuple[Seat, ...]]:
    return combinations([seat for seat in o.aboard if o.view.seats[seat].guns], 2)


def _a_bidder(o: Outlook) -> Iterable[tuple[Seat, ...]]:
    return ((seat,) for seat, guns in o.view.vote.weights.items() if guns)


def _an_officer(o: Outlook) -> Iterable[tuple[Seat, ...]]:
    return ((seat,) for seat in (o.team.captain, o.team.lieutenant) if seat is not None)


def _spare(o: Outlook, seat: Seat) -> int:
    return o.view.seats[seat].guns - o.view.vote.shown(seat)


def _handing(o: Outlook, giver: Seat, taker: Seat) -> float:
    """The gain when a gun changes hands. Guns count for most when much is at stake."""
    return bool(_spare(o, giver)) * (o.friend(taker) - o.friend(giver)) * o.stake / 10


def _bent(o: Outlook, vote: Vote) -> float:
    return rebellion(o).settled(vote) - rebellion(o).settled(o.view.vote)


def _wants_the_helm(o: Outlook) -> float:
    return 0 if o.me.seat == o.view.captain else max(0, rebellion(o).gain)


# Guns


@_trick(Character.GUNSLINGER, Why.MORE_GUNS, when=Window.APPOINTED)
def _gunslinger(o: Outlook) -> float:
    return _wants_the_helm(o) - 2 * o.gun  # until then, the guns are safe from thieves


@_trick(Character.KLEPTOMANIAC, Why.MORE_GUNS, _anybody, when=Window.APPOINTED)
def _kleptomaniac(o: Outlook, victim: Seat) -> float:
    disarms = o.view.seats[victim].guns == o.view.vote.threshold
    return _handing(o, victim, o.me.seat) * (1 + disarms)


@_trick(Character.GUNSMITH, Why.MORE_GUNS, when=Window.GUNS_SHOWN)
def _gunsmith(o: Outlook) -> float:
    return o.view.vote.mutiny and o.view.vote.shown(o.me.seat) > 0  # the fee comes straight back


@_trick(Character.MASTER_STRATEGIST, Why.MORE_GUNS)
def _master_strategist(o: Outlook) -> float:
    vote = o.view.vote
    outbid = contenders(o.view.seats, vote.weights) != (o.me.seat,)
    return vote.mutiny and outbid and vote.shown(o.me.seat) > 0


@_trick(Character.DEBT_COLLECTOR, Why.MORE_GUNS, lambda o: zip(o.team.members))
def _debt_collector(o: Outlook, payer: Seat) -> float:
    return sum(_handing(o, payer, mate) for mate in o.team.members)


@_trick(Character.SPIRITUALIST, Why.MORE_GUNS, lambda o: ((*p, o.me.seat) for p in _two_armed(o)))
def _spiritualist(o: Outlook, one: Seat, other: Seat, taker: Seat) -> float:
    return (_handing(o, one, taker) + _handing(o, other, taker)) * (1 + (taker == o.me.seat))


@_trick(Character.MENTOR, Why.LIKELY_FRIEND, _anybody, when=Window.BEFORE)
def _mentor(o: Outlook, pupil: Seat) -> float:
    mate = o.view.seats[pupil]
    useful = mate.face_up and mate.character is not Character.GUNSMITH
    return useful * (o.friend(pupil) - 0.55)


# The team


def _sign_changes(o: Outlook) -> Iterable[tuple[Seat, ...]]:
    resting = [seat for seat in o.aboard if o.view.seats[seat].off_duty]
    return product(resting, [seat for seat in o.aboard if seat not in resting])


@_trick(Character.HERBALIST, Why.BETTER_ODDS, _sign_changes)
def _herbalist(o: Outlook, old: Seat, new: Seat) -> float:
    freed, rested = ((seat != o.view.captain) * (o.friend(seat) - 0.5) for seat in (old, new))
    return (freed - rested) * o.stake / 6


@_trick(
    Character.CONSULTANT, Why.BETTER_ODDS, lambda o: zip(appointable(o.view.seats, o.view.captain))
)
def _consultant(o: Outlook, lieutenant: Seat) -> float:
    return o.foe(o.view.captain) * (o.friend(lieutenant) - 0.5) * o.stake / 3


@_trick(Character.CHIEF_COOK, Why.HELP_MUTINY)
def _chief_cook(o: Outlook) -> float:
    return o.under(drunk_successor(o.view.seats, o.view.captain)) - o.as_it_stands - o.gun


@_trick(Character.BOSUN, Why.BETTER_ODDS)
def _bosun(o: Outlook) -> float:
    return o.worth(o.team.captain, o.team.navigator, o.team.lieutenant) - o.as_it_stands


# The vote


@_trick(Character.MINSTREL, Why.STOP_MUTINY, _two_armed)
def _minstrel(o: Outlook, *audience: Seat) -> float:
    voters = (seat for seat in audience if seat != o.view.captain)
    silenced = sum((o.foe(seat) - 0.3) * o.view.seats[seat].guns for seat in voters)
    return silenced / o.view.vote.threshold * max(rebellion(o).threat, 1e-6) / 2


@_trick(Character.AGITATOR, Why.HELP_MUTINY, _two_armed)
def _agitator(o: Outlook, *goaded: Seat) -> float:
    voters = (seat for seat in goaded if seat != o.view.captain and o.view.seats[seat].guns)
    return sum(1 + o.foe(seat) for seat in voters) / 5 * max(_wants_the_helm(o), 1e-6)


@_trick(Character.EQUALIZER, Why.HELP_MUTINY)
def _equalizer(o: Outlook) -> float:
    return bool(o.view.seats[o.me.seat].guns) * _wants_the_helm(o) / 2


@_trick(Character.TROUBLEMAKER, Why.HELP_MUTINY, _a_bidder)
def _troublemaker(o: Outlook, bidder: Seat) -> float:
    return _bent(o, replace(o.view.vote, doubled=(*o.view.vote.doubled, bidder)))


@_trick(Character.PEACEMAKER, Why.STOP_MUTINY, _a_bidder)
def _peacemaker(o: Outlook, bidder: Seat) -> float:
    return _bent(o, o.view.vote.showing(bidder, 0))


@_trick(Character.RABBLE_ROUSER, Why.HELP_MUTINY)
def _rabble_rouser(o: Outlook) -> float:
    return _bent(o, replace(o.view.vote, threshold=(o.view.vote.threshold + 1) // 2))


def all_in(o: Outlook, seat: Seat) -> float:
    return _bent(o, o.view.vote.showing(seat, o.view.seats[seat].guns))


@_trick(Character.INSTIGATOR, Why.HELP_MUTINY, _anybody)
def _instigator(o: Outlook, dared: Seat) -> float:
    idle = dared == o.view.captain or not _spare(o, dared)
    return 0 if idle else o.friend(dared) * all_in(o, dared)


# The cards


@_trick(Character.LOOK_OUT, Why.BETTER_ODDS, when=Window.DRAW)
def _look_out(o: Outlook) -> float:
    return o.stake / 12


@_trick(Character.ARCHIVIST, Why.BETTER_ODDS, _an_officer)
@_trick(Character.SMUGGLER, Why.BETTER_ODDS, _an_officer)
def _more_choice(o: Outlook, officer: Seat) -> float:
    return (o.friend(officer) - 0.4) * o.stake / 5
