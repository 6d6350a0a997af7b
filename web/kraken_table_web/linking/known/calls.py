"""This phone's calls to the listeners that one known phone last told it of."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from math import inf

from ..net.attempts import Attempt
from ..net.codes import Code
from ..net.contact import Contact
from ..net.links import Links, in_background
from ..net.setbacks import Setback

RESERVE_SECONDS = 1  # a listener that is alive has responded by then

_RETRY_SECONDS = 4  # a new call has new sockets, as this phone's address may have changed
_LINGER_SECONDS = 3  # one that is under way may finish, though the phone is heard through another


@dataclass(slots=True)
class _Call:
    link: int | None = None  # once it has been made
    reply: str = ""  # to be shown, by a browser that refuses agreed credentials


class Calls:
    def __init__(self, links: Links) -> None:
        self._links = links
        self._calls: dict[str, _Call] = {}  # by the listener's code
        self._attempt: Attempt | None = None
        self._placed_at = -inf

    @property
    def reply(self) -> tuple[int, str] | None:
        """A link to a listener that is alive, and the code that its phone must scan to open it."""
        for call in self._calls.values():
            if call.reply and call.link is not None and self._links.is_answered(call.link):
                return call.link, call.reply
        return None

    def place(self, phone: Contact, listeners: Sequence[str], now: float) -> None:
        """To each in turn, so that a network that comes back does not use them all up at once."""
        self._placed_at = now
        for call in self._calls.values():
            if call.link is None:
                return
            self._links.knock(call.link)
        pause = RESERVE_SECONDS if len(listeners) > 1 else _RETRY_SECONDS
        self._attempt = self._attempt or Attempt(pause)
        unreached = [it for it in listeners if not self._has_reached(it)]
        if unreached and self._attempt.is_due(now):
            listener = min(unreached, key=self._calls.__contains__)
            for each in unreached:
                self._give_up(each)
            self._calls[listener] = _Call()
            in_background(self._call(phone, listener, self._calls[listener]))

    def rest(self, now: float) -> None:
        self._attempt = None
        if now >= self._placed_at + _LINGER_SECONDS:
            self.close()

    def close(self) -> None:
        self._attempt = None
        for listener in [*self._calls]:
            self._give_up(listener)

    def _has_reached(self, listener: str) -> bool:
        link = self._calls.get(listener, _Call()).link
        return self._links.is_open(link) or self._links.is_answered(link)

    def _give_up(self, listener: str) -> None:
        self._links.abandon(self._calls.pop(listener, _Call()).link)

    async def _call(self, phone: Contact, listener: str, call: _Call) -> None:
        with suppress(Setback):
            if isinstance(code := self._links.read(listener), Code):
                call.link, call.reply = await self._links.reply(code.endpoint, phone)
        if self._calls.get(listener) is not call:
            self._links.abandon(call.link)
        elif call.link is None:
            self._give_up(listener)
