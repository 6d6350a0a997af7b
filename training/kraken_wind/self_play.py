"""Games between copies of one bot, logged for the fit."""

from dataclasses import dataclass, field
from typing import NamedTuple

import kraken_table as kt
from kraken_table.bots.kraken_wind.calls import Features
from kraken_table.bots.kraken_wind.hard import standing
from kraken_table.bots.kraken_wind.outlook import Judge, Outlook
from kraken_table.bots.kraken_wind.plans import plans
from kraken_table.bots.kraken_wind.turn_ends import End
from kraken_table.core.chance import Chance
from kraken_table.kraken_wind.events import Gathered, Hit

_EXPLORING = 15  # turns in a hundred that go to any of the best few plans
_FEW = 8


class Sight(NamedTuple):
    """A position as one ship sees it."""

    calls: list[Features]
    gold: float
    conceded: float  # the goods that a rival has loaded so far, on average


@dataclass
class Step:
    """One turn. The sights are places in the logbook."""

    best: int  # after the best plan
    best_if_hit: int
    risk: float
    played: int  # what came of the plan that was played, once the die was rolled
    played_if_hit: int


@dataclass
class Logbook:
    sights: list[Sight] = field(default_factory=list)
    voyages: list[tuple[list[Step], int]] = field(default_factory=list)  # with the final sight
    # From games for two: the lead, the play that was left, and the share of the win.
    standings: list[tuple[float, float, float]] = field(default_factory=list)
    gold: int = 0
    goods: int = 0

    def note(self, sight: Sight) -> int:
        self.sights.append(sight)
        return len(self.sights) - 1

    def note_fates(self, outlook: Outlook, end: End, conceded: float) -> tuple[int, int]:
        places = [
            self.note(Sight([*outlook.calls.open_to(f).values()], outlook.in_hand(f), conceded))
            for f in outlook.fates(end)
        ]
        return places[0], places[-1]


def play(book: Logbook, players: int, judge: Judge, gold_a_good: float, chance: Chance) -> None:
    game = kt.new_game("kraken-wind", players, chance.below("deal", 2**64))
    steps: list[list[Step]] = [[] for _ in range(players)]
    loaded, standings, read = [0] * players, [], 0

    def conceded(seat: int) -> float:
        return (sum(loaded) - loaded[seat]) / (players - 1)

    while True:
        view = game.view(0)
        for event in view.log[read:]:
            if isinstance(event, Gathered):
                loaded[event.seat] += 1
            elif isinstance(event, Hit):
                steps[event.seat][-1].played = steps[event.seat][-1].played_if_hit
        read = len(view.log)
        if outcome := game.outcome:
            break
        [seat] = game.waiting_on()
        best, *_ = ranked = plans(view, judge)
        exploring = chance.below("explore", 100) < _EXPLORING
        plan = chance.pick("plan", ranked[:_FEW]) if exploring else best
        fates = played = book.note_fates(best.outlook, best.end, conceded(seat))
        if plan is not best:
            played = book.note_fates(plan.outlook, plan.end, conceded(seat))
        steps[seat].append(Step(*fates, best.outlook.risk(best.end), *played))
        if players == 2:
            standings.append((seat, standing(plan.outlook, plan.end, gold_a_good)))
        for order in plan.orders:
            if seat in game.waiting_on():  # a turn can end by itself
                game.apply(seat, order)

    for seat, gold in enumerate(outcome.gold):
        book.voyages.append((steps[seat], book.note(Sight([], gold, conceded(seat)))))
    book.standings += [
        (*position, (seat in outcome.winners) / len(outcome.winners))
        for seat, position in standings
    ]
    book.gold += sum(outcome.gold)
    book.goods += sum(loaded)
