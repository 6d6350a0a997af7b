"""All that a screen or a sheet can do at a table."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec, Protocol, TypeAlias

from kraken_table.core.ids import PhoneId
from kraken_table.table.consensus.motions import Motion
from kraken_table.table.member import Member
from kraken_table_web.play.session import Lobby
from kraken_table_web.ui.drawing import Handler, Sheet, Ui

from ..table.state import TableState

P = ParamSpec("P")
TableSheet: TypeAlias = Callable[[TableState, "Commands", Ui], Sheet]


class PairingCommands(Protocol):
    def invite(self) -> None: ...

    def call_the_crew(self) -> None: ...

    def let_back_in(self) -> None: ...

    def come_back(self) -> None: ...


class RoomCommands(Protocol):
    def show(self) -> None:
        """Open the table's room, or enter it, and show its link."""

    def lock(self, locked: bool) -> None: ...

    def decide(self, knock: bytes, let_in: bool) -> None: ...


class Commands(Lobby, Protocol):
    @property
    def room(self) -> RoomCommands: ...

    @property
    def pairing(self) -> PairingCommands: ...

    def open(self, sheet: TableSheet) -> None:
        """It is drawn from the latest state, for as long as it is open."""

    def request(self, change: Callable[[Member], object]) -> None:
        """Close the sheet and ask the table, which may have changed too much to be asked."""

    def add_a_phone(self) -> None:
        """By the room's link where this phone is in one, and otherwise by camera."""

    def dismiss(self, phone: PhoneId) -> None: ...

    def take_seats(self, names: list[str]) -> None: ...

    def change_names(self) -> None: ...

    def claim_seat(self) -> None: ...

    def just_watch(self) -> None: ...

    def put_problem_away(self) -> None: ...

    def show_motion(self, motion: Motion) -> None: ...

    def offer_help(self) -> None: ...

    def set_up(self, game: str) -> None: ...

    def to_game(self) -> None: ...

    def finish_alone(self) -> None: ...

    def ask_to_leave(self) -> None: ...

    def leave(self) -> None: ...


def requesting(
    do: Commands,
    change: Callable[Concatenate[Member, P], object],
    *args: P.args,
    **kwargs: P.kwargs,
) -> Handler:
    return lambda: do.request(lambda member: change(member, *args, **kwargs))
