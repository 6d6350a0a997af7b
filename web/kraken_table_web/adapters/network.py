"""Links to other phones, over WebRTC data channels."""

import asyncio
from collections.abc import Awaitable
from typing import Any, TypeVar

from pyodide.ffi import JsException, create_proxy, to_js

from ..linking.ports import LinkListener
from ..linking.setbacks import Cause, Setback
from .linking_glue import PeersGlue

T = TypeVar("T")


class BrowserNetwork:
    def __init__(self, peers: PeersGlue) -> None:
        self._peers = peers
        self._listeners: dict[int, LinkListener] = {}
        self._hear = create_proxy(self._heard)

    def create(self, listener: LinkListener) -> int:
        try:
            link = self._peers.create(self._hear)
        except JsException as error:
            raise Setback(Cause.UNSUPPORTED) from error
        self._listeners[link] = listener
        return link

    async def offer(self, link: int) -> str:
        return await _or_setback(self._peers.offer(link), Cause.UNSUPPORTED)

    async def answer(self, link: int, offer: str) -> str:
        return await _or_setback(self._peers.answer(link, offer), Cause.DAMAGED_CODE)

    async def accept(self, link: int, answer: str) -> None:
        await _or_setback(self._peers.accept(link, answer), Cause.DAMAGED_CODE)

    def knock(self, link: int) -> None:
        self._peers.knock(link)

    def send(self, link: int, data: bytes) -> None:
        self._peers.send(link, to_js(data))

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


async def _or_setback(request: Awaitable[T], cause: Cause) -> T:
    try:
        return await asyncio.shield(request)  # a promise cannot be cancelled
    except JsException as error:
        raise Setback(cause) from error
