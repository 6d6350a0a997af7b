"""What the players can tell the assistant. Anybody may, at any time: the real board is right."""

from enum import StrEnum
from functools import cache
from itertools import product

from kraken_table.core.rules import Action, Seat

from ..hexes import AXIAL, PORT, SPINNER, Direction, Hex
from ..pieces import Good
from ..setup import EYES


class Report(Action, family=True):
    """Any action of the assistant."""


class Roll(Report):
    face: int | None = None  # of the real die; without it, the app rolls


class Entry(StrEnum):
    """In a ship's accounts."""

    PORT_SALE = "port_sale"
    LOVED_SALE = "loved_sale"
    BANK = "bank"
    HIT = "hit"
    MORE_ABOARD = "more_aboard"
    LESS_ABOARD = "less_aboard"
    MORE_BANKED = "more_banked"
    LESS_BANKED = "less_banked"


class Book(Report):
    aside = True  # so that several phones can book their gold at once

    seat: Seat
    entry: Entry


class Finish(Report):
    """The last good is gone."""


class _Correction(Report):
    aside = True


class Deal(_Correction):
    """Another layout to copy."""


class Clear(_Correction):
    """An empty sea, on which to enter the layout that is on the table."""


class Ocean(_Correction):
    at: Hex


class Island(_Correction):
    at: Hex
    makes: Good
    loves: Good


class Whirlpool(_Correction):
    """There is only one with so many eyes, so it leaves the place where it was."""

    at: Hex
    eyes: int


class Tentacle(_Correction):
    at: Hex
    there: bool


class Number(_Correction):
    """On the spinner. It changes places with the number that was on that side."""

    face: int
    side: Direction


class Wind(_Correction):
    way: Direction


class First(_Correction):
    seat: Seat


class Recount(_Correction):
    """The round is one more, or one less, than the app has it."""

    by: int


@cache
def reports(players: int) -> tuple[Report, ...]:
    """The same all game, so that no phone is sent them twice. Some would change nothing."""
    sea, seats = [at for at in AXIAL if at != PORT], range(players)
    return (
        *map(Roll, (None, *SPINNER)),
        *(Book(seat, entry) for seat in seats for entry in Entry),
        Finish(),
        Deal(),
        Clear(),
        *map(Wind, Direction),
        *map(First, seats),
        *map(Recount, (-1, 1)),
        *(Number(face, side) for face in SPINNER for side in Direction),
        *(Tentacle(at, there) for at in sea for there in (True, False)),
        *map(Ocean, sea),
        *(Whirlpool(at, eyes) for at in sea for eyes in EYES),
        *(Island(*island) for island in product(sea, Good, Good)),
    )
