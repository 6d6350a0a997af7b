"""What each way to end a turn is worth in gold, with the rivals and tentacles where they are."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from math import exp, log
from typing import TypeAlias

from kraken_table.kraken_wind.hexes import PORT, SPINNER, Hex
from kraken_table.kraken_wind.pieces import Ship
from kraken_table.kraken_wind.position import Position, Turn
from kraken_table.kraken_wind.turns import LOVED_PRICE

from .calls import Calls, Features
from .routes import Routes, routes_for
from .turn_ends import End

Judge: TypeAlias = Callable[[Sequence[Features]], Sequence[float]]  # the worth of each call

SOFTNESS = 0.25  # in gold. A second call that is nearly as good as the best adds to it.
# Once the islands are bare nothing hurries a ship. These keep it from putting off its business.
_UNBANKED = 0.004  # of its gold, for each action until it is banked
_UNSOLD = 0.02  # of what it has aboard, and in gold for each action to a buyer


class Outlook:
    """It holds for one turn of one seat, and remembers what it has judged."""

    def __init__(self, calls: Calls, judge: Judge) -> None:
        self.calls, self._judge = calls, judge
        self._judged: dict[Features, float] = {}
        self.worths: dict[End, float] = {}  # if the next roll misses the ship

    def weigh(self, ends: Iterable[End]) -> None:
        """Work out the worths of these, and of what a hit would leave of them."""
        fates = [fate for end in ends for fate in self.fates(end)]
        new = {end: self.calls.open_to(end) for end in fates if end not in self.worths}
        seen = {call: None for calls in new.values() for call in calls.values()}
        if unjudged := [call for call in seen if call not in self._judged]:
            self._judged.update(zip(unjudged, self._judge(unjudged), strict=True))
        for end, calls in new.items():
            self.worths[end] = self.in_hand(end)
            if calls:
                self.worths[end] += self._to_come(end, calls)

    def in_hand(self, end: End) -> float:
        """The part of the worth that no call accounts for."""
        if end.cargo or any(end.stocks) or not self.calls.time or self.is_final(end):
            return end.gold + end.banked
        actions = self.calls.routes.passages[0][end.at] + 1
        return end.gold * (1 - _UNBANKED * actions) + end.banked

    def is_final(self, end: End) -> bool:
        return not (end.cargo or self.calls.rival_cargo or any(end.stocks))

    def risk(self, end: End) -> float:
        """Of a hit at the next roll."""
        faces = self.calls.faces.get(end.at)
        return faces / len(SPINNER) if faces and self.calls.time and not self.is_final(end) else 0

    def fates(self, end: End) -> tuple[End, ...]:
        return (end, end.after_a_hit()) if self.risk(end) else (end,)

    def bound_for(self, end: End) -> Hex | None:
        """The ship's next call after an end that was weighed, if any is worth making."""
        worths = {stop: self._judged[call] for stop, call in self.calls.open_to(end).items()}
        if not end.cargo and not end.gold:
            worths.pop(0, None)  # it has no business in port
        elif not worths and self.calls.time:
            return PORT  # to bank
        return self.calls.routes.stops[max(worths, key=worths.__getitem__)] if worths else None

    def _to_come(self, end: End, calls: dict[int, Features]) -> float:
        worths = [self._judged[call] for call in calls.values()]
        best = max(worths)
        worth = best + SOFTNESS * log(sum([exp((each - best) / SOFTNESS) for each in worths]))
        if any(end.stocks):
            return worth
        passages, most = self.calls.routes.passages, LOVED_PRICE * len(end.cargo)
        actions = min((passages[stop][end.at] for stop in calls if stop), default=0)
        return min(worth, most - _UNSOLD * (most + end.gold + actions))


def outlook_for(now: Position, turn: Turn, judge: Judge) -> Outlook:
    """The same one for as long as the turn lasts."""
    rivals = now.ships[: turn.seat] + now.ships[turn.seat + 1 :]
    rounds_left = now.last_round - now.round
    return _outlook(routes_for(now.tiles, now.wind), rivals, now.tentacles, rounds_left, judge)


@lru_cache(maxsize=1)
def _outlook(
    routes: Routes, rivals: tuple[Ship, ...], tentacles: tuple[Hex, ...], rounds: int, judge: Judge
) -> Outlook:
    return Outlook(Calls(routes, rivals, tentacles, rounds), judge)
