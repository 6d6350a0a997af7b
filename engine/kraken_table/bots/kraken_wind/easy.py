"""The simple traders. The greedy one makes for the nearest profit, and never looks at the die."""

from collections.abc import Iterator
from dataclasses import dataclass

from kraken_table.bots.base import Bot, Scorer
from kraken_table.core.errors import IllegalAction
from kraken_table.core.rules import Action
from kraken_table.kraken_wind.actions import Bank, Gather, Sail, Trade
from kraken_table.kraken_wind.game import View
from kraken_table.kraken_wind.hexes import PORT, Hex, distances
from kraken_table.kraken_wind.pieces import HOLD, Ship
from kraken_table.kraken_wind.position import ACTIONS, Position, Turn
from kraken_table.kraken_wind.turns import barred, free_step, price

_BUSINESS = 1000  # better than any sailing
_FAR = 12  # steps, for a tile that is cut off for now
_WAIT = 3  # steps that it is worth to find a tile free
_OVERHEAD = 6  # steps spent on a load besides taking it to market


class Blind(Bot[View]):
    """The baseline. Any action is as good as another."""

    def scorer(self, view: View) -> Scorer:
        return lambda action: 0


@dataclass(frozen=True, slots=True)
class Errand:
    """Where a greedy trader is bound."""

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


class Easy(Bot[View]):
    fear = 0.5

    def scorer(self, view: View) -> Scorer:
        if (turn := view.turn) is None:
            raise IllegalAction("it is nobody's turn: the game is over")
        ship = view.ships[turn.seat]
        errand = choose_errand(view, ship, self.fear)

        def score(action: Action) -> float:
            match action:
                case Trade():
                    return 3 * _BUSINESS if ship.at != PORT or errand.to == PORT else -_BUSINESS
                case Gather():
                    return 2 * _BUSINESS
                case Bank():
                    return _BUSINESS
                case Sail(to):
                    return self.course(view, turn, errand, to)
            return self.course(view, turn, errand, None)

        return score

    def course(self, view: View, turn: Turn, errand: Errand, to: Hex | None) -> float:
        """How good it is to sail to that tile; for None, to end the turn here."""
        if to is None:
            return -errand.steps_from(view.ships[turn.seat].at)
        return -errand.steps_from(to) - (0.1 if to == free_step(view, turn) else 0.2)
