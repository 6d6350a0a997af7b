"""Whom to search, flog, feed, convert or arm."""

from collections.abc import Sequence
from functools import cache, partial
from typing import NamedTuple

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken.actions import Pick, Stash

from ..outlook import Outlook
from ..worlds import CULTIST, LEADER, PIRATE
from .choice import WORTH, Choice, Traits


class Target(NamedTuple):
    friend: float
    pirate: float
    cultist: float
    leader: float
    unknown: float
    standing: float
    as_captain: float
    is_captain: float
    guns: float
    foes_guns: float
    tongue: float
    face_down: float
    convertible: float
    convertible_friend: float


def _target(o: Outlook, seat: Seat) -> Target:
    mate, odds = o.view.seats[seat], o.odds[seat]
    return Target(
        friend=o.friend(seat),
        pirate=odds[PIRATE],
        cultist=odds[CULTIST],
        leader=odds[LEADER],
        unknown=1 - sum(share**2 for share in o.sides[seat]),
        standing=o.standing(seat),
        as_captain=WORTH * o.under(seat),
        is_captain=seat == o.view.captain,
        guns=mate.guns / 3,
        foes_guns=o.foe(seat) * mate.guns / 3,
        tongue=mate.tongue,
        face_down=not mate.face_up,
        convertible=mate.convertible,
        convertible_friend=mate.convertible * o.friend(seat),
    )


def picking(o: Outlook, options: Sequence[Pick]) -> Choice:
    targets = [_target(o, pick.target) for pick in options]
    return Choice(o.view.step, o.role, o.company, options, targets)


def stashing(o: Outlook, options: Sequence[Stash]) -> Choice:
    """The last trait is how widely the guns are spread."""
    target = cache(partial(_target, o))

    def traits(seats: Sequence[Seat]) -> Traits:
        return *map(sum, zip(*map(target, seats), strict=True)), len(set(seats))

    return Choice("stash", o.role, o.company, options, [traits(stash.seats) for stash in options])
