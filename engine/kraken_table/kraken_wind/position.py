"""Everything on the table at one moment, and what each event does to it. Nothing is secret."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Any

from kraken_table.core.rules import Seat

from . import events
from .hexes import PORT, Direction, Hex
from .pieces import Ship, Tiles

ACTIONS = 2
ROUND_LIMIT = 100


@dataclass(frozen=True, slots=True)
class Turn:
    seat: Seat
    actions: int = ACTIONS
    free_step: bool = True  # not yet taken


@dataclass(frozen=True, slots=True)
class Position:
    tiles: Tiles
    wind: Direction
    first: Seat
    ships: tuple[Ship, ...]
    tentacles: tuple[Hex, ...]  # each keeps its place in the list as it moves
    round: int = 0
    last_round: int = ROUND_LIMIT
    die: int | None = None  # this round's roll
    hit: tuple[Seat, ...] = ()  # they miss this round's turn
    turn: Turn | None = None

    @property
    def order(self) -> tuple[Seat, ...]:
        count = len(self.ships)
        return tuple((self.first + place) % count for place in range(count))


def opening(layout: events.LaidOut) -> Position:
    ships = tuple(Ship(banked=gold) for gold in layout.banked)
    tentacles = tuple(at for _, at in sorted(layout.tiles.whirlpools.items()))
    return Position(layout.tiles, layout.wind, layout.first, ships, tentacles)


def after(now: Position, event: events.Event) -> Position:
    match event:
        case events.Sailed(seat, _, end, free):
            return _acted(now, seat, free=free, at=end)
        case events.TurnBegan(seat):
            return replace(now, turn=Turn(seat))
        case events.TurnEnded() | events.Ended():
            return replace(now, turn=None)
        case events.Gathered(seat, good):
            ship = now.ships[seat]
            now = replace(now, tiles=now.tiles.less_one(ship.at))
            return _acted(now, seat, cargo=(*ship.cargo, good))
        case events.Traded(seat, good, gold):
            cargo = list(now.ships[seat].cargo)
            cargo.remove(good)
            return _acted(now, seat, cargo=tuple(cargo), gold=now.ships[seat].gold + gold)
        case events.Banked(seat):
            return _acted(now, seat, gold=0, banked=now.ships[seat].fortune)
        case events.Rolled(number, face):
            return replace(now, round=number, die=face, hit=())
        case events.Drifted(drifts):
            return replace(now, tentacles=tuple(drift.end for drift in drifts))
        case events.Hit(seat):
            ships = _refitted(now, seat, at=PORT, cargo=(), gold=0)
            return replace(now, ships=ships, hit=(*now.hit, seat))
        case events.Spawned(at):
            return replace(now, tentacles=(*now.tentacles, at))
        case events.LastCall(last_round):
            return replace(now, last_round=last_round)
    return now


def positions(log: Sequence[events.Event]) -> Iterator[Position]:
    """The position after each event of a game's log."""
    layout, *rest = log
    assert isinstance(layout, events.LaidOut), "a log begins with the layout"
    return accumulate(rest, after, initial=opening(layout))


def _refitted(now: Position, seat: Seat, **changes: Any) -> tuple[Ship, ...]:
    return (*now.ships[:seat], replace(now.ships[seat], **changes), *now.ships[seat + 1 :])


def _acted(now: Position, seat: Seat, *, free: bool = False, **changes: Any) -> Position:
    assert now.turn is not None, "a ship acts only in its turn"
    turn = Turn(seat, now.turn.actions - (not free), now.turn.free_step and not free)
    return replace(now, ships=_refitted(now, seat, **changes), turn=turn)
