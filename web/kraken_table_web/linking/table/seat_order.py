"""A crew sits as it sat last time, in whatever order its phones arrive."""

from collections.abc import Sequence

from kraken_table.table.member import Member
from kraken_table_web.storage.local import Storage
from kraken_table_web.text.names import likeness

_MOST_NAMES = 40


def as_remembered(names: Sequence[str], order: Sequence[str]) -> list[int]:
    """The seats in their new order. One whose name is not remembered stays where it is."""
    known = [seat for seat, name in enumerate(names) if name in order]
    in_order = iter(sorted(known, key=lambda seat: order.index(names[seat])))
    return [next(in_order) if seat in known else seat for seat in range(len(names))]


def remembering(names: Sequence[str], order: Sequence[str]) -> list[str]:
    """Whoever is away keeps their place."""
    places = [*order, *(name for name in names if name not in order)]
    for name in [it for it in places if it not in names][: max(0, len(places) - _MOST_NAMES)]:
        places.remove(name)
    present = iter(names)
    return [next(present) if name in names else name for name in places]


class SeatOrder:
    def __init__(self, storage: Storage, member: Member) -> None:
        self._storage, self._member = storage, member
        self._seated = {*self._names()}

    def follow(self) -> None:
        member, known = self._member, self._storage.known
        names, lobby = self._names(), member.lobby
        if {*names} - self._seated and member.is_dealer and lobby and not lobby.playing:
            member.arrange(as_remembered(names, known.order))
            names = self._names()
        self._seated = {*names}
        if (
            order := remembering([*dict.fromkeys(filter(None, names))], known.order)
        ) != known.order:
            known.order = order
            self._storage.keep_known()

    def _names(self) -> list[str]:
        """By seat, and empty for a bot."""
        lobby = self._member.lobby
        return ["" if it.bot else likeness(it.name) for it in lobby.seats] if lobby else []
