"""A phone on its way into a room: it knocks with the short code, or calls with the secret."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from math import inf

from kraken_table.core.ids import PhoneId
from kraken_table.table.room_link import SECRET_BYTES
from kraken_table_web.ports.links import Clock

from ..net.attempts import Attempt
from ..net.links import Links
from ..net.setbacks import SetbackKind
from . import short_code
from .door import door_of, read_verdict
from .greetings import (
    Answer,
    Ask,
    Call,
    Greeting,
    Knock,
    Offer,
    Refusal,
    Verdict,
    Why,
    greet,
    reader,
)
from .mail import Mail
from .relay_links import RelayLinks, inbox
from .short_code import Picture

NOBODY_SECONDS = 6  # three tries, even by satellite
WELCOME_SECONDS = 12
CLAIM_SECONDS = 1.5  # for hearing of another phone that wants to host at the same moment
KNOCKING_SECONDS = 180

_RETRY_SECONDS, _LONGEST_PAUSE_SECONDS = 1.5, 8
_KNOCK_PAUSE_SECONDS = 3
_REFUSALS = {
    Why.LOCKED: SetbackKind.ROOM_LOCKED,
    Why.OUTDATED: SetbackKind.OLD_ROOM,
    Why.HOST_AWAY: SetbackKind.HOST_AWAY,
}
_RELAY_TROUBLES = {
    "offline": SetbackKind.NO_INTERNET,
    "portal": SetbackKind.CAPTIVE_PORTAL,
    "down": SetbackKind.RELAYS_DOWN,
}


def relay_trouble(mail: Mail) -> SetbackKind | None:
    return _RELAY_TROUBLES.get(mail.status)


@dataclass(frozen=True, slots=True)
class Means:
    me: PhoneId
    mail: Mail
    links: Links
    relayed: RelayLinks
    clock: Clock
    changed: Callable[[], None]


class Approach(ABC):
    """It goes on trying, whatever its `cause`: a room may be unlocked, and a host may wake."""

    def __init__(self, means: Means) -> None:
        self._means, self._mail, self._clock = means, means.mail, means.clock
        self._connections = 0
        self._refusal: SetbackKind | None = None
        self.retry()

    @property
    def cause(self) -> SetbackKind | None:
        return relay_trouble(self._mail) or self._refusal or self._delay()

    def retry(self) -> None:
        self._attempt = Attempt(_RETRY_SECONDS, _LONGEST_PAUSE_SECONDS)
        self._tries, self._since, self._refusal = 0, inf, None

    def tend(self) -> None:
        if self._mail.status != "up":
            self.retry()
            return
        now = self._clock.now()
        if self._mail.connections != self._connections:
            self._connections = self._mail.connections
            self._attempt.rest(now)  # the room may be on this relay alone
        if self._is_trying() and self._attempt.is_due(now):
            self._since = min(self._since, now)
            self._tries += 1
            if self._tries > 1:
                self._mail.doubt()
            self._try(anybody=now >= self._since + _RETRY_SECONDS)

    def end(self) -> None:
        self._mail.expect(Approach, {})

    @abstractmethod
    def _is_trying(self) -> bool: ...

    @abstractmethod
    def _try(self, *, anybody: bool) -> None: ...

    @abstractmethod
    def _delay(self) -> SetbackKind | None: ...

    def _waited(self, seconds: float) -> bool:
        return self._clock.now() >= self._since + seconds

    def _refused(self, why: Why) -> None:
        self._refusal = _REFUSALS[why]
        self._means.changed()


class Calling(Approach):
    def __init__(self, means: Means, secret: bytes, *, may_host: bool) -> None:
        """It `may_host` at a laptop's link, which is printed before there is any table."""
        super().__init__(means)
        self.secret, self._door, self._may_host = secret, door_of(secret), may_host
        self._claimed_at = inf
        self._rival_at = -inf
        self._linked_at = inf
        readers = {inbox(means.me, self._door.key): reader(self._heard)}
        if may_host:
            readers[self._door] = reader(self._overheard)
        self._mail.expect(Approach, readers)

    @property
    def is_empty(self) -> bool:
        """Nobody hosts, or is about to."""
        now = self._clock.now()
        claimed = self.has_claimed or now < self._rival_at + NOBODY_SECONDS
        is_quiet = self._is_trying() and self._waited(2 * _RETRY_SECONDS)
        return self._may_host and is_quiet and not (claimed or self.cause)

    @property
    def has_claimed(self) -> bool:
        return self._claimed_at < inf

    @property
    def may_open_it(self) -> bool:
        return self._clock.now() >= self._claimed_at + CLAIM_SECONDS

    def claim(self) -> None:
        if self.is_empty:
            self._claimed_at = self._clock.now()
            self._try(anybody=True)

    def _is_trying(self) -> bool:
        """A host that has answered may be busy with others, and a new call would start afresh."""
        links, since = self._means.links, self._clock.now() - NOBODY_SECONDS
        return not any(links.heard_at(link) > since for link in links.open_links)

    def _try(self, *, anybody: bool) -> None:
        self._means.relayed.call(self._door, anybody=anybody, hosts=self.has_claimed)

    def _delay(self) -> SetbackKind | None:
        if not self._is_trying():
            late = self._clock.now() >= self._linked_at + WELCOME_SECONDS
            return SetbackKind.HOST_AWAY if late else None
        return (
            SetbackKind.EMPTY_ROOM if self._waited(NOBODY_SECONDS) and not self._may_host else None
        )

    def _heard(self, greeting: Greeting) -> None:
        relayed = self._means.relayed
        match greeting:
            case Answer(call) if relayed.is_ours(call):
                self.retry()
                self._claimed_at, self._linked_at = inf, self._clock.now()
                for link in self._means.links.open_links:
                    self._means.links.hang_up(link)
                relayed.answered(greeting, self._door.key)
                self._means.changed()
            case Refusal(call, why) if relayed.is_ours(call):
                self._claimed_at = inf
                self._refused(why)

    def _overheard(self, call: Greeting) -> None:
        if not (isinstance(call, Call) and call.hosts and self._means.relayed.is_fresh(call)):
            return
        if self.has_claimed and self._means.me < call.phone:
            return
        self._claimed_at, self._rival_at = inf, self._clock.now()
        self._attempt.rest(self._rival_at + CLAIM_SECONDS + 0.5)
        self._means.changed()


