"""The assistant as the referee sees it: it waits for reports until somebody says it is over."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from kraken_table.core.chance import Chance
from kraken_table.core.errors import BadOptions
from kraken_table.core.rules import Action, Ask, Outcome, Padding, Rules, Script, Seat, Terms

from .. import events
from ..ending import richest
from ..pieces import Ship
from ..position import after, face_up, opening, refitted
from ..setup import PLAYERS, lay_out, roll, settle_options
from ..tentacles import attack, spawn
from .actions import Book, Entry, Finish, Report, Roll, reports
from .chart import Chart, booked, corrected


class Booked(events.Event):
    seat: Seat
    entry: Entry
    before: Ship
    after: Ship


class Corrected(events.Event):
    """The chart was put right, after the first roll."""


class Assistant:
    disclosures = 0  # a slip can always be undone, and the app's die then falls the same again

    def __init__(self, terms: Terms, chance: Chance) -> None:
        self._chance = chance
        self.now = Chart(**face_up(opening(lay_out(terms.players, chance, fair_start=False))))
        self.log: list[events.Event] = []

    @property
    def moment(self) -> int:
        return len(self.log)

    def view(self, seat: Seat | None, step: str | None, answer: Action | None) -> Chart:
        return replace(self.now, log=tuple(self.log))

    def script(self) -> Script[Outcome]:
        legal = reports(len(self.now.ships))
        while True:
            # Nobody has a turn.
            answers = yield Ask("report", {}, offers=lambda _seat: legal, resumable=True)
            match next(iter(answers.values())):
                case Finish():
                    return Outcome(richest(self.now))
                case Roll(face):
                    self._kraken_moves(face or roll("kraken", self._chance))
                case Book(seat, entry):
                    self._book(seat, entry)
                case correction:
                    self._correct(correction)

    def _kraken_moves(self, face: int) -> None:
        start, way = len(self.log), self.now.spinner[face]
        self._tell([events.Rolled(self.now.round + 1, face, way)])
        self._tell(attack(self.now, way))
        self._tell(spawn(self.now, face))
        self.now = replace(self.now, news=tuple(self.log[start:]))

    def _book(self, seat: Seat, entry: Entry) -> None:
        now = self.now
        ship = booked(now.ships[seat], entry)
        hit = (*now.hit, seat) if entry is Entry.HIT and seat not in now.hit else now.hit
        self.now = replace(now, ships=refitted(now, seat, ship), hit=hit)
        if self.now != now:
            self.log.append(Booked(seat, entry, now.ships[seat], ship))

    def _correct(self, report: Report) -> None:
        was, self.now = self.now, corrected(self.now, report, self._chance)
        if was.round and was != self.now and self.log[-1] != Corrected():
            self.log.append(Corrected())

    def _tell(self, news: Iterable[events.Event]) -> None:
        for event in news:
            self.log.append(event)
            self.now = Chart(**face_up(after(self.now, event)), sides=self.now.sides)


def _settle(players: int, given: Mapping[str, Any]) -> dict[str, Any]:
    for name in given:
        raise BadOptions(f"there is no option {name!r}: the assistant has none")
    settle_options(players, {})
    return {}


RULES: Rules[Chart] = Rules(
    "kraken-wind-assistant",
    2,
    Report,
    _settle,
    Assistant,
    Chart,
    Outcome,
    seats=PLAYERS,
    padding=Padding(actions=2048, news=1536, notebook=0),
)
