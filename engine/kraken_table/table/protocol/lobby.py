"""Who is at the table, and what they have in common."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from unicodedata import category

from kraken_table.games import GAMES

from ..events import Reason, Rejected
from ..wire.identity import Keys
from ..wire.mesh import Health
from .messages import Place, Versions

MAX_PHONES = 12
MAX_SEATS = 11
MAX_NAME = 40

OUR_VERSIONS = Versions((1,), {name: rules.version for name, rules in GAMES.items()})


@dataclass(frozen=True, slots=True)
class Presence:
    id: str
    is_dealer: bool
    health: Health  # as this phone hears it


@dataclass(frozen=True, slots=True)
class Lobby:
    phones: tuple[Presence, ...]
    seats: tuple[Place, ...]
    games: tuple[str, ...]  # those that every phone has
    dealing: bool


def in_common(everyone: Collection[Versions]) -> Versions:
    protocols = set.intersection(*(set(each.protocols) for each in everyone))
    newest = {game: min(each.rules.get(game, 0) for each in everyone) for game in GAMES}
    return Versions(tuple(sorted(protocols)), {game: n for game, n in newest.items() if n > 0})


def is_name(name: str) -> bool:
    """Control characters and half characters are out; so is a name of spaces."""
    plain = all(category(letter) not in ("Cc", "Cs") for letter in name)
    return plain and len(name) <= MAX_NAME and bool(name.strip())


def check_seating(phones: Sequence[Keys], seats: Sequence[Place]) -> None:
    ids = {keys.id for keys in phones}
    if len(phones) > MAX_PHONES or len(seats) > MAX_SEATS:
        raise Rejected(Reason.TABLE_FULL)
    if len(ids) < len(phones) or any(place.phone not in ids for place in seats):
        raise Rejected(Reason.MALFORMED)
    if not all(is_name(place.name) for place in seats):
        raise Rejected(Reason.BAD_NAME)
    if len({place.name.strip().casefold() for place in seats}) < len(seats):
        raise Rejected(Reason.NAME_TAKEN)


def reseated(seats: Sequence[Place], phone: str, names: Sequence[str]) -> tuple[Place, ...]:
    """A name that stays keeps its place, and a new one takes the place of one that goes."""
    wanted = [Place(name, phone) for name in names]
    staying = [place for place in seats if place.phone != phone or place in wanted]
    for place in staying:
        if place.phone == phone:
            wanted.remove(place)
    new = iter(wanted)
    kept = [place if place in staying else next(new, None) for place in seats]
    return (*filter(None, kept), *new)