class Knocking(Approach):
    def __init__(self, means: Means, code: str, let_in: Callable[[bytes], None]) -> None:
        self._slot, self._let_in = short_code.slot_for(code), let_in
        self._count = 0
        self._start_afresh(means.mail)
        super().__init__(means)
        self._mail.expect(Approach, {self._slot: reader(self._heard)})

    @property
    def picture(self) -> Picture | None:
        if (offer := self._offer) is None:
            return None
        return short_code.picture_of(self._keys.public, offer.key, offer.salt)

    def retry(self) -> None:
        if self._declined:
            self._start_afresh(self._mail)
        super().retry()

    def _start_afresh(self, mail: Mail) -> None:
        self._keys = mail.crypto.box_keys()
        self._pledge = short_code.pledge_of(self._keys.public)
        self._offer: Offer | None = None  # only ever the first, as our key is out after it
        self._declined = False

    def _is_trying(self) -> bool:
        return not (self._declined or self._waited(KNOCKING_SECONDS))

    def _try(self, *, anybody: bool) -> None:
        self._count += 1
        if self._offer:
            self._attempt.rest(self._clock.now() + _KNOCK_PAUSE_SECONDS)
            greet(self._mail, self._slot, Knock(self._keys.public, self._offer.salt, self._count))
        else:
            greet(self._mail, self._slot, Ask(self._pledge, self._count, anybody))

    def _delay(self) -> SetbackKind | None:
        if self._declined or (self._offer and self._waited(KNOCKING_SECONDS)):
            return SetbackKind.NOT_LET_IN
        return SetbackKind.WRONG_CODE if not self._offer and self._waited(NOBODY_SECONDS) else None

    def _heard(self, greeting: Greeting) -> None:
        match greeting:
            case Offer(pledge) if pledge == self._pledge and not self._offer:
                self._offer, self._refusal = greeting, None
                self._try(anybody=True)
                self._means.changed()
            case Refusal(pledge, why) if pledge == self._pledge:
                self._start_afresh(self._mail)
                self._refused(why)
            case Verdict(knock) if knock == self._keys.public and (offer := self._offer):
                self._judged(
                    read_verdict(self._mail.crypto, greeting, offer.key, self._keys.secret)
                )

    def _judged(self, secret: bytes | None) -> None:
        if secret and len(secret) == SECRET_BYTES:
            self._let_in(secret)
        elif secret == b"":
            self._declined = True
            self._means.changed()
