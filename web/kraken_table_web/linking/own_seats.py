"""The seats that this phone asks for between games."""

from kraken_table.table.member import Member

from . import roster


class OwnSeats:
    def __init__(self, member: Member) -> None:
        self._member = member
        self.wants_one = False  # it came in mid-game, or its seat was moved away
        self.names: list[str] = []
        self._asked: list[str] = []  # as last sent to the dealer

    @property
    def is_waiting(self) -> bool:
        game = self._member.game
        return self.wants_one and game is not None and self._member.id not in game.holders

    def ask(self, names: list[str]) -> None:
        self.names = self._asked = names
        self._member.take_seats(names)

    def ask_for_free_names(self) -> None:
        if lobby := self._member.lobby:
            free = roster.made_unique(self.names, lobby, self._member.id)
            if free != self._asked:
                self._asked = free
                self._member.take_seats(free)

    def wait_for_the_next_game(self) -> None:
        self._asked, self.wants_one = [], bool(self.names)

    def tick(self) -> None:
        lobby = self._member.lobby
        if lobby is None or self._asked == self.names or lobby.dealing:
            return
        if not lobby.playing:
            # A phone that joins afresh finds its old self in its seat, until the host removes that.
            self.ask_for_free_names()
        elif seated := roster.names_on(lobby, self._member.id):
            self.names = self._asked = seated
