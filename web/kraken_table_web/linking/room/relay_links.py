"""Links through the relays. Two phones that share a key agree a fresh one for each link.

The caller opens its end on the answer, and the other on the first frame under the fresh key. So a
call or an answer that is played again opens nothing, and a frame is taken once.
"""

from dataclasses import dataclass, field
from functools import partial
from itertools import count
from struct import Struct

from kraken_table.core.ids import PhoneId
from kraken_table.table.crypto import KeyPair
from kraken_table_web.ports.links import Clock, LinkListener

from .greetings import Answer, Call, Recent, greet
from .mail import Mail, Slot, agree, derive, topic_for

_WAIT_SECONDS = 15  # for an answer, or for the first frame
_MOST_WAITING = 32
_WINDOW = 256  # how far one relay may lag behind another, in frames
_NUMBER = Struct(">Q")

_numbers = count(-1, -1)


def inbox(phone: PhoneId, key: bytes) -> Slot:
    return Slot(topic_for(phone.encode(errors="replace")), key)


@dataclass(frozen=True, slots=True)
class _Call:
    keys: KeyPair
    shared: bytes
    at: float


@dataclass(slots=True)
class _Link:
    inward: Slot
    outward: Slot
    made_at: float
    is_open: bool = False
    sent: int = 0
    highest: int = 0
    had: Recent = field(default_factory=lambda: Recent(2 * _WINDOW))


class RelayLinks:
    def __init__(self, mail: Mail, me: PhoneId, clock: Clock, listener: LinkListener) -> None:
        self._mail, self._me, self._clock, self._listener = mail, me, clock, listener
        self._calls: dict[bytes, _Call] = {}  # by key
        self._links: dict[int, _Link] = {}
        self._heard = Recent()

    def made_at(self, link: int) -> float:
        return self._links[link].made_at

    def is_fresh(self, call: Call) -> bool:
        """Asked once of each call that is heard."""
        return call.phone != self._me and self._heard.is_new(call.key)

    def is_ours(self, key: bytes) -> bool:
        return key in self._calls

    def call(self, slot: Slot, *, anybody: bool = False, hosts: bool = False) -> None:
        keys = self._mail.crypto.box_keys()
        self._calls[keys.public] = _Call(keys, slot.key, self._clock.now())
        greet(self._mail, slot, Call(keys.public, self._me, anybody, hosts))

    def answer(self, call: Call, shared: bytes) -> None:
        keys = self._mail.crypto.box_keys()
        for link in [it for it, state in self._links.items() if not state.is_open][:-_MOST_WAITING]:
            self.close(link)
        if self._add(call.phone, shared, call.key, keys):
            greet(self._mail, inbox(call.phone, shared), Answer(call.key, keys.public, self._me))

    def answered(self, answer: Answer, shared: bytes) -> None:
        """The first answer ends every call that was made under that key."""
        call = self._calls.get(answer.call)
        if call is None or call.shared != shared or answer.phone == self._me:
            return
        if link := self._add(answer.phone, shared, answer.key, call.keys):
            self._calls = {key: it for key, it in self._calls.items() if it.shared != shared}
            self._links[link].is_open = True
            self._listener.opened(link)

    def tend(self, now: float) -> None:
        self._calls = {key: it for key, it in self._calls.items() if now < it.at + _WAIT_SECONDS}
        for link, state in [*self._links.items()]:
            if not state.is_open and now > state.made_at + _WAIT_SECONDS:
                self.close(link)

    # As a Carrier

    def send(self, link: int, data: bytes) -> None:
        if state := self._links.get(link):
            state.sent += 1
            self._mail.send(state.outward, _NUMBER.pack(state.sent) + data)

    def close(self, link: int) -> None:
        if (state := self._links.get(link)) and state.is_open:
            self.send(link, b"")  # an empty frame hangs up
        self._forget(link)

    def _add(self, phone: PhoneId, shared: bytes, theirs: bytes, ours: KeyPair) -> int | None:
        if not (fresh := agree(self._mail.crypto, theirs, ours.secret)):
            return None
        key, link = derive(b"link", shared + fresh), next(_numbers)
        self._links[link] = _Link(inbox(self._me, key), inbox(phone, key), self._clock.now())
        self._expect()
        return link

    def _forget(self, link: int) -> None:
        if self._links.pop(link, None):
            self._expect()

    def _expect(self) -> None:
        readers = {state.inward: partial(self._read, it) for it, state in self._links.items()}
        self._mail.expect(self, readers)

    def _read(self, link: int, body: bytes) -> None:
        state, frame = self._links[link], body[_NUMBER.size :]
        number = int.from_bytes(body[: _NUMBER.size])
        if number <= state.highest - _WINDOW or not state.had.is_new(number):
            return
        state.highest = max(state.highest, number)
        if frame:
            state.is_open = True
            self._listener.received(link, frame)
        else:
            self._forget(link)
            self._listener.closed(link)
