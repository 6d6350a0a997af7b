"""A table's online room, as the lobby and a game mention it."""

from functools import partial

from htpy import Node, p

from kraken_table_web.text.language import _, prose
from kraken_table_web.ui.drawing import Sheet, Ui

from ...net.setbacks import explain
from ...room.room import RoomState
from ...table.state import TableState
from ..commands import Commands
from ..frame import choice
from .picture import picture


def spaced(code: str) -> str:
    half = len(code) // 2
    return f"{code[:half]} {code[half:]}"


def offer() -> tuple[str, str]:
    return _("Online"), _("One link for everybody, here or apart.")


def row(state: TableState, do: Commands, ui: Ui) -> Node:
    if room := state.room:
        text = _("Online room"), _standing(state, room)
    elif state.may_open_a_room:
        text = offer()
    else:
        return None
    return choice(ui, "online", "globe", text, do.room.show)


def _standing(state: TableState, room: RoomState) -> str:
    if not room.online:
        return _("This phone is not in it. Tap to go online too.")
    if room.trouble:
        return explain(room.trouble)[0]
    way_in = _("Locked.") if room.locked else _("Code {code}.").format(code=spaced(room.code))
    if state.is_dealer or not state.lobby.hears_dealer:
        return way_in
    is_direct = state.lobby.dealer in state.direct
    how = _("This phone is direct.") if is_direct else _("This phone is relayed.")
    return prose(way_in, how)


def knock_sheet(knock: bytes, state: TableState, do: Commands, ui: Ui) -> Sheet:
    """Of one knock, so that no other can take its place under a finger."""
    title = _("A phone is knocking")
    if not (shown := state.room and state.room.knocks.get(knock)):
        return Sheet(title, p[_("It has gone, or somebody else has answered.")])
    told = _("Let it in only if a friend’s phone shows this very picture.")
    buttons = [
        ui.button("keep-out", _("Keep it out"), partial(do.room.decide, knock, False)),
        ui.button("let-in", _("Let it in"), partial(do.room.decide, knock, True), "brass"),
    ]
    return Sheet(title, [p(".lead")[told], picture(shown)], buttons)
