"""The gold: choose a ship, then say what it did."""

from collections.abc import Callable, Sequence
from functools import partial

from htpy import Node, button, div, span

from kraken_table.core.rules import Seat
from kraken_table.kraken_wind.assistant.actions import Book, Entry, Recount
from kraken_table.kraken_wind.assistant.chart import Chart
from kraken_table.kraken_wind.turns import LOVED_PRICE, PORT_PRICE
from kraken_table_web.language import _, named, plain, say
from kraken_table_web.ui import Handler, Sheet, Ui, art

from .. import words
from ..fleet import purse
from ..helm import tool
from ..pieces import ship_art
from .chart import Tell


def ships(
    ui: Ui, now: Chart, names: Sequence[str], chosen: Seat, choose: Callable[[Seat], None] | None
) -> Node:
    """Without `choose`, they are only to be read."""

    def card(seat: Seat) -> Node:
        ship = now.ships[seat]
        label = say(
            _("{name}: {gold} aboard and {banked} banked."),
            name=named(names[seat]),
            gold=words.gold(ship.gold),
            banked=ship.banked,
        )
        hit = seat in now.hit
        look = f"wind-seat-{seat}"
        if choose:
            control = ui.tap(f"ship-{seat}", partial(choose, seat))
            element = button(control, class_=look, aria_pressed=str(seat == chosen).lower())
        else:
            element = div(class_=look)
        return element[
            span(".unseen")[label, hit and [" ", _("Hit, and misses this turn.")]],
            span(".wind-owner", aria_hidden="true")[
                ship_art(seat), span(".wind-name.one-line")[named(names[seat])]
            ],
            span(".wind-manifest", aria_hidden="true")[
                span(".wind-hold")[hit and span(".wind-stunned")[_("Hit")]], purse(ship)
            ],
        ]

    return div(".wind-fleet", data_size=len(names), role="group", aria_label=_("The fleet"))[
        map(card, range(len(names)))
    ]


def entries(ui: Ui, now: Chart, seat: Seat, tell: Tell) -> Node:
    def entry(kind: Entry, icon: str, label: str, note: str, why_not: str | None = None) -> Node:
        control = ui.tap(kind, partial(tell, Book(seat, kind)), why_not)
        return tool(control, art(icon, "wind-good"), label, note)

    gold = now.ships[seat].gold
    empty = None if gold else _("This ship has no gold aboard to bank.")
    return div(".wind-business.wind-entries")[
        entry(Entry.LOVED_SALE, "wind-heart", f"+{LOVED_PRICE}", _("island")),
        entry(Entry.PORT_SALE, "wind-coin", f"+{PORT_PRICE}", _("port")),
        entry(Entry.BANK, "wind-chest", _("Bank"), words.gold(gold), empty),
        entry(Entry.HIT, "wind-tentacle", _("Hit"), f"−{gold}" if gold else _("to port")),
    ]


def tally_sheet(ui: Ui, now: Chart, names: Sequence[str], tell: Tell) -> Sheet:
    """Every figure that the app keeps, with a way to change it."""

    def stepper(name: str, what: str, icon: str, count: int, by: Sequence[Handler]) -> Node:
        lowest = None if count > (name == "round") else _("It cannot go any lower.")
        less, more = _("{what}: one less"), _("{what}: one more")
        return div(".wind-stepper", role="group", aria_label=what)[
            ui.icon_button(f"less-{name}", "minus", less.format(what=what), by[0], lowest),
            span(".wind-sum")[art(icon, "wind-good"), count],
            ui.icon_button(f"more-{name}", "plus", more.format(what=what), by[1]),
        ]

    def account(seat: Seat) -> Node:
        def by(*entries: Entry) -> list[Handler]:
            return [partial(tell, Book(seat, entry)) for entry in entries]

        ship, name = now.ships[seat], named(names[seat])
        aboard = plain(say(_("{name}’s gold aboard"), name=name))
        banked = plain(say(_("{name}’s banked gold"), name=name))
        return div(".wind-account")[
            span(".wind-owner")[ship_art(seat), span(".wind-name.one-line")[name]],
            stepper(
                f"aboard-{seat}",
                aboard,
                "wind-coin",
                ship.gold,
                by(Entry.LESS_ABOARD, Entry.MORE_ABOARD),
            ),
            stepper(
                f"banked-{seat}",
                banked,
                "wind-chest",
                ship.banked,
                by(Entry.LESS_BANKED, Entry.MORE_BANKED),
            ),
        ]

    recount = [partial(tell, Recount(by)) for by in (-1, 1)]
    rounds = div(".wind-account")[
        span(".wind-owner.wind-name")[_("Round")],
        stepper("round", _("Round"), "wind-die-1", now.round, recount),
    ]
    return Sheet(_("Gold and round"), [map(account, range(len(names))), bool(now.round) and rounds])
