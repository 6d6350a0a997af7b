"""The guided first game: each lesson comes at the first moment when it matters."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from kraken_table.kraken_wind.hexes import PORT, neighbours
from kraken_table.kraken_wind.pieces import Ship
from kraken_table.kraken_wind.position import Position
from kraken_table.kraken_wind.tentacles import danger
from kraken_table_web.language import _

LESSONS = "lessons"  # among a game's customs: the names of those still to come


@dataclass(frozen=True, slots=True)
class Lesson:
    name: str
    due: Callable[[Position, Ship], bool]
    title: str
    text: str


def _nears_danger(now: Position, ship: Ship) -> bool:
    """A step ahead, so that the lesson comes before the first hit can."""
    odds = danger(now.tentacles)
    return ship.at != PORT and any(odds[at] for at in (ship.at, *neighbours(ship.at)))


def lessons() -> list[Lesson]:
    return [
        Lesson(
            "turn",
            lambda _now, _ship: True,
            _("Your ship is the Star"),
            _(
                "You have two actions a turn: sail to a lit tile, gather, sell or bank. One step"
                " with the wind is free. Until your first sale, a hint shows you each move."
            ),
        ),
        Lesson(
            "hearts",
            lambda _now, ship: bool(ship.cargo),
            _("Follow the hearts"),
            _(
                "Your hold takes two goods. An island with your cargo in its heart pays 2 gold"
                " each, and is marked +2. The port takes anything, but pays only 1."
            ),
        ),
        Lesson(
            "danger",
            _nears_danger,
            _("A tentacle is near"),
            _(
                "A hit costs your cargo, your unbanked gold and your turn. The red tiles could be"
                " hit by the next roll, so try to end elsewhere. Danger shows them at any time."
            ),
        ),
        Lesson(
            "gold",
            lambda _now, ship: bool(ship.gold),
            _("Your first gold"),
            _(
                "It counts whether or not you bank it, but only in the port’s bank is it safe."
                " Now you are on your own: tap the lantern whenever you want a hint."
            ),
        ),
    ]


class Guide:
    def __init__(self, customs: Mapping[str, Any]) -> None:
        kept = customs.get(LESSONS)
        self._to_come = kept if isinstance(kept, list) else []

    @property
    def hints_unasked(self) -> bool:
        return "gold" in self._to_come

    def lesson(self, now: Position, ship: Ship) -> Lesson | None:
        to_come = (lesson for lesson in lessons() if lesson.name in self._to_come)
        return next((lesson for lesson in to_come if lesson.due(now, ship)), None)

    def after(self, lesson: Lesson) -> list[str]:
        return [name for name in self._to_come if name != lesson.name]
