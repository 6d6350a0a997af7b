"""What phones tell each other so as to stage a game alike: the faces, and which is a big screen.

Each phone keeps the later of two wishes for a face, and every screen that it has heard of. Guests
tell the dealer and the dealer tells everybody, until nobody knows more than the others.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from kraken_table.core.errors import BadRecord
from kraken_table.core.ids import PhoneId
from kraken_table.table.member import Member
from kraken_table.table.messages.lobby import MAX_PHONES, MAX_SEATS, is_name
from kraken_table_web.storage.faces import Faces, Wish

from ..net.whispers import Whisperable
from . import roster
from .own_seats import OwnSeats


@dataclass(frozen=True, slots=True)
class Told(Whisperable):
    word = b"looks"
    faces: Mapping[str, Wish] = field(default_factory=dict)
    screens: tuple[PhoneId, ...] = ()

    def check(self) -> None:
        if len(self.faces) > MAX_SEATS or len(self.screens) > MAX_PHONES:
            raise BadRecord("it tells of more than a table has")
        if not all(map(is_name, self.faces)):
            raise BadRecord("it gives a face to something that is no name")


class Looks:
    def __init__(self, faces: Faces, member: Member, own: OwnSeats) -> None:
        self._faces, self._member, self._own = faces, member, own
        self._screens: set[PhoneId] = set()
        self._told: dict[PhoneId, Told] = {}  # the last word between this phone and each other

    @property
    def big_screens(self) -> list[PhoneId]:
        """In the lobby's order. One that has been given a seat is a phone again."""
        if (lobby := self._member.lobby) is None:
            return []
        screens = self._screens | ({self._member.id} if self._own.shows_the_board else set())
        near = (it.id for it in lobby.phones if it.in_reach and it.id in screens)
        return [phone for phone in near if not roster.names_on(lobby, phone)]

    def heard(self, phone: PhoneId, data: bytes) -> bool:
        """Returns whether the screen may have changed."""
        if (told := Told.from_whisper(data)) is None:
            return False
        self._told[phone], before = told, self.big_screens
        self._screens.update(told.screens)
        return self._faces.adopt(told.faces) or self.big_screens != before

    def restarted(self, phone: PhoneId) -> None:
        self._told.pop(phone, None)

    def tend(self) -> None:
        member = self._member
        own = Told(self._faces.wishes(self._names), tuple(self.big_screens))
        for phone in member.lobby.others(member.id) if member.lobby else ():
            if not phone.in_reach:
                self._told.pop(phone.id, None)
            elif (member.is_dealer or phone.is_dealer) and self._is_news(own, phone.id):
                self._told[phone.id] = own
                member.whisper(phone.id, own.as_whisper())

    def _is_news(self, own: Told, phone: PhoneId) -> bool:
        told = self._told.get(phone, Told())
        later = (wish > told.faces.get(name, (0, 0)) for name, wish in own.faces.items())
        return any(later) or not {*own.screens} <= {*told.screens}

    @property
    def _names(self) -> list[str]:
        member = self._member
        if member.game:
            return [*member.game.names]
        return [seat.name for seat in member.lobby.seats] if member.lobby else []
