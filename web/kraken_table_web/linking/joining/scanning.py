"""Pairing on the phone that comes to the table: it scans a code, and answers if it must."""

from dataclasses import replace

from ..net.codes import Code, CrewCode
from ..net.contact import Contact
from ..net.sdp import Endpoint
from ..net.setbacks import Setback, SetbackKind
from .pairing import Pairing, Step


class Joining(Pairing):
    _answered: tuple[Endpoint, Contact | None] | None = None

    def begin(self) -> None:
        self.end()
        self._answered = None
        self._go(Step.SCAN)
        self.look()

    def show(self, link: int, reply: str) -> None:
        """In place of begin(): the answer to a listener that this phone was told of before."""
        self.link, self.code = link, reply
        self._go(Step.SHOW)
        self.look()

    def await_welcome(self, link: int) -> None:
        self._source.stop()
        self.link = link
        self._go(Step.LINK)

    def _use(self, code: Code | CrewCode) -> None:
        if self.step is Step.SCAN:
            if isinstance(code, CrewCode) or code.answers is None:
                self._answer(*self._offer_in(code))
            elif self._links.is_awaited(code):
                self._accept(code, Step.LINK)
            else:
                raise Setback(SetbackKind.NOT_AN_INVITATION)
        elif offer := self._newer_offer(code):
            self._answer(*offer)

    def _newer_offer(self, code: Code | CrewCode) -> tuple[Endpoint, Contact | None] | None:
        """The other phone may have moved on. Whatever else the camera passes is no mistake."""
        try:
            offer = self._offer_in(code)
        except Setback:
            return None
        if self._answered is None:
            return offer
        new, old = offer[0], self._answered[0]
        return offer if new != old and new.fingerprint == old.fingerprint else None

    def _offer_in(self, code: Code | CrewCode) -> tuple[Endpoint, Contact | None]:
        if isinstance(code, Code):
            if code.answers is not None:
                raise Setback(SetbackKind.NOT_AN_INVITATION)
            return code.endpoint, None
        for known in self._contacts():
            for mark, end in code.listeners:
                if mark == known.mark(end.password, known.fingerprint, self._links.fingerprint):
                    return replace(end, fingerprint=known.fingerprint), known
        raise Setback(SetbackKind.NOT_KNOWN)

    def _answer(self, offer: Endpoint, known: Contact | None) -> None:
        async def reply() -> None:
            links = self._new_code()
            self.link, self.code = await self._links.reply(offer, known)
            links.append(self.link)
            self._enter(Step.SHOW if self.code else Step.LINK)
            if not self.code:
                self._source.stop()

        self._answered = offer, known
        self._go(Step.PREPARE, reply)

    def _remake(self) -> None:
        if self._answered:
            self._answer(*self._answered)
            self.look()
        else:
            self.begin()

    def _mind_the_code(self) -> None:
        if self._links.is_closed(self.link):
            self._stick(SetbackKind.DEAD_CODE)
        elif self._clock.now() >= self._deadline:
            # A phone in reach responds even before it has scanned the answer.
            in_reach = self._links.is_answered(self.link)
            self.cause = None if in_reach else self._links.why_unreached(self.link)
