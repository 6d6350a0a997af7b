"""One step in the seating order, from a seat's own sheet."""

from htpy import Node

from kraken_table.core.rules import Seat
from kraken_table.table.member import Member
from kraken_table_web.text.language import _, named, say
from kraken_table_web.ui.drawing import Ui
from kraken_table_web.ui.widgets import row

from ..table.state import TableState
from .commands import Commands, requesting


def move_up(state: TableState, do: Commands, ui: Ui, seat: Seat) -> Node:
    if not (state.is_dealer and seat):
        return None
    order = [*range(len(state.lobby.seats))]
    order.insert(seat - 1, order.pop(seat))
    label = say(_("Change places with {name}"), name=named(state.lobby.seats[seat - 1].name))
    return row(ui, f"up-{seat}", "up", label, requesting(do, Member.arrange, order))
