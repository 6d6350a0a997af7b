"""Bots in the lobby. They run on the host's phone, which alone adds and removes them."""

from functools import partial

from htpy import Node, div, p

from kraken_table.table.member import Member
from kraken_table.table.messages.lobby import MAX_SEATS, has_level
from kraken_table.table.messages.types import Place
from kraken_table_web.text.bots import LEVELS, bot_label, free_name, is_bot_name, level_too_new
from kraken_table_web.text.language import _, named, ngettext, say
from kraken_table_web.ui.drawing import Sheet, Ui, art
from kraken_table_web.ui.widgets import caution

from ..table import roster
from ..table.state import TableState
from .commands import Commands, requesting
from .moving_up import move_up


def add(state: TableState, do: Commands, ui: Ui) -> Node:
    names = [place.name for place in state.lobby.seats]
    full = len(names) >= MAX_SEATS
    why_not = (
        ngettext(
            "A table has {count} seat at most.", "A table has {count} seats at most.", MAX_SEATS
        ).format(count=MAX_SEATS)
        if full
        else None
    )

    def adding(level: str) -> Node:
        ask = requesting(do, Member.add_bot, free_name(names), level)
        refusal = why_not if has_level(state.lobby.protocol, level) else level_too_new()
        return ui.button(f"add-{level}", [art("plus"), bot_label(level)], ask, "wide", refusal)

    return div(".add-bots", role="group", aria_label=_("Add a bot"))[map(adding, LEVELS)]


def _stands_in(state: TableState, place: Place) -> bool:
    """For a player of this phone, who handed the seat over in the last game."""
    ours = place.phone == state.me and not state.playing
    return ours and bool(place.bot) and not is_bot_name(place.name)


def way_back(state: TableState) -> Node:
    told = _("A bot still has a player’s seat. To sit down again, tap its face.")
    return any(_stands_in(state, place) for place in state.lobby.seats) and caution(told)


def about(place: Place, state: TableState, do: Commands, ui: Ui) -> Sheet:
    def remove(member: Member) -> None:
        if member.lobby and place in member.lobby.seats:
            member.remove_bot(member.lobby.seats.index(place))

    seats = state.lobby.seats
    sit_down = partial(do.take_seats, [*roster.names_on(state.lobby, state.me), place.name])
    told = _("It runs on the host’s phone, and knows only what its seat is told.")
    name, buttons = named(place.name), []
    if state.is_dealer:
        away = requesting(do, remove)
        buttons.append(ui.button("dismiss", _("Remove from the table"), away, "danger"))
    if _stands_in(state, place):
        buttons.append(ui.button("sit-down", say(_("I am {name}"), name=name), sit_down, "brass"))
    up = place in seats and move_up(state, do, ui, seats.index(place))
    return Sheet(name, [p[bot_label(place.bot or "")], p(".fine")[told], up], buttons)
