"""A greedy trader: it makes for the nearest profit, and never looks at the die."""

from kraken_table.bots.base import Bot, Scorer
from kraken_table.core.errors import IllegalAction
from kraken_table.core.rules import Action
from kraken_table.kraken_wind.actions import Bank, Gather, Sail, Trade
from kraken_table.kraken_wind.game import View
from kraken_table.kraken_wind.hexes import PORT, Hex
from kraken_table.kraken_wind.position import Turn
from kraken_table.kraken_wind.turns import free_step

from .errands import Errand, choose_errand

_BUSINESS = 1000  # better than any sailing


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
