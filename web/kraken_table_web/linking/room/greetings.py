"""All that phones say through a relay before they have a link. None of it names a player."""

from collections.abc import Callable
from enum import StrEnum, auto

from kraken_table.core.codec import Tagged, dump, from_json, read_json
from kraken_table.core.errors import BadRecord
from kraken_table.core.ids import PhoneId

from .mail import Mail, Reader, Slot

_LONGEST = 1_000


class Why(StrEnum):
    LOCKED = auto()
    OUTDATED = auto()
    HOST_AWAY = auto()


class Greeting(Tagged, family=True):
    """A `key` is public, and made for one call or one knock. It also names that call or knock."""


class Call(Greeting):
    key: bytes
    phone: PhoneId  # only its word, for where to answer
    anybody: bool = False  # the dealer has not answered
    hosts: bool = False  # it will open the table itself, if nobody has


class Answer(Greeting):
    call: bytes
    key: bytes
    phone: PhoneId


class Refusal(Greeting):
    request: bytes  # a call's key, or a knock's pledge
    why: Why


class Ask(Greeting):
    pledge: bytes  # the hash of a key that is not shown yet
    count: int
    anybody: bool = False


class Offer(Greeting):
    pledge: bytes
    key: bytes  # the room's
    salt: bytes


class Knock(Greeting):
    key: bytes
    salt: bytes
    count: int


class Verdict(Greeting):
    knock: bytes
    sealed: bytes  # the room's secret, or nothing


def greet(mail: Mail, slot: Slot, greeting: Greeting) -> None:
    mail.send(slot, dump(greeting).encode())


def reader(heard: Callable[[Greeting], None]) -> Reader:
    def read(body: bytes) -> None:
        try:
            greeting = from_json(read_json(body.decode(errors="replace"), _LONGEST), Greeting)
        except BadRecord:
            return
        heard(greeting)

    return read


class Recent:
    """Whatever comes through several relays comes several times."""

    def __init__(self, most: int = 1024) -> None:
        self._most = most
        self._seen: dict[object, None] = {}

    def is_new(self, thing: object) -> bool:
        if thing in self._seen:
            return False
        self._seen[thing] = None
        if len(self._seen) > self._most:
            del self._seen[next(iter(self._seen))]
        return True
