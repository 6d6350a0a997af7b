"""The phones at the table, from a game's menu."""

from collections.abc import Sequence
from functools import partial

from htpy import Node, div, h3, li, span, ul

from kraken_table.table.events import SeatMoved
from kraken_table.table.messages.lobby import Presence
from kraken_table.table.messages.types import Place
from kraken_table_web.text.language import _
from kraken_table_web.ui.drawing import Sheet, Ui, art
from kraken_table_web.ui.widgets import caution

from ..table.state import TableState
from . import help_sheets, move_seat, votes, words
from .commands import Commands
from .frame import choice, health_mark
from .room import rows as room_rows


def sheet(
    changes: Sequence[tuple[SeatMoved, Sequence[Place]]], state: TableState, do: Commands, ui: Ui
) -> Sheet:
    lobby = state.lobby
    invite = _("Add a phone"), _("A newcomer, or one that has lost its link.")
    move = _("Move a seat"), _("To another phone, or to a bot.")
    which = partial(do.open, move_seat.which)
    moves = [li[votes.moved(*change)] for change in changes]
    go_on_here = help_sheets.finish_alone if state.is_dealer else help_sheets.take_over
    body = [
        ul(".berths.phones")[(_phone(state, do, ui, phone) for phone in lobby.phones)],
        caution(words.frailty(state)),
        div(".rows")[
            choice(ui, "invite", "plus", invite, do.add_a_phone),
            room_rows.row(state, do, ui),
            state.playing and [choice(ui, "move", "crew", move, which), go_on_here(state, do, ui)],
        ],
        bool(moves) and [h3[_("In this game")], ul(".log")[moves]],
    ]
    return Sheet(_("Phones"), body)


def _phone(state: TableState, do: Commands, ui: Ui, phone: Presence) -> Node:
    lobby, number = state.lobby, state.lobby.phones.index(phone)
    names = words.people(lobby, phone.id)
    dismiss = partial(do.dismiss, phone.id)
    spare = state.is_dealer and not names and phone.id != state.me
    return li(class_={"mine": phone.id == state.me})[
        div(".berth")[
            span(".berth-mark")[art("cards" if phone.is_dealer else "phone" if names else "eye")],
            span(".row-text")[
                span(".berth-name.one-line")[names or _("No seat")],
                span(".fine.one-line")[words.phone_label(lobby, phone)],
            ],
            health_mark(state, phone),
        ],
        spare and ui.icon_button(f"dismiss-{number}", "close", _("Remove from the table"), dismiss),
    ]
