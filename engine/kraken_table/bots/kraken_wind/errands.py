"""Where a greedy trader is bound: the nearest profit."""

from collections.abc import Iterator
from dataclasses import dataclass

from kraken_table.kraken_wind.hexes import PORT, Hex, distances
from kraken_table.kraken_wind.pieces import HOLD, Ship
from kraken_table.kraken_wind.position import ACTIONS, Position
from kraken_table.kraken_wind.turns import barred, price

_FAR = 12  # steps, for a tile that is cut off for now
_WAIT = 3  # steps that it is worth to find a tile free
_OVERHEAD = 6  # steps spent on a load besides taking it to market


@dataclass(frozen=True, slots=True)
class Errand:
    to: Hex
    steps: dict[Hex, int]

    def steps_from(self, at: Hex) -> int:
        return self.steps.get(at, _FAR)


def choose_errand(now: Position, ship: Ship, fear: float) -> Errand:
    """`fear` is the part of its unbanked gold that the ship expects to lose."""
    closed = barred(now) - {ship.at}
    reach = distances(ship.at, now.tiles.whirlpools.values())
    in_time = (now.last_round - now.round) * ACTIONS

    def rate(offer: tuple[Hex, float]) -> float:
        at, gold = offer
        steps = reach[at] + _WAIT * (at in closed)
        return gold / (steps + _OVERHEAD) / (1 if steps <= in_time else _FAR)

    to = max(_offers(now, ship, fear), key=rate, default=(PORT, 0))[0]
    return Errand(to, distances(to, closed))


def _offers(now: Position, ship: Ship, fear: float) -> Iterator[tuple[Hex, float]]:
    """Each tile that is worth a call, and roughly how much gold."""
    for at in (PORT, *now.tiles.islands):
        tile = now.tiles[at]
        sales = [gold for good in ship.cargo if (gold := price(tile, good))]
        load = min(tile.stock, HOLD - len(ship.cargo) + len(sales))
        if worth := sum(sales) + load + (at == PORT) * ship.gold * fear:
            yield at, worth
