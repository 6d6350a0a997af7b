"""Who is at the table."""

from collections.abc import Iterable, Sequence

from kraken_table.core.ids import PhoneId
from kraken_table.table.messages.lobby import MAX_NAME, Lobby, Presence
from kraken_table.table.messages.types import Place
from kraken_table_web.text.names import likeness


def names_on(lobby: Lobby, *phones: PhoneId) -> list[str]:
    """People only."""
    return [seat.name for seat in lobby.seats if seat.phone in phones and not seat.bot]


def dealer_of(lobby: Lobby) -> Presence:
    return next(phone for phone in lobby.phones if phone.is_dealer)


def missing(lobby: Lobby) -> list[Presence]:
    """A device that neither deals nor holds a person's seat holds nobody up."""
    away = (phone for phone in lobby.phones if not phone.in_reach)
    return [phone for phone in away if phone.is_dealer or names_on(lobby, phone.id)]


def made_unique(names: Sequence[str], others: Iterable[Place]) -> list[str]:
    """A name that another seat has gets a number, so that its owner still has a seat."""
    taken = {likeness(place.name) for place in others}
    free = []
    for name in names:
        candidate, number = name, 1
        while likeness(candidate) in taken:
            number += 1
            candidate = f"{name[: MAX_NAME - 3].rstrip()} {number}"
        taken.add(likeness(candidate))
        free.append(candidate)
    return free


def namesakes(lobby: Lobby) -> list[bool]:
    """By seat, whether its name repeats another, but for case or for made_unique's number."""
    alike = [likeness(seat.name) for seat in lobby.seats]

    def repeats(name: str) -> bool:
        stem, _space, number = name.rpartition(" ")
        return alike.count(name) > 1 or (number.isdecimal() and stem in alike)

    return [*map(repeats, alike)]
