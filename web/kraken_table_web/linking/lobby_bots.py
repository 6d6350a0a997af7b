"""Bots in the lobby. They run on the host's phone, which alone adds and removes them."""

from functools import partial
from typing import TYPE_CHECKING

from htpy import Node, button, div, li, p, span

from kraken_table.core.rules import Seat
from kraken_table.table.protocol.lobby import MAX_SEATS
from kraken_table_web.bot_crew import LEVELS, bot_label, free_name
from kraken_table_web.language import _
from kraken_table_web.ui import Sheet, Ui, art

if TYPE_CHECKING:
    from .gathering import Gathering


def add(ui: Ui, gathering: "Gathering") -> Node:
    def seat(level: str) -> None:
        gathering.member.add_bot(free_name(gathering.players), level)

    full = len(gathering.players) >= MAX_SEATS
    why_not = _("A table has {count} seats at most.").format(count=MAX_SEATS) if full else None
    return div(".add-bots", role="group", aria_label=_("Add a bot"))[
        (
            ui.button(
                f"add-{level}",
                [art("plus"), bot_label(level)],
                partial(gathering.motions.propose, partial(seat, level)),
                "wide",
                why_not,
            )
            for level in LEVELS
        )
    ]


def berth(ui: Ui, gathering: "Gathering", seat: Seat, up: Node) -> Node:
    member, place = gathering.member, gathering.lobby.seats[seat]
    label = bot_label(place.bot or "")

    def remove() -> None:
        if place in (seats := gathering.lobby.seats):
            member.remove_bot(seats.index(place))

    def about(ui: Ui) -> Sheet:
        told = _("It runs on the host’s phone, and knows only what its seat is told.")
        away = partial(gathering.motions.propose, remove)
        action = ui.button("dismiss", _("Remove from the table"), away, "danger")
        return Sheet(place.name, [p[label], p(".fine")[told]], member.is_dealer and action)

    return li[
        button(".berth", ui.tap(f"seat-{seat}", partial(gathering.app.open, about)))[
            span(".berth-mark")[seat + 1],
            span(".row-text")[span(".berth-name.one-line", dir="auto")[place.name]],
            span(".health.here")[art("bot"), label],
        ],
        up,
    ]
