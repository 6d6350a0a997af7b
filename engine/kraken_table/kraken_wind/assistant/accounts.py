"""Each ship's gold."""

from dataclasses import replace

from ..pieces import Ship
from ..turns import LOVED_PRICE, PORT_PRICE
from .actions import Entry


def booked(ship: Ship, entry: Entry) -> Ship:
    match entry:
        case Entry.PORT_SALE:
            return ship.paid(PORT_PRICE)
        case Entry.LOVED_SALE:
            return ship.paid(LOVED_PRICE)
        case Entry.BANK:
            return ship.after_banking()
        case Entry.HIT:
            return ship.after_a_hit()
        case Entry.MORE_ABOARD:
            return ship.paid(1)
        case Entry.LESS_ABOARD:
            return ship.paid(-min(ship.gold, 1))
        case Entry.MORE_BANKED:
            return replace(ship, banked=ship.banked + 1)
        case Entry.LESS_BANKED:
            return replace(ship, banked=max(ship.banked - 1, 0))
