"""Every ship's cargo and gold, in turn order."""

from collections.abc import Collection, Sequence

from htpy import Node, li, ol, span

from kraken_table.core.rules import Seat
from kraken_table.kraken_wind.pieces import HOLD, Ship
from kraken_table.kraken_wind.position import Position
from kraken_table_web.bot_crew import bot_badge
from kraken_table_web.language import _, named, say
from kraken_table_web.ui import art

from . import words
from .drawn import drawn_once
from .pieces import good_art, ship_art


def fleet(now: Position, names: Sequence[str], bots: Collection[Seat]) -> Node:
    acting = now.turn.seat if now.turn else None

    def card(seat: Seat) -> Node:
        ship = now.ships[seat]
        anywhere = Ship(cargo=ship.cargo, gold=ship.gold, banked=ship.banked)  # outlasts sailing
        return _card(
            seat,
            names[seat],
            anywhere,
            hit=seat in now.hit,
            acting=seat == acting,
            bot=seat in bots,
        )

    return ol(".wind-fleet", data_size=len(names), aria_label=_("The fleet"))[map(card, now.order)]


def purse(ship: Ship) -> Node:
    return [
        span(".wind-sum")[art("wind-coin", "wind-good"), ship.gold],
        span(".wind-sum")[art("wind-chest", "wind-good"), ship.banked],
    ]


@drawn_once
def _card(seat: Seat, name: str, ship: Ship, *, hit: bool, acting: bool, bot: bool) -> Node:
    manifest = say(
        _("{name}, in the {ship}: {cargo}, {gold} aboard and {banked} banked."),
        name=named(name),
        ship=words.ship_name(seat),
        cargo=words.hold(ship.cargo),
        gold=words.gold(ship.gold),
        banked=ship.banked,
    )
    empty = [span(".wind-slot")] * (HOLD - len(ship.cargo))
    cargo = span(".wind-stunned")[_("Hit")] if hit else [map(good_art, ship.cargo), empty]
    return li(class_=f"wind-seat-{seat}", aria_current=acting and "true")[
        span(".unseen")[
            manifest, bot and [" ", _("A bot.")], hit and [" ", _("Hit, and misses this turn.")]
        ],
        span(".wind-owner", aria_hidden="true")[
            ship_art(seat), span(".wind-name.one-line")[named(name)], bot and bot_badge()
        ],
        span(".wind-manifest", aria_hidden="true")[span(".wind-hold")[cargo], purse(ship)],
    ]
