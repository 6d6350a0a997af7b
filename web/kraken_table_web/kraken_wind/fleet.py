"""Every ship's captain, cargo and gold, in turn order."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from htpy import Node, li, ol, span

from kraken_table.core.rules import Seat
from kraken_table.kraken_wind import events
from kraken_table.kraken_wind.hexes import direction_of
from kraken_table.kraken_wind.pieces import HOLD, Ship
from kraken_table.kraken_wind.position import Position
from kraken_table.table.local.phone import Sight
from kraken_table_web.text.language import _, named, pgettext, prose, say
from kraken_table_web.ui.drawing import Ui, art
from kraken_table_web.ui.markup import drawn_once
from kraken_table_web.ui.widgets import bot_badge, portrait

from .pieces import good_art, ship_art
from .text import words


def fleet(
    ui: Ui,
    now: Position,
    sight: Sight[object],
    hits: Sequence[events.Hit] = (),
    turns: Mapping[Seat, Sequence[events.Event]] | None = None,
) -> Node:
    """`hits` are about to be acted out. `turns` are for a big screen, which has room for them."""
    names, acting = sight.names, now.turn.seat if now.turn else None
    faces, losses = ui.faces(names), {hit.seat: hit for hit in hits}

    def card(seat: Seat) -> Node:
        ship = now.ships[seat]
        return _card(
            seat,
            names[seat],
            faces[seat],
            Ship(cargo=ship.cargo, gold=ship.gold, banked=ship.banked),  # outlasts sailing
            losses.get(seat),
            None if turns is None else (*turns.get(seat, ()),),
            hit=seat in now.hit,
            acting=seat == acting,
            bot=seat in sight.bots,
        )

    return ol(".wind-fleet", data_size=len(names), aria_label=_("The fleet"))[map(card, now.order)]


@drawn_once
def _card(
    seat: Seat,
    name: str,
    face: str,
    ship: Ship,
    loss: events.Hit | None,
    deeds: tuple[events.Event, ...] | None,
    *,
    hit: bool,
    acting: bool,
    bot: bool,
) -> Node:
    label = say(
        # Translators: For a screen reader: “Ana, in the Star: 1 crate, 3 gold aboard and 2 banked.”
        _("{name}, in the {ship}: {cargo}, {gold} aboard and {banked} banked."),
        name=named(name),
        ship=words.ship_name(seat),
        cargo=words.hold(ship.cargo),
        gold=words.gold(ship.gold),
        banked=ship.banked,
    )
    before = None
    if loss:  # shown until the tentacle strikes, or the card would give the roll away
        laden = replace(ship, cargo=loss.cargo, gold=loss.gold)
        before = _manifest(laden, _hold(laden), "wind-before")
    return li(class_=f"wind-seat-{seat}", aria_current=acting and "true")[
        card_face(seat, name, face, ship, label, _hold(ship), hit=hit, bot=bot),
        before,
        deeds is not None and span(".wind-deeds", aria_hidden="true")[_glance(deeds)],
    ]


def card_face(
    seat: Seat,
    name: str,
    face: str,
    ship: Ship,
    label: str,
    hold: Node,
    *,
    hit: bool,
    bot: bool = False,
) -> Node:
    stunned = (
        hit and span(".wind-stunned")[art("wind-splash"), span[pgettext("a ship’s state", "Hit")]]
    )
    return [
        span(".unseen")[
            prose(label, _("A bot.") if bot else "", _("Hit, and misses this turn.") if hit else "")
        ],
        span(".wind-face", aria_hidden="true")[portrait(face), bot and bot_badge()],
        span(".wind-owner", aria_hidden="true")[owner(seat, name)],
        _manifest(ship, stunned or hold),
    ]


def owner(seat: Seat, name: str) -> Node:
    return [ship_art(seat), span(".wind-name.one-line")[named(name)]]


def _hold(ship: Ship) -> Node:
    return [*map(good_art, ship.cargo), *[span(".wind-slot")] * (HOLD - len(ship.cargo))]


def _manifest(ship: Ship, hold: Node, look: str | None = None) -> Node:
    return span(class_=["wind-manifest", look], aria_hidden="true")[
        span(".wind-hold")[hold],
        span(".wind-sum")[art("wind-coin", "wind-good"), ship.gold],
        span(".wind-sum")[art("wind-chest", "wind-good"), ship.banked],
    ]


def _glance(deeds: Sequence[events.Event]) -> Iterator[Node]:
    for deed in deeds:
        match deed:
            case events.Sailed(start=start, end=end):
                yield span(data_way=direction_of(start, end))[art("wind-arrow")]
            case events.Gathered(good=good):
                yield span["+", good_art(good)]
            case events.Traded(good=good, gold=gold):
                yield span[good_art(good), f"+{gold}", art("wind-coin", "wind-good")]
            case events.Banked(gold=gold):
                yield span[f"+{gold}", art("wind-chest", "wind-good")]
