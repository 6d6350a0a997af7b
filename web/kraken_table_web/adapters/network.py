"""Links to other phones, over WebRTC data channels."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Mapping
from typing import Any, TypeVar

from pyodide.ffi import JsException, create_proxy, to_js

from kraken_table_web.linking.net.setbacks import Setback, SetbackKind
from kraken_table_web.ports.links import LATE_SECONDS, LinkListener, Pulse

from .linking_glue import NetworkTraits, PeersGlue

T = TypeVar("T")


class BrowserNetwork:
    def __init__(self, peers: PeersGlue, traits: NetworkTraits) -> None:
        self._peers, self._send = peers, peers.send  # each look-up is a crossing into JavaScript
        self.fingerprint = bytes.fromhex(traits.fingerprint.replace(":", ""))
        self.takes_credentials = traits.takesCredentials
        self._listeners: dict[int, LinkListener] = {}
        self._hear = create_proxy(self._heard)
        self._alarm: Any = None

    @property
    def nearby_refused(self) -> bool:
        return self._peers.nearbyRefused()

    def create(self, listener: LinkListener, *, stun: bool = False) -> int:
        try:
            link = self._peers.create(self._hear, stun)
        except JsException as error:
            raise Setback(SetbackKind.UNSUPPORTED) from error
        self._listeners[link] = listener
        return link

    async def offer(self, link: int) -> str:
        return await _or_setback(self._peers.offer(link), SetbackKind.UNSUPPORTED)

    async def answer(
        self, link: int, offer: str, credentials: tuple[str, str] | None = None
    ) -> str:
        answering = self._peers.answer(link, offer, *credentials or ())
        return await _or_setback(answering, SetbackKind.DAMAGED_CODE)

    async def accept(self, link: int, answer: str) -> None:
        await _or_setback(self._peers.accept(link, answer), SetbackKind.DAMAGED_CODE)

    def is_answered(self, link: int) -> bool:
        return self._peers.isAnswered(link)

    def knock(self, link: int) -> None:
        self._peers.knock(link)

    def send(self, link: int, data: bytes) -> None:
        self._send(link, to_js(data))

    def repeat(
        self, pulses: Mapping[int, Pulse], seconds: float, alarm: Callable[[], None]
    ) -> None:
        self._alarm = create_proxy(alarm)
        for link, (ours, theirs, quiet) in pulses.items():
            self._peers.repeat(link, to_js(ours), to_js(theirs), quiet * 1000)
        self._peers.startRepeating(self._alarm, seconds * 1000, LATE_SECONDS * 1000)

    def stop_repeating(self) -> Mapping[int, float]:
        self._alarm.destroy()
        return {link: ms / 1000 for link, ms in json.loads(self._peers.stopRepeating())}

    def close(self, link: int) -> None:
        if self._listeners.pop(link, None):
            self._peers.close(link)

    def _heard(self, link: int, event: str, buffer: Any = None) -> None:
        listener = self._listeners[link]
        if event == "message":
            listener.received(link, buffer.to_bytes())
        elif event == "open":
            listener.opened(link)
        else:
            listener.closed(link)


async def open_network(peers: PeersGlue) -> BrowserNetwork:
    return BrowserNetwork(peers, await _or_setback(peers.prepare(), SetbackKind.UNSUPPORTED))


async def _or_setback(request: Awaitable[T], cause: SetbackKind) -> T:
    try:
        return await asyncio.shield(request)  # a promise cannot be cancelled
    except JsException as error:
        raise Setback(cause) from error
