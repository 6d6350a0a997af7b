"""Kraken Wind as the referee sees it: the order of play, and the view."""

from collections.abc import Iterable
from dataclasses import dataclass

from kraken_table.core.chance import Chance
from kraken_table.core.rules import Action, Ask, Outcome, Rules, Script, Seat, Terms

from . import events
from .actions import Order
from .ending import Reckoning, last_call, no_goods_left, reckon
from .hexes import SPINNER
from .position import Position, after, face_up, opening
from .setup import lay_out, roll, settle_options
from .tentacles import attack, spawn
from .turns import is_idle, obey, orders


@dataclass(frozen=True, slots=True)
class View(Position):
    """The same for every seat. The die is not rolled until its round, so no view can hold it."""

    log: tuple[events.Event, ...] = ()


class KrakenWind:
    def __init__(self, terms: Terms, chance: Chance) -> None:
        layout = lay_out(terms.players, chance, fair_start=terms.options["fair_start"])
        self._chance = chance
        self.now = opening(layout)
        self.log: list[events.Event] = [layout]
        self.disclosures = 0

    @property
    def moment(self) -> int:
        return len(self.log)

    def view(self, seat: Seat | None, step: str | None, answer: Action | None) -> View:
        return View(**face_up(self.now), log=tuple(self.log))

    def script(self) -> Script[Outcome]:
        while self.now.round < self.now.last_round and not no_goods_left(self.now):
            self._kraken_moves()
            for seat in self.now.order:
                if seat not in self.now.hit and not no_goods_left(self.now):
                    yield from self._turn(seat)
        reckoning = reckon(self.now)
        self._note(events.Ended(reckoning.cause))
        return reckoning

    def _kraken_moves(self) -> None:
        face = roll("kraken", self._chance)
        self._note(events.Rolled(self.now.round + 1, face, SPINNER[face]))
        self._tell(attack(self.now, SPINNER[face]))
        if not no_goods_left(self.now):
            self._tell(spawn(self.now, face))

    def _turn(self, seat: Seat) -> Script[None]:
        self.disclosures += 1  # so that nothing is undone into another turn, or across a roll
        self._note(events.TurnBegan(seat))
        while (turn := self.now.turn) and not no_goods_left(self.now):
            if is_idle(self.now, self.now.ships[seat]):
                self._note(events.TurnEnded(seat, idle=True))
                return
            answers = yield Ask("turn", {seat: orders(self.now, turn)})
            self._note(event := obey(self.now, turn, answers[seat]))
            if isinstance(event, events.Gathered) and not self.now.tiles.stock:
                self._note(last_call(self.now))

    def _tell(self, news: Iterable[events.Event]) -> None:
        for event in news:
            self._note(event)

    def _note(self, event: events.Event) -> None:
        self.log.append(event)
        self.now = after(self.now, event)


RULES: Rules[View] = Rules("kraken-wind", 1, Order, settle_options, KrakenWind, View, Reckoning)
