"""A mutiny among simple players, whose bids can be foreseen: the last to hold guns wins."""

from collections.abc import Sequence
from functools import cached_property
from math import prod
from operator import truediv
from statistics import fmean

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken.captaincy import appointable
from kraken_table.feed_the_kraken.pieces import Team

from ..course import THREE
from ..fitted import NUMBERS
from ..mind import mind
from ..outlook import Outlook
from ..worlds import CULTIST
from .bidders import Bidders
from .plain import Rebellion, short_totals

_IN_TURN, _OUT_OF_TURN = 0.8, 0.05  # how often a friend shows guns
_RISES_NEXT = 0.8  # how far to count on a mutiny that I have put off
_RESERVE = 0.04  # what it adds to have enough guns to mutiny alone, before the last voyage


class Duel(Rebellion):
    def __init__(self, outlook: Outlook) -> None:
        super().__init__(outlook)
        self._bidders, self._mind = Bidders(self._view.log), mind(self._view, outlook.me)
        self._threshold = self._view.vote.threshold

    def _guns(self, seat: Seat) -> int:
        return self._view.seats[seat].guns

    @cached_property
    def _scarcity(self) -> float:
        """Guns are cheap while my friends hold enough for several mutinies."""
        o = self._outlook
        spare = sum(o.friend(seat) * self._guns(seat) for seat in o.aboard if seat != self._seat)
        return 1 / max(1.0, spare / self._threshold) ** 2

    def _price(self, held: int, guns: int) -> float:
        o, disarms = self._outlook, held >= self._threshold > held - guns
        return (guns * o.gun + _RESERVE * disarms * min(1, o.patience)) * self._scarcity

    def _rank(self, seat: Seat) -> tuple[bool, bool, int]:
        """Friends who all showed guns would waste them, so they take turns."""
        o, mate = self._outlook, self._view.seats[seat]
        leads = o.side == CULTIST and o.leads_the_cult(seat) > 0.5  # and cannot feed itself
        able = mate.tongue and mate.guns >= self._threshold
        return able, not leads, (self._view.captain - seat) % len(self._view.seats)

    def _has_the_turn(self, friend: Seat) -> bool:
        o, held = self._outlook, self._guns(friend)
        gain = o.under(friend) - o.as_it_stands
        mine = self._rank(self._seat)
        is_ahead = self._rank(friend) > mine or not mine[0]
        return is_ahead and gain > self._price(held, min(held, self._threshold))

    def _rates(self, seat: Seat, team: Sequence[Seat], turn: float) -> tuple[float, float]:
        """The chances that it shows all that it takes at that team, and that it shows fewer."""
        o = self._outlook
        moods = NUMBERS[o.company]["bidders"][self._bidders.kind(seat, self._mind.stage)]
        whole = part = 0.0
        for side in THREE:
            at_all, all_the_way = moods[self._bidders.mood(seat, side, team)]
            if side == o.side and seat not in self._mind.silence.careless:
                at_all, all_the_way = turn, 1
            whole += o.sides[seat][side] * at_all * all_the_way
            part += o.sides[seat][side] * at_all * (1 - all_the_way)
        return whole, part

    def _spread(self, most: int, whole: float, part: float) -> list[float]:
        """The chance of each bid."""
        if not most:
            return [1.0]
        top = min(most, self._threshold)
        short = max(1, top - 1)
        chances = [1 - whole - part] + [part / short] * short + [0.0] * (most - short)
        chances[top] += whole / 2
        chances[most] += whole / 2
        return chances

    @cached_property
    def _bids(self) -> list[list[float]]:
        bids = []
        for seat in self.rivals:
            allowed = self._view.vote.allowed(seat, self._guns(seat))
            turn = _IN_TURN if self._has_the_turn(seat) else _OUT_OF_TURN
            bid = self._spread(allowed[-1], *self._rates(seat, self._outlook.team.members, turn))
            bids.append([0, bid[0] + bid[1], *bid[2:]] if allowed[0] else bid)
        return bids

    @cached_property
    def _successors(self) -> dict[Seat, float]:
        """Who else may win a mutiny, each with a weight."""
        able = {
            seat: sum(chance * guns**2 for guns, chance in enumerate(bid))
            for seat, bid in zip(self.rivals, self._bids, strict=True)
            if self._view.seats[seat].tongue
        }
        return able if any(able.values()) else {self._view.captain: 1}

    @cached_property
    def _under_another(self) -> float:
        return fmean(list(map(self._outlook.under, self._successors)), self._successors.values())

    @cached_property
    def _under_me(self) -> float:
        """My team must outlast the guns that are not spent now."""
        o = self._outlook
        if not self._view.seats[self._seat].tongue:
            return self._under_another
        team = self._seat, *sorted(appointable(self._view.seats, self._seat), key=o.foe)[:2]
        spent, bids = dict(zip(self.rivals, self._bids, strict=True)), []
        for seat in o.aboard:
            if seat != self._seat and (held := self._guns(seat)):
                rates, bid = self._rates(seat, team, 0), [0.0] * (held + 1)
                for gone, chance in enumerate(spent.get(seat, [1])):
                    for guns, then in enumerate(self._spread(held - gone, *rates)):
                        bid[guns] += chance * then
                bids.append(bid)
        return self._put_to_the_vote(o.under(self._seat), bids)

    def _put_to_the_vote(self, worth: float, bids: Sequence[Sequence[float]]) -> float:
        """What is left of a team's worth, since those bids may depose it."""
        lasts = sum(short_totals(bids, self._threshold))
        return lasts * worth + (1 - lasts) * self._under_another

    @cached_property
    def _second_chance(self) -> float:
        """What it adds to be able to rise against whoever has just spent their guns."""
        o = self._outlook
        mine = o.under(self._seat) - self._price(self._guns(self._seat), self._threshold)
        gains = [max(0, mine - o.under(seat)) for seat in self._successors]
        able = self._view.seats[self._seat].tongue
        return _RISES_NEXT * able * fmean(gains, self._successors.values())

    def chances(self, guns: int) -> tuple[float, float]:
        mutiny, _mine = super().chances(guns)
        no_more = [sum(bid[: guns + 1]) for bid in self._bids]
        if not guns or not all(no_more):
            return mutiny, 0
        as_many = (sum(bid[guns : guns + 1]) for bid in self._bids)
        ties = sum(map(truediv, as_many, no_more))
        return mutiny, max(0.0, prod(no_more) - (1 - mutiny)) / (1 + ties)

    def worth(self, guns: int, mutiny: float, mine: float) -> float:
        held = self._guns(self._seat)
        later = self._second_chance * (held - guns >= self._threshold)
        gains = mine * self.gain + (mutiny - mine) * (self.upset + later)
        return gains - mutiny * self._price(held, guns)

    def naming(self, lieutenant: Seat | None, navigator: Seat | None) -> float:
        team = Team(self._seat, lieutenant, navigator).members
        bids = [self._spread(self._guns(it), *self._rates(it, team, 0)) for it in self.rivals]
        return self._put_to_the_vote(super().naming(lieutenant, navigator), bids)
