"""Who is at the table, and what they have in common."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from unicodedata import category

from kraken_table.core.ids import PhoneId
from kraken_table.games import GAMES, RULES_VERSIONS

from ..events import Reason, Rejected
from ..names import likeness
from ..wire.identity import Keys
from ..wire.mesh import Health
from ..wire.topology import MAX_KNOWN
from .types import Charter, Place, Versions

MAX_PHONES = 12
SPARE_PHONES = 4  # more may join during a game, to stand in for those that have died
MAX_SEATS = max(rules.seats[-1] for rules in GAMES.values())
MAX_NAME = 40

OUR_VERSIONS = Versions((1, 2), RULES_VERSIONS)
_LEVELS_SINCE = {"medium": 2}  # a phone of an older protocol refuses such a bot


@dataclass(frozen=True, slots=True)
class Presence:
    id: PhoneId
    is_dealer: bool
    health: Health  # as this phone hears it
    votes: bool = False
    left: bool = False  # on purpose, and for good
    branched: bool = False  # it dealt, and has gone on alone with every seat

    @property
    def in_reach(self) -> bool:
        return self.health is not Health.LOST and not self.left

    @property
    def is_linked(self) -> bool:
        return self.health is Health.GOOD and not self.left


@dataclass(frozen=True, slots=True)
class Lobby:
    phones: tuple[Presence, ...]
    seats: tuple[Place, ...]
    games: tuple[str, ...]  # those that every phone has
    dealing: bool
    dealer: PhoneId
    playing: bool
    taking_over: bool  # the dealer has been agreed, and has yet to open the log
    protocol: int  # of the game being played, or else the newest that every phone has

    @property
    def alone(self) -> bool:
        """The dealer confirms by itself, and nobody can take over without it."""
        return len(self._voters) <= 2

    @property
    def quorate(self) -> bool:
        """Enough phones are in reach to confirm a move, or to agree on another dealer."""
        near = {it.id for it in self.phones if it.in_reach}
        return carries(self._voters, near, self.dealer)

    @property
    def hears_dealer(self) -> bool:
        return any(phone.is_dealer and phone.is_linked for phone in self.phones)

    def others(self, me: PhoneId) -> list[Presence]:
        """Those that have not left."""
        return [phone for phone in self.phones if phone.id != me and not phone.left]

    @property
    def _voters(self) -> list[PhoneId]:
        return [phone.id for phone in self.phones if phone.votes]


def majority(voters: Collection[object]) -> int:
    return len(voters) // 2 + 1


def carries(
    voters: Collection[PhoneId], phones: Collection[PhoneId], dealer: PhoneId | None = None
) -> bool:
    """A majority does. So does a dealer that is one of two, which any majority must include."""
    ayes = {phone for phone in voters if phone in phones}
    return len(ayes) >= majority(voters) or (len(voters) == 2 and dealer in ayes)


def voters_among(
    seats: Iterable[Place], dealer: PhoneId, left: Collection[PhoneId] = ()
) -> tuple[PhoneId, ...]:
    seated = {place.phone for place in seats if not place.bot and place.phone not in left}
    return tuple(sorted(seated | {dealer}))


def in_common(everyone: Collection[Versions]) -> Versions:
    protocols = set.intersection(*(set(each.protocols) for each in everyone))
    newest = {game: min(each.rules.get(game, 0) for each in everyone) for game in GAMES}
    return Versions(tuple(sorted(protocols)), {game: n for game, n in newest.items() if n > 0})


def has_versions(versions: Versions, charter: Charter) -> bool:
    newest = versions.rules.get(charter.game, 0)
    return charter.protocol in versions.protocols and 1 <= charter.rules <= newest


def has_level(protocol: int, level: str) -> bool:
    return protocol >= _LEVELS_SINCE.get(level, 1)


def check_level(protocol: int, level: str, error: type[Exception]) -> None:
    if not has_level(protocol, level):
        raise error(f"a phone at this table has an app too old for {level} bots")


def is_name(name: str) -> bool:
    """Control characters and half characters are out; so is a name of spaces."""
    plain = all(category(letter) not in ("Cc", "Cs") for letter in name)
    return plain and len(name) <= MAX_NAME and bool(name.strip())


def check_seating(phones: Sequence[Keys], seats: Sequence[Place]) -> None:
    ids = {keys.id for keys in phones}
    if len(phones) > MAX_KNOWN or len(seats) > MAX_SEATS:
        raise Rejected(Reason.TABLE_FULL)
    if len(ids) < len(phones) or any(place.phone not in ids for place in seats):
        raise Rejected(Reason.MALFORMED)
    if not all(is_name(place.name) for place in seats):
        raise Rejected(Reason.BAD_NAME)
    if len({place.name.strip().casefold() for place in seats}) < len(seats):
        raise Rejected(Reason.NAME_TAKEN)


def check_new_names(before: Sequence[Place], seats: Sequence[Place]) -> None:
    """Stricter than check_seating, which must pass whatever an older dealer has let in."""
    uses = Counter(likeness(place.name) for place in seats)
    for look in (likeness(place.name) for place in seats if place not in before):
        if not look:
            raise Rejected(Reason.BAD_NAME)
        if uses[look] > 1:
            raise Rejected(Reason.NAME_TAKEN)


def reseated(seats: Sequence[Place], phone: PhoneId, names: Sequence[str]) -> tuple[Place, ...]:
    """A name that stays keeps its place, and a new one takes the place of one that goes.

    A bot gives way to the person whose name it has, as it was only standing in.
    """
    wanted = [Place(name, phone) for name in names]
    back = {likeness(place.name): place for place in wanted if place not in seats}
    seats = [back.get(likeness(place.name), place) if place.bot else place for place in seats]
    staying = [place for place in seats if place.phone != phone or place.bot or place in wanted]
    for place in staying:
        if place in wanted:
            wanted.remove(place)
    new = iter(wanted)
    kept = [place if place in staying else next(new, None) for place in seats]
    return (*filter(None, kept), *new)
