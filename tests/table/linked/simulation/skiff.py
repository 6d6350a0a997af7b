"""A game of a dozen moves that has every kind of step, so that a schedule costs little."""

from contextlib import contextmanager
from dataclasses import dataclass
from typing import ClassVar
from unittest.mock import patch

from kraken_table.bots.base import Bot
from kraken_table.bots.levels import LEVELS
from kraken_table.core.rules import Action, Ask, Outcome, Padding, Rules
from tests.registry import registered

NAME = "skiff"


class SkiffAction(Action, family=True):
    """Any action of this game."""


class Row(SkiffAction):
    strokes: int


class Shout(SkiffAction):
    aside: ClassVar[bool] = True


@dataclass(frozen=True)
class View:
    step: str | None
    log: tuple[int, ...]
    secrets: tuple[str, ...]


class Skiff:
    def __init__(self, terms, chance):
        self._seats, self._chance = range(terms.players), chance
        self._log, self._secrets, self.disclosures = (), dict.fromkeys(self._seats, ()), 0

    @property
    def moment(self):
        return len(self._log)

    def script(self):
        rows = Row(1), Row(2)
        self._tell_secrets()
        yield from self._turn(0, rows)
        for step, hushed in (("secret", False), ("hushed", True)):
            answers = yield Ask(step, dict.fromkeys(self._seats, rows), True, hushed)
            self._log += (sum(row.strokes for row in answers.values()),)
            self._tell_secrets()
            yield from self._turn(self._log[-1] % len(self._seats), rows)
        return Outcome((sum(self._log) % len(self._seats),))

    def view(self, seat, step, _answer):
        return View(step, self._log, self._secrets.get(seat, ()))

    def _turn(self, seat, rows):
        """An open move, which can be undone, and which the next seat may interrupt."""
        heckler = (seat + 1) % len(self._seats)
        while True:
            answers = yield Ask(
                "open", {seat: rows}, offers=lambda it: (Shout(),) * (it == heckler)
            )
            self._log += (answers[seat].strokes if seat in answers else 0,)
            if seat in answers:
                return

    def _tell_secrets(self):
        self.disclosures += 1
        for seat in self._seats:
            self._secrets[seat] += (f"secret of seat {seat}: {self._chance.below('word', 999)}",)


class Oarsman(Bot):
    def scorer(self, _view):
        return lambda _action: 0


RULES = Rules(
    NAME,
    1,
    SkiffAction,
    lambda _players, _options: {},
    Skiff,
    View,
    Outcome,
    "secrets",
    seats=range(1, 12),
    padding=Padding(actions=2048, news=512, notebook=4096),
)


@contextmanager
def installed():
    with registered(RULES), patch.dict(LEVELS, {NAME: {"easy": Oarsman}}):
        yield
