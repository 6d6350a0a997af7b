"""The hard trader: it judges each end of its turn by the fitted network, and plays to win."""

from math import sqrt, tanh

from kraken_table.bots.base import Bot, Scorer
from kraken_table.bots.tempers import Nerve
from kraken_table.kraken_wind.actions import Gather, Trade
from kraken_table.kraken_wind.game import View
from kraken_table.kraken_wind.hexes import PORT
from kraken_table.kraken_wind.position import Position

from .network import fitted_worths
from .outlook import Outlook
from .plans import Plan, plans
from .routes import EXPOSURE
from .turn_ends import End
from .weights import DOUBT, GOLD_A_GOOD

_VICTORY = 10  # in gold, which counts too so that a decided game is still played properly


class Hard(Bot[View]):
    def scorer(self, view: View) -> Scorer:
        best = best_plan(view, self._temper.nerve).orders[0]
        return lambda action: action == best


def best_plan(now: Position, nerve: Nerve = Nerve.EVEN) -> Plan:
    best, *others = plans(now, fitted_worths, _to_win, nerve)
    if len(best.orders) > 1 or best.end.at == PORT:
        return best
    # It never wastes an action that an island has a use for, however close the network's call.
    return next((plan for plan in others if isinstance(plan.orders[0], Gather | Trade)), best)


def standing(outlook: Outlook, end: End, gold_a_good: float) -> tuple[float, float]:
    """The expected lead over the best rival, and a measure of the play that is left."""
    best = max(
        rival.fortune - EXPOSURE * rival.gold + gold_a_good * len(rival.cargo)
        for rival in outlook.calls.rivals
    )
    afloat = len(end.cargo) + outlook.calls.rival_cargo
    return outlook.worths[end] - best, sqrt(sum(end.stocks) + afloat / 2)


def _to_win(outlook: Outlook, start: End, end: End) -> float:
    lead, _ = standing(outlook, end, GOLD_A_GOOD)
    if outlook.is_final(end):
        lead = end.gold + end.banked - max(rival.fortune for rival in outlook.calls.rivals)
        if lead > 0:
            return outlook.worths[end] + _VICTORY
    # The same doubt for every end, or a loser would sit on its goods to keep the doubt alive.
    _, to_play = standing(outlook, start, GOLD_A_GOOD)
    chance = (1 + tanh(lead / (DOUBT[0] + DOUBT[1] * to_play))) / 2
    return outlook.worths[end] + _VICTORY * chance
