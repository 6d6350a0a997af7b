"""The table at one moment, as far as the screens round a game may know it."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

from kraken_table.core.ids import PhoneId
from kraken_table.table.consensus.motions import Motion
from kraken_table.table.events import Cause
from kraken_table.table.messages.lobby import Lobby
from kraken_table_web.storage.formats import KnownPhone

from ..net.setbacks import SetbackKind
from ..room.room import RoomState


class Problem(Enum):
    """Why the table would not do what this phone asked in the lobby."""

    BAD_OPTIONS = auto()
    OPTION_TOO_NEW = auto()
    BAD_NAME = auto()
    BOT_HAS_NAME = auto()
    TOO_FEW_SEATS = auto()


@dataclass(frozen=True, slots=True)
class TableState:
    me: PhoneId
    is_dealer: bool
    lobby: Lobby
    playing: str | None  # the name of the game that is under way
    direct: frozenset[PhoneId]  # the phones that this one has a link to, and needs no relay for
    motions: tuple[Motion, ...]
    wants_a_seat: bool
    unsaved: bool  # a reload just now would lose this phone its place
    problem: Problem | Cause | None  # stays in the lobby until it is put away
    crew_away: tuple[KnownPhone, ...]  # known phones that one code could bring
    names_given: Mapping[PhoneId, tuple[str, ...]]  # each phone's own word on who plays there
    room: RoomState | None
    may_open_a_room: bool
    has_camera: bool  # as far as the page's address goes
    swap_offered: str | None = None  # the name of a trip whose results another phone would swap

    @property
    def is_online(self) -> bool:
        return self.room is not None and self.room.online

    @property
    def relay_trouble(self) -> SetbackKind | None:
        return self.room.trouble if self.room else None

    @property
    def open_motions(self) -> list[Motion]:
        """Those that the phones in reach can carry. Others come up again if more phones return."""
        near = {it.id for it in self.lobby.phones if it.in_reach and it.votes}
        return [it for it in self.motions if len({*it.ayes} | (near - {*it.noes})) >= it.needed]
