"""The gold: choose a ship, then say what it did."""

from collections.abc import Callable, Sequence
from functools import partial

from htpy import Node, button, div, span

from kraken_table.core.rules import Seat
from kraken_table.kraken_wind.assistant.actions import Book, Entry, Recount, Report
from kraken_table.kraken_wind.assistant.chart import Chart
from kraken_table.kraken_wind.turns import LOVED_PRICE, PORT_PRICE
from kraken_table_web.text.language import _, named, pgettext, plain, say
from kraken_table_web.ui.drawing import Sheet, Ui, art
from kraken_table_web.ui.widgets import pressed

from ..controls import tool
from ..fleet import card_face, owner
from ..text import words
from .chart import Tell


def ships(
    ui: Ui, now: Chart, names: Sequence[str], chosen: Seat, choose: Callable[[Seat], None] | None
) -> Node:
    """Without `choose`, they are only to be read."""

    faces = ui.faces(names)

    def card(seat: Seat) -> Node:
        ship = now.ships[seat]
        label = say(
            # Translators: {gold} is “3 gold”, and {banked} is a number.
            _("{name}: {gold} aboard and {banked} banked."),
            name=named(names[seat]),
            gold=words.gold(ship.gold),
            banked=ship.banked,
        )
        face = card_face(seat, names[seat], faces[seat], ship, label, None, hit=seat in now.hit)
        if not choose:
            return div(class_=f"wind-seat-{seat}")[face]
        control = ui.tap(f"ship-{seat}", partial(choose, seat))
        return button(control, pressed(seat == chosen), class_=f"wind-seat-{seat}")[face]

    return div(".wind-fleet", data_size=len(names), role="group", aria_label=_("The fleet"))[
        map(card, range(len(names)))
    ]


def entries(ui: Ui, now: Chart, seat: Seat, tell: Tell) -> Node:
    def entry(kind: Entry, icon: str, label: str, note: str, why_not: str | None = None) -> Node:
        control = ui.tap(kind, partial(tell, Book(seat, kind)), why_not)
        return tool(art(icon, "wind-good"), label, note, **control)

    gold = now.ships[seat].gold
    empty = None if gold else _("This ship has no gold aboard to bank.")
    return div(".wind-business.wind-entries")[
        entry(
            Entry.LOVED_SALE, "wind-heart", f"+{LOVED_PRICE}", pgettext("under a button", "island")
        ),
        entry(Entry.PORT_SALE, "wind-coin", f"+{PORT_PRICE}", pgettext("under a button", "port")),
        # Translators: Put gold in the port’s chest. A third of the screen’s width.
        entry(Entry.BANK, "wind-chest", pgettext("verb", "Bank"), words.gold(gold), empty),
        entry(
            Entry.HIT,
            "wind-tentacle",
            # Translators: Enter that a tentacle has hit this ship.
            pgettext("button", "Hit"),
            f"−{gold}" if gold else pgettext("under a button", "to port"),
        ),
    ]


def tally_sheet(ui: Ui, now: Chart, names: Sequence[str], tell: Tell) -> Sheet:
    """Every figure that the app keeps, with a way to change it."""

    def stepper(name: str, what: str, icon: str, count: int, by: Sequence[Report]) -> Node:
        lowest = None if count > (name == "round") else _("It cannot go any lower.")
        # Translators: For a screen reader. {what} is “Round” or “Ana’s banked gold”.
        less = _("{what}: one less")
        more = _("{what}: one more")
        down, up = (partial(tell, report) for report in by)
        return div(".wind-stepper", role="group", aria_label=what)[
            ui.icon_button(f"less-{name}", "minus", less.format(what=what), down, lowest),
            span(".wind-sum")[art(icon, "wind-good"), count],
            ui.icon_button(f"more-{name}", "plus", more.format(what=what), up),
        ]

    def account(seat: Seat) -> Node:
        ship, name = now.ships[seat], named(names[seat])
        aboard = plain(say(_("{name}’s gold aboard"), name=name))
        banked = plain(say(_("{name}’s banked gold"), name=name))
        purse = Book(seat, Entry.LESS_ABOARD), Book(seat, Entry.MORE_ABOARD)
        chest = Book(seat, Entry.LESS_BANKED), Book(seat, Entry.MORE_BANKED)
        return div(".wind-account")[
            span(".wind-owner")[owner(seat, names[seat])],
            stepper(f"aboard-{seat}", aboard, "wind-coin", ship.gold, purse),
            stepper(f"banked-{seat}", banked, "wind-chest", ship.banked, chest),
        ]

    rounds = div(".wind-account")[
        span(".wind-owner.wind-name")[pgettext("noun", "Round")],
        stepper(
            "round", pgettext("noun", "Round"), "wind-die-1", now.round, (Recount(-1), Recount(1))
        ),
    ]
    return Sheet(_("Gold and round"), [map(account, range(len(names))), bool(now.round) and rounds])
