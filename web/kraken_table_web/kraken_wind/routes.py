"""Where a ship can get to this turn, and sailing there a step at a time."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from kraken_table.core.rules import Action, Seat
from kraken_table.kraken_wind.actions import Sail
from kraken_table.kraken_wind.game import View
from kraken_table.kraken_wind.hexes import PORT, Direction, Hex, neighbour, neighbours
from kraken_table.kraken_wind.position import Position, Turn
from kraken_table.kraken_wind.turns import barred, is_idle
from kraken_table_web.play.table_screen import TableScreen

_STEP_SECONDS = 0.3  # for the ship to glide one tile


@dataclass(frozen=True, slots=True)
class Route:
    tiles: tuple[Hex, ...]  # from where the ship lies
    free: Hex | None = None  # the one that the wind carries it to

    @property
    def end(self) -> Hex:
        return self.tiles[-1]

    @property
    def actions(self) -> int:
        return len(self.tiles) - 1 - (self.free is not None)


def routes(now: Position, turn: Turn) -> Mapping[Hex, Route]:
    """To each tile that is more than a step away: with the fewest actions, and then steps."""
    ship = now.ships[turn.seat]
    stays_in_port = is_idle(now, ship.sailed(PORT))
    return _routes(ship.at, frozenset(barred(now)), now.wind, turn, stays_in_port=stays_in_port)


@lru_cache(maxsize=4)
def _routes(
    start: Hex, closed: frozenset[Hex], wind: Direction, turn: Turn, *, stays_in_port: bool
) -> Mapping[Hex, Route]:
    best: dict[Hex, Route] = {}
    found = [Route((start,))]
    for route in found:  # the shortest first
        if route.end not in best or route.actions < best[route.end].actions:
            best[route.end] = route
        if route.end == PORT and stays_in_port:
            continue
        lee = neighbour(route.end, wind) if turn.free_step and not route.free else None
        steps = neighbours(route.end) if route.actions < turn.actions else (lee,)
        found += [
            Route((*route.tiles, to), to if to == lee else route.free)
            for to in steps
            if to and to not in closed
        ]
    return {at: route for at, route in best.items() if len(route.tiles) > 2}


class Helm:
    """The route on this phone's chart. Its steps are ordinary moves, and are undone as such."""

    def __init__(
        self, screen: TableScreen[View, Any], play: Callable[[Seat, Action], None]
    ) -> None:
        self._screen, self._session, self._play = screen, screen.session, play
        self.route: Route | None = None
        self.is_under_way = False
        self._turn: tuple[int, Seat] | None = None
        self._sent = 0  # how many of its steps
        self._gliding: object = None  # a timer's token

    def plot(self, route: Route | None) -> None:
        self.route, self._turn = route, self._this_turn()
        self.is_under_way, self._sent, self._gliding = False, 0, None

    def cast_off(self) -> None:
        self.is_under_way = True
        self._step()

    def follow(self) -> None:
        """While picking. The route lapses once the ship is anywhere else than it should be."""
        phone, route, turn = self._session.phone, self.route, self._this_turn()
        if not route:
            return
        if not turn or turn != self._turn or turn[1] not in phone.seats:
            self.plot(None)
        elif (sight := phone.sight(turn[1])).legal:  # or the dealer has yet to answer
            ahead = route.tiles[self._sent :]
            if sight.view.ships[turn[1]].at != ahead[0] or len(ahead) == 1:
                self.plot(None)
            elif self.is_under_way and not self._gliding:
                self._gliding = token = object()
                self._session.app.after(_STEP_SECONDS, self._step, lambda: self._gliding is token)

    def _step(self) -> None:
        phone, route, turn = self._session.phone, self.route, self._turn
        self._gliding = None
        if route and turn and turn[1] in phone.seats and self._session.app.screen is self._screen:
            self._sent += 1
            self._play(turn[1], Sail(route.tiles[self._sent]))

    def _this_turn(self) -> tuple[int, Seat] | None:
        view = self._session.phone.sight().view
        return (view.round, view.turn.seat) if view.turn else None
