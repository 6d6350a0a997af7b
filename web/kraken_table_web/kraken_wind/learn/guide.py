"""The guided first game: each lesson comes at the first moment when it matters."""

from collections.abc import Callable, Container
from dataclasses import dataclass

from kraken_table.kraken_wind.hexes import PORT, neighbours
from kraken_table.kraken_wind.pieces import Ship
from kraken_table.kraken_wind.position import Position
from kraken_table.kraken_wind.tentacles import danger
from kraken_table_web.text.language import _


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
                "A hit costs your cargo, your unbanked gold and your turn. The next roll could hit"
                " any tile with red dots, so try to end elsewhere. Danger shows them at any time."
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


def due(to_come: Container[str], now: Position, ship: Ship) -> Lesson | None:
    return next((it for it in lessons() if it.name in to_come and it.due(now, ship)), None)
