"""The phones at the table, from a game's menu."""

from functools import partial
from typing import TYPE_CHECKING

from htpy import Node, div, h3, li, p, span, ul

from kraken_table.table.protocol.lobby import Presence
from kraken_table_web.language import _
from kraken_table_web.ui import Sheet, Ui, art

from . import motions, remedies, roster, seating
from .frame import caution, choice

if TYPE_CHECKING:
    from .gathering import Gathering


def sheet(gathering: "Gathering", ui: Ui) -> Sheet:
    member, app = gathering.member, gathering.app
    if member.lobby is None or gathering.connection.gone:
        return Sheet(_("Phones"), p[_("This phone is no longer at the table.")])
    lobby = member.lobby
    invite = _("Add a phone"), _("A newcomer, or one that has lost its link.")
    move = _("Move a seat"), _("To another phone, or to a bot.")
    which = partial(app.open, partial(seating.which, gathering))
    changes = member.game.changes if member.game else ()
    body = [
        ul(".berths.phones")[(_phone(gathering, ui, phone) for phone in lobby.phones)],
        caution(roster.frailty(gathering)),
        div(".rows")[
            choice(ui, "invite", "plus", invite, gathering.doorway.invite),
            gathering.playing
            and [
                choice(ui, "move", "crew", move, which),
                remedies.finish_alone(gathering, ui)
                if member.is_dealer
                else remedies.take_over(gathering, ui),
            ],
        ],
        bool(changes)
        and [
            h3[_("In this game")],
            ul(".log")[(li[motions.moved(lobby, change)] for change in changes)],
        ],
    ]
    return Sheet(_("Phones"), body)


def _phone(gathering: "Gathering", ui: Ui, phone: Presence) -> Node:
    lobby, member = gathering.lobby, gathering.member
    names = roster.people(lobby, phone.id)
    dismiss = partial(gathering.dismiss, phone.id)
    spare = member.is_dealer and not names and phone.id != member.id
    return li(class_={"mine": phone.id == member.id})[
        div(".berth")[
            span(".berth-mark")[art("cards" if phone.is_dealer else "phone" if names else "eye")],
            span(".row-text")[
                span(".berth-name.one-line")[names or _("No seat")],
                span(".fine.one-line")[roster.phone_label(lobby, phone)],
            ],
            roster.health_mark(member, phone),
        ],
        spare
        and ui.icon_button(
            f"dismiss-{lobby.phones.index(phone)}", "close", _("Remove from the table"), dismiss
        ),
    ]
