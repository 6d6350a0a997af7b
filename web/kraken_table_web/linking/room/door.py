"""A phone at the table hears those who come by the room's link, or knock with its short code."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import inf

from kraken_table.table.crypto import Crypto
from kraken_table.table.events import Rejected
from kraken_table.table.member import Member
from kraken_table.table.wire.identity import seal, unseal
from kraken_table_web.ports.links import Clock

from . import short_code
from .greetings import (
    Ask,
    Call,
    Greeting,
    Knock,
    Offer,
    Recent,
    Refusal,
    Verdict,
    Why,
    greet,
    reader,
)
from .mail import Mail, Slot, agree, derive
from .relay_links import RelayLinks, inbox
from .short_code import Picture
from .terms import Terms

KNOCK_SECONDS = 10  # one that is not repeated for so long has gone away
# Each offer is one more try at matching another phone's picture.
OFFERS_A_MINUTE = 12

_MOST_KNOCKS = 32
_CATCH_UP_SECONDS = 5  # with the dealer, by when a change of terms has been told


def door_of(secret: bytes) -> Slot:
    return Slot.shared_by(b"door", secret)


def read_verdict(crypto: Crypto, verdict: Verdict, theirs: bytes, ours: bytes) -> bytes | None:
    """The room's secret, or nothing for a no. None if it is forged."""
    try:
        return unseal(crypto, agree(crypto, theirs, ours) or b"", b"", verdict.sealed)
    except Rejected:
        return None


@dataclass(slots=True)
class _Knock:
    picture: Picture
    count: int = 0
    heard_at: float = -inf
    decided: bool = False
    verdict: Verdict | None = None  # if it was decided on this phone


@dataclass(eq=False)
class Door:
    _member: Member
    _mail: Mail
    _relayed: RelayLinks
    _clock: Clock
    _changed: Callable[[], None]
    _terms: Terms

    def __post_init__(self) -> None:
        self._knocks: dict[bytes, _Knock] = {}
        self._offers: deque[tuple[float, bytes]] = deque(maxlen=OFFERS_A_MINUTE)
        self._heard = Recent()
        self.knocks: dict[bytes, Picture] = {}  # those that wait, by key
        self._with_dealer_since = inf
        self._wakings = self._clock.wakings()
        self.follow(self._terms)

    def follow(self, terms: Terms) -> None:
        if terms.secret != self._terms.secret:
            self._knocks.clear()
        self._terms, readers = terms, {}
        for secret in (terms.secret, *terms.former):
            outdated = secret != terms.secret
            why = Why.OUTDATED if outdated else Why.LOCKED if terms.locked else None
            door, knocker = door_of(secret), short_code.slot_for(short_code.code_for(secret))
            readers[door] = reader(partial(self._at_the_door, door, why))
            readers[knocker] = reader(partial(self._at_the_knocker, knocker, why))
        self._mail.expect(self, readers)

    def tend(self) -> None:
        lobby, wakings = self._member.lobby, self._clock.wakings()
        is_linked = lobby and lobby.hears_dealer
        since = self._with_dealer_since if wakings == self._wakings else inf
        self._with_dealer_since = min(since, self._clock.now()) if is_linked else inf
        self._wakings = wakings
        if (knocks := self._waiting()) != self.knocks:
            self.knocks = knocks
            self._changed()

    def decide(self, key: bytes, *, let_in: bool) -> None:
        crypto, terms = self._mail.crypto, self._terms
        if key in self._waiting() and (shared := agree(crypto, key, terms.keys.secret)):
            knock = self._knocks[key]
            knock.decided = True
            knock.verdict = Verdict(key, seal(crypto, shared, b"", terms.secret * let_in))
            greet(self._mail, short_code.slot_for(short_code.code_for(terms.secret)), knock.verdict)
        self.tend()

    def _waiting(self) -> dict[bytes, Picture]:
        since = self._clock.now() - KNOCK_SECONDS
        waiting = (
            it for it in self._knocks.items() if it[1].heard_at > since and not it[1].decided
        )
        return {} if self._terms.locked else {key: knock.picture for key, knock in waiting}

    def _is_ours_to_answer(self, anybody: bool) -> bool:
        """Otherwise every phone would answer every guest."""
        return anybody or self._member.is_dealer

    def _at_the_door(self, door: Slot, why: Why | None, call: Greeting) -> None:
        if not (isinstance(call, Call) and self._is_ours_to_answer(call.anybody)):
            return
        if not self._relayed.is_fresh(call):
            return
        self.tend()
        # A guest that has been out of touch may have missed a lock, or a new secret.
        together = self._clock.now() - self._with_dealer_since
        if why or together < 0:
            refusal = Refusal(call.key, why or Why.HOST_AWAY)
            greet(self._mail, inbox(call.phone, door.key), refusal)
        elif self._member.is_dealer or together >= _CATCH_UP_SECONDS:
            self._relayed.answer(call, door.key)

    def _at_the_knocker(self, slot: Slot, why: Why | None, greeting: Greeting) -> None:
        if not self._heard.is_new(greeting):
            return
        match greeting:
            case Ask(pledge, _count, anybody) if self._is_ours_to_answer(anybody):
                if why:
                    greet(self._mail, slot, Refusal(pledge, why))
                elif self._may_offer(pledge):
                    greet(
                        self._mail, slot, Offer(pledge, self._terms.keys.public, self._salt(pledge))
                    )
            case Knock(key) if why and self._member.is_dealer:
                greet(self._mail, slot, Refusal(short_code.pledge_of(key), why))
            case Knock(key, salt) if not why and salt == self._salt(short_code.pledge_of(key)):
                self._knocked(slot, greeting)
            case Verdict(key) if key in self._knocks and self._is_ours(greeting):
                self._knocks[key].decided = True
        self.tend()

    def _is_ours(self, verdict: Verdict) -> bool:
        keys = self._terms.keys
        return read_verdict(self._mail.crypto, verdict, verdict.knock, keys.secret) is not None

    def _salt(self, pledge: bytes) -> bytes:
        """The same on every phone at the table, and so is the picture."""
        return derive(b"salt", self._terms.keys.secret + pledge, 16)

    def _may_offer(self, pledge: bytes) -> bool:
        now = self._clock.now()
        recent = [each for at, each in self._offers if now < at + 60]
        if pledge not in recent and len(recent) < OFFERS_A_MINUTE:
            self._offers.append((now, pledge))
            return True
        return pledge in recent

    def _knocked(self, slot: Slot, heard: Knock) -> None:
        picture = short_code.picture_of(heard.key, self._terms.keys.public, heard.salt)
        knock = self._knocks.setdefault(heard.key, _Knock(picture))
        if heard.count > knock.count:
            knock.count, knock.heard_at = heard.count, self._clock.now()
            if knock.verdict:  # it was lost on the way
                greet(self._mail, slot, knock.verdict)
        if len(self._knocks) > _MOST_KNOCKS:
            del self._knocks[next(iter(self._knocks))]
