"""Updates in, what a phone knows out. Fields that this version does not have are ignored."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from types import GenericAlias
from typing import NamedTuple

from kraken_table.core.errors import BadRecord
from kraken_table.core.rules import Seat
from kraken_table.games import GAMES

from ..events import Reason, Rejected, SeatMoved
from ..local.journal import Handed, Renamed
from ..messages.patches import field_types, patch_fields
from ..messages.types import Charter, Place, Update
from .updates import Private, Public


class Known(NamedTuple):
    public: Public = Public()
    private: Mapping[Seat, Private] = {}  # for each seat that a person plays on the phone


class UpdateReader:
    def __init__(self, charter: Charter) -> None:
        rules, self._seats = GAMES[charter.game], len(charter.seats)
        self._public = {**field_types(Public), "view": rules.view, "outcome": rules.outcome | None}
        self._private = {"legal": GenericAlias(tuple, (rules.actions, ...))}
        if rules.own_field:
            self._private["own"] = field_types(rules.view)[rules.own_field]

    def after(self, known: Known, update: Update) -> Known:
        """Raises Rejected if the update does not fit."""
        try:
            public = patch_fields(known.public, update.public or {}, self._public)
            places = enumerate(public.seats)
            seats = [seat for seat, it in places if it.phone == update.to and not it.bot]
            if len(update.private) != len(seats):
                raise Rejected(Reason.MALFORMED)
            private = {
                seat: patch_fields(known.private.get(seat, Private()), patch, self._private)
                for seat, patch in zip(seats, update.private, strict=True)
            }
        except BadRecord as error:
            raise Rejected(Reason.MALFORMED) from error
        if public.view is None or not len(public.seats) == len(public.tenures) == self._seats:
            raise Rejected(Reason.MALFORMED)
        return Known(public, private)


def seat_history(charter: Charter, public: Public) -> Iterator[tuple[SeatMoved, tuple[Place, ...]]]:
    """Each move of a seat, with the seats just before it."""
    seats, read = dict(enumerate(charter.seats)), 0
    for move in public.changes:
        for notice in public.notices[read : move.notices]:
            match notice.entry:
                case Renamed(seat, name) if seat in seats:
                    seats[seat] = replace(seats[seat], name=name)
                case Handed(seat, level) if seat in seats:
                    seats[seat] = replace(seats[seat], bot=level)
        read = move.notices
        if move.seat in seats:  # until the audit, that is only the dealer's word
            yield move, tuple(seats.values())
            seats[move.seat] = replace(seats[move.seat], phone=move.new, bot=move.bot)
