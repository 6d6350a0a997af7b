"""Everything on the table at one moment, and what each event does to it. Nothing is secret."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import accumulate
from typing import Any

from kraken_table.core.rules import Seat

from . import events
from .hexes import Direction, Hex
from .pieces import Ship, Tiles

ACTIONS = 2
ROUND_LIMIT = 100


@dataclass(frozen=True, slots=True)
class Turn:
    seat: Seat
    actions: int = ACTIONS
    free_step: bool = True  # not yet taken


_turn = cache(Turn)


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
        return (*range(self.first, len(self.ships)), *range(self.first))


def face_up(now: Position) -> dict[str, Any]:
    """Its fields, for a view to add to."""
    return {name: getattr(now, name) for name in Position.__match_args__}


def first_tentacles(tiles: Tiles) -> tuple[Hex, ...]:
    return tuple(at for _, at in sorted(tiles.whirlpools.items()))


def opening(layout: events.LaidOut) -> Position:
    ships = tuple(Ship(banked=gold) for gold in layout.banked)
    return Position(layout.tiles, layout.wind, layout.first, ships, first_tentacles(layout.tiles))


def after(now: Position, event: events.Event) -> Position:
    match event:
        case events.Sailed():
            return _acted(now, now.ships[event.seat].sailed(event.end), free=event.free)
        case events.TurnBegan():
            return _in_play(now, now.ships, _turn(event.seat))
        case events.TurnEnded() | events.Ended():
            return _in_play(now, now.ships, None)
        case events.Rolled(number, face):
            return replace(now, round=number, die=face, hit=())
        case events.Drifted(drifts):
            return replace(now, tentacles=tuple(drift.end for drift in drifts))
        case events.Gathered(seat, good):
            ship = now.ships[seat]
            now = replace(now, tiles=now.tiles.less_one(ship.at))
            return _acted(now, ship.holding((*ship.cargo, good)))
        case events.Traded(seat, good, gold):
            cargo = list(now.ships[seat].cargo)
            cargo.remove(good)
            return _acted(now, now.ships[seat].holding(cargo).paid(gold))
        case events.Banked(seat):
            return _acted(now, now.ships[seat].after_banking())
        case events.Hit(seat):
            ships = refitted(now, seat, now.ships[seat].after_a_hit())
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


def refitted(now: Position, seat: Seat, ship: Ship) -> tuple[Ship, ...]:
    return (*now.ships[:seat], ship, *now.ships[seat + 1 :])


def _acted(now: Position, ship: Ship, *, free: bool = False) -> Position:
    turn = now.turn
    assert turn is not None, "a ship acts only in its turn"
    left = _turn(turn.seat, turn.actions - (not free), turn.free_step and not free)
    return _in_play(now, refitted(now, turn.seat, ship), left)


def _in_play(now: Position, ships: tuple[Ship, ...], turn: Turn | None) -> Position:
    # Nearly every event comes this way, and replace() takes twice as long.
    return Position(
        now.tiles,
        now.wind,
        now.first,
        ships,
        now.tentacles,
        now.round,
        now.last_round,
        now.die,
        now.hit,
        turn,
    )
