"""The seats that this phone asks for between games."""

from kraken_table.table.member import Member
from kraken_table.table.messages.lobby import MAX_SEATS, is_name
from kraken_table.table.messages.types import Place
from kraken_table_web.storage.local import Storage
from kraken_table_web.text.names import likeness, tidy

from . import roster

_KEY = "a-phone-each"


def remembered(storage: Storage) -> list[str] | None:
    """None until this phone has been asked."""
    kept = storage.crew.choices.get(_KEY, {}).get("names")
    if isinstance(kept, list | tuple) and all(isinstance(name, str) for name in kept):
        return [name for name in map(tidy, kept) if is_name(name)][:MAX_SEATS]
    return None


def remember(storage: Storage, crew: list[str]) -> None:
    storage.crew.choices[_KEY] = {"names": crew}
    storage.keep_crew()


class OwnSeats:
    def __init__(self, storage: Storage, member: Member) -> None:
        self._storage, self._member = storage, member
        self.wants_one = False  # it came in mid-game, or its seat was moved away
        self.names: list[str] = []
        self._asked: list[str] = []  # as last sent to the dealer
        self._bots_keep_names = False  # as they do with a dealer of the first version

    @property
    def is_waiting(self) -> bool:
        game = self._member.game
        return self.wants_one and game is not None and self._member.id not in game.holders

    @property
    def given(self) -> list[str]:
        """The names that were typed on this phone, whether or not they have seats."""
        return remembered(self._storage) or []

    @property
    def shows_the_board(self) -> bool:
        return remembered(self._storage) == []

    def unseated(self) -> list[str]:
        seated = {*map(likeness, self._member.game.names if self._member.game else ())}
        return [name for name in self.given if likeness(name) not in seated]

    def correct(self, former: str, name: str) -> None:
        if former in self.given:
            remember(self._storage, [name if it == former else it for it in self.given])

    def ask(self, names: list[str]) -> None:
        self.names = self._asked = names
        self._bots_keep_names = False
        self._member.take_seats(names)

    def name_refused(self) -> bool:
        """Ask again with a number. Returns whether a bot has the name, which no list shows."""
        if not self._ask_for_free_names():
            self._bots_keep_names = True
            self._ask_for_free_names()
        bots = {likeness(place.name) for place in self._seats if place.bot}
        return not bots.isdisjoint(map(likeness, self.names))

    def wait_for_the_next_game(self) -> None:
        self._asked, self.wants_one = [], bool(self.names)

    def tick(self) -> None:
        lobby = self._member.lobby
        if lobby is None or self._asked == self.names or lobby.dealing:
            return
        if not lobby.playing:
            # A phone that joins afresh finds its old self in its seat, until the host removes that.
            self._ask_for_free_names()
        elif seated := roster.names_on(lobby, self._member.id):
            self.names = self._asked = seated

    @property
    def _seats(self) -> tuple[Place, ...]:
        return self._member.lobby.seats if self._member.lobby else ()

    def _ask_for_free_names(self) -> bool:
        """Returns whether there was anything new to ask for."""
        me, bots = self._member.id, self._bots_keep_names
        others = (place for place in self._seats if (bots if place.bot else place.phone != me))
        asked, self._asked = self._asked, roster.made_unique(self.names, others)
        if asked != self._asked:
            self._member.take_seats(self._asked)
        return asked != self._asked
