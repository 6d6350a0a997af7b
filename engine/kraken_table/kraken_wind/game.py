"""Kraken Wind as the referee sees it: the order of play, and the view."""

from collections.abc import Iterable
from dataclasses import dataclass

from kraken_table.core.chance import Chance
from kraken_table.core.rules import Action, Ask, Outcome, Padding, Rules, Script, Seat, Terms

from . import events
from .actions import Order
from .as_text import as_text
from .ending import Reckoning, last_call, no_goods_left, reckon
from .hexes import SPINNER
from .position import Position, after, face_up, opening
from .setup import PLAYERS, lay_out, roll, settle_options
from .tentacles import attack, spawn
from .turns import is_idle, obey, orders


@dataclass(frozen=True, slots=True)
class View(Position):
    """The same for every seat. The die is not rolled until its round, so no view can hold it."""

    log: tuple[events.Event, ...] = ()


class KrakenWind:
    def __init__(self, terms: Terms, chance: Chance) -> None:
        layout = lay_out(terms.players, chance, fair_start=terms.options["fair_start"])
        self._chance, self._rules = chance, terms.rules
        self._last_call: bool = terms.options.get("last_call", True)
        self.now = opening(layout)
        self.log: list[events.Event] = [layout]
        self.disclosures = 0

    @property
    def moment(self) -> int:
        return len(self.log)

    def view(self, seat: Seat | None, step: str | None, answer: Action | None) -> View:
        return View(**face_up(self.now), log=tuple(self.log))

    def script(self) -> Script[Outcome]:
        if turn := self.now.turn:  # it is resumed
            yield from self._turn(turn.seat)
            order = self.now.order
            yield from self._turns(order[order.index(turn.seat) + 1 :])
        while self.now.round < self.now.last_round and not no_goods_left(self.now):
            self._kraken_moves()
            yield from self._turns(self.now.order)
        reckoning = reckon(self.now)
        self._note(events.Ended(reckoning.cause))
        return reckoning

    def _kraken_moves(self) -> None:
        self.disclosures += 1
        face = roll("kraken", self._chance)
        self._note(events.Rolled(self.now.round + 1, face, SPINNER[face]))
        self._tell(attack(self.now, SPINNER[face]))
        if not no_goods_left(self.now):
            self._tell(spawn(self.now, face))

    def _turns(self, seats: Iterable[Seat]) -> Script[None]:
        for seat in seats:
            if seat not in self.now.hit and not no_goods_left(self.now):
                if self._rules == 1:  # a turn's end could not be taken back
                    self.disclosures += 1
                self._note(events.TurnBegan(seat))
                yield from self._turn(seat)

    def _turn(self, seat: Seat) -> Script[None]:
        while (turn := self.now.turn) and not no_goods_left(self.now):
            if is_idle(self.now, self.now.ships[seat]):
                self._note(events.TurnEnded(seat, idle=True))
                return
            due, first = {seat: orders(self.now, turn)}, isinstance(self.log[-1], events.TurnBegan)
            answers = yield Ask("turn", due, opens_a_turn=first, resumable=True)
            self._note(event := obey(self.now, turn, answers[seat]))
            if isinstance(event, events.Gathered) and self._last_call and not self.now.tiles.stock:
                self._note(last_call(self.now))

    def _tell(self, news: Iterable[events.Event]) -> None:
        for event in news:
            self._note(event)

    def _note(self, event: events.Event) -> None:
        self.log.append(event)
        self.now = after(self.now, event)


RULES: Rules[View] = Rules(
    "kraken-wind",
    2,
    Order,
    settle_options,
    KrakenWind,
    View,
    Reckoning,
    seats=PLAYERS,
    padding=Padding(actions=2048, news=512, notebook=0),
    as_text=as_text,
    options_since={"last_call": 2},
)
