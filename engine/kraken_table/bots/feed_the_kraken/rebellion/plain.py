"""A mutiny among players who are known only by how often they have shown guns."""

from collections.abc import Sequence
from functools import cached_property
from math import prod
from statistics import fmean

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken.captaincy import contenders
from kraken_table.feed_the_kraken.events import Voted
from kraken_table.feed_the_kraken.vote import Vote

from ..fitted import NUMBERS
from ..outlook import Outlook

_HELD = 0.8  # how often a new captain outlasts each rival who could mutiny alone


def short_totals(bids: Sequence[Sequence[float]], threshold: int) -> list[float]:
    """The chance of each total short of the threshold, from the chance of each seat's each bid."""
    totals = [1.0] + [0.0] * (threshold - 1)
    for bid in bids:
        totals = [
            sum(chance * totals[total - guns] for guns, chance in enumerate(bid[: total + 1]))
            for total in range(threshold)
        ]
    return totals


class Rebellion:
    def __init__(self, outlook: Outlook) -> None:
        self._outlook, self._view, self._seat = outlook, outlook.view, outlook.me.seat
        barred = (self._seat, self._view.captain, *self._view.vote.sitting_out)
        seats = self._view.seats
        self.rivals = [seat for seat in outlook.aboard if seat not in barred and seats[seat].guns]

    @cached_property
    def _under_another(self) -> float:
        able = [seat for seat in self.rivals if self._view.seats[seat].tongue]
        if not able:
            return self._outlook.under(self._view.captain)
        guns = [self._view.seats[seat].guns ** 2 for seat in able]
        return fmean([self._outlook.under(seat) for seat in able], guns)

    @cached_property
    def _under_me(self) -> float:
        outlook, seats = self._outlook, self._view.seats
        if not seats[self._seat].tongue:
            return self._under_another
        armed = (seat for seat in outlook.aboard if seats[seat].guns >= self._view.vote.threshold)
        held = _HELD ** sum(map(outlook.foe, armed))
        return held * outlook.under(self._seat) + (1 - held) * self._under_another

    @cached_property
    def gain(self) -> float:
        """What I stand to gain by taking the helm. Below zero, the team suits me."""
        if self._seat == self._view.captain:
            return self.upset
        return self._under_me - self._outlook.as_it_stands

    @property
    def upset(self) -> float:
        """What I stand to gain if another takes it."""
        return self._under_another - self._outlook.as_it_stands

    @cached_property
    def threat(self) -> float:
        """What I stand to lose if others mutiny, and zero if they have too few guns."""
        guns = sum(self._view.seats[seat].guns for seat in self.rivals)
        enough = guns >= self._view.vote.threshold
        return enough * -self.upset

    def _likely_bid(self, seat: Seat, votes: Sequence[Voted]) -> list[float]:
        """The chance of each bid, going by that seat's habits."""
        vote = self._view.vote
        allowed = vote.allowed(seat, self._view.seats[seat].guns)
        past = [old.bids[seat] for old in votes if old.bids[seat] is not None]
        usual = NUMBERS[self._outlook.company]["bidding"]
        restless, all_the_way = usual["at all"], usual["all the way"]
        rebels = (sum(map(bool, past)) + 3 * restless) / (len(past) + 3)
        rebels = 1 if allowed[0] else rebels / (1 + (seat in self._outlook.team.members))
        chances = [1 - rebels] + [rebels * (1 - all_the_way) / allowed[-1]] * allowed[-1]
        chances[min(allowed[-1], vote.threshold)] += rebels * all_the_way
        return chances

    @cached_property
    def _bids(self) -> list[list[float]]:
        votes = [event for event in self._view.log if type(event) is Voted]
        return [self._likely_bid(seat, votes) for seat in self.rivals]

    @cached_property
    def _totals(self) -> list[float]:
        """Without me."""
        return short_totals(self._bids, self._view.vote.threshold)

    def chances(self, guns: int) -> tuple[float, float]:
        """If I show that many: of a mutiny, and of one that makes me captain."""
        calm = sum(self._totals[: max(0, self._view.vote.threshold - guns)])
        top = prod(sum(bid[:guns]) + sum(bid[guns : guns + 1]) / 2 for bid in self._bids)
        return 1 - calm, max(0.0, top - calm) if guns else 0

    def worth(self, guns: int, mutiny: float, mine: float) -> float:
        """Of showing that many, with those chances."""
        return mine * self.gain + (mutiny - mine) * self.upset - mutiny * guns * self._outlook.gun

    def naming(self, lieutenant: Seat | None, navigator: Seat | None) -> float:
        """What it is worth to appoint them."""
        return self._outlook.worth(self._seat, lieutenant, navigator)

    def settled(self, vote: Vote) -> float:
        """What a vote is worth once its guns lie shown."""
        outlook = self._outlook
        if not vote.mutiny:
            return outlook.as_it_stands
        captains = contenders(self._view.seats, vote.weights) or (self._view.captain,)
        spent = sum(vote.shown(seat) * (outlook.friend(seat) - 0.3) for seat in vote.weights)
        return fmean([outlook.under(seat) for seat in captains]) - spent * outlook.gun
