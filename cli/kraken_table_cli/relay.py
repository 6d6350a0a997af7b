"""The broker inside `serve --rooms`: amqtt, held to what a few tables need.

It listens on loopback alone. The site's server passes each phone's WebSocket on to it.
"""

import asyncio
import logging
import re
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from functools import partial
from http import HTTPStatus

from amqtt.adapters import ReaderAdapter, WebSocketsWriter
from amqtt.broker import Broker
from amqtt.contexts import Action
from amqtt.session import Session
from websockets import ConnectionClosed, Request, Response, Subprotocol
from websockets.asyncio.server import ServerConnection, serve

from .server import LOOPBACK

MAX_CLIENTS = 64
MAX_MESSAGE_BYTES = 17_000
MAX_TOPICS = 16  # for each client
BYTES_PER_SECOND = 1_000_000  # from each client; past that, it is made to wait
MESSAGES_PER_SECOND = 500
IDLE_SECONDS = 90  # the app pings every 30
STALLED_SECONDS = 10  # for a client that does not take what it is sent

_BURST_SECONDS = 2
_READS_A_MESSAGE = 6  # amqtt takes its type, length, topic and payload one by one
_MAX_FRAME_BYTES = 1_000_000  # a page may send many messages in one
_TOPIC = re.compile("kt/[0-9a-f]{32}")
_CONFIG = {
    "listeners": {"default": {"type": "external"}},
    "plugins": {"amqtt.plugins.authentication.AnonymousAuthPlugin": {"allow_anonymous": True}},
}


class _Reader(ReaderAdapter):
    def __init__(self, connection: ServerConnection) -> None:
        self._connection = connection
        self._buffer = bytearray()
        self._paid_until = 0.0

    async def read(self, n: int = -1) -> bytes:
        if n > MAX_MESSAGE_BYTES:
            self._connection.transport.abort()
            return b""
        await self._pay(n / BYTES_PER_SECOND)
        try:
            while len(self._buffer) < n:
                async with asyncio.timeout(IDLE_SECONDS):
                    self._buffer += await self._connection.recv(decode=False)
        except (ConnectionClosed, TimeoutError):
            return b""
        data, self._buffer[:n] = bytes(self._buffer[:n]), b""
        return data

    async def _pay(self, seconds: float) -> None:
        now = asyncio.get_running_loop().time()
        least = 1 / MESSAGES_PER_SECOND / _READS_A_MESSAGE
        self._paid_until = max(self._paid_until, now - _BURST_SECONDS) + max(seconds, least)
        if self._paid_until > now:
            await asyncio.sleep(self._paid_until - now)

    def feed_eof(self) -> None:
        """The connection says so itself."""


class _Writer(WebSocketsWriter):
    async def drain(self) -> None:
        data = self._stream.getvalue()
        self._stream.seek(0)
        self._stream.truncate()
        with suppress(ConnectionClosed):
            try:
                async with asyncio.timeout(STALLED_SECONDS):
                    await self._protocol.send(data)
            except TimeoutError:
                self._protocol.transport.abort()


class _RoomsOnly(Broker):
    """It passes on the app's topics, with no wildcard, and keeps nothing."""

    async def _topic_filtering(self, session: Session, topic: str, action: Action) -> bool:
        if action is Action.SUBSCRIBE:
            others = (each for name, each in self._subscriptions.items() if name != topic)
            if sum(it is session for each in others for it, _qos in each) >= MAX_TOPICS:
                return False
        return bool(_TOPIC.fullmatch(topic))

    async def retain_message(self, *_message: object, **_more: object) -> None:
        return


async def _run(started: Future[tuple[int, Callable[[], object]]]) -> None:
    broker, clients = _RoomsOnly(_CONFIG), set[ServerConnection]()

    def admit(connection: ServerConnection, _request: Request) -> Response | None:
        if len(clients) >= MAX_CLIENTS:
            return connection.respond(HTTPStatus.SERVICE_UNAVAILABLE, "This relay is full.\n")
        return None

    async def attend(connection: ServerConnection) -> None:
        clients.add(connection)
        try:
            await broker.external_connected(_Reader(connection), _Writer(connection), "default")
        finally:
            clients.discard(connection)

    await broker.start()
    async with serve(
        attend,
        LOOPBACK,
        0,
        subprotocols=[Subprotocol("mqtt")],
        process_request=admit,
        compression=None,
        max_size=_MAX_FRAME_BYTES,
        max_queue=4,
        close_timeout=1,
    ) as server:
        stop = asyncio.Event()
        port = next(iter(server.sockets)).getsockname()[1]
        loop = asyncio.get_running_loop()
        started.set_result((port, partial(loop.call_soon_threadsafe, stop.set)))
        await stop.wait()
    await broker.shutdown()


@contextmanager
def running_relay() -> Iterator[int]:
    """Gives its port."""
    for noisy in ("amqtt", "transitions", "websockets"):  # a line for each phone that locks
        logging.getLogger(noisy).setLevel(logging.CRITICAL)
    started: Future[tuple[int, Callable[[], object]]] = Future()
    thread = threading.Thread(target=lambda: asyncio.run(_run(started)), daemon=True)
    thread.start()
    port, stop = started.result(timeout=IDLE_SECONDS)
    try:
        yield port
    finally:
        stop()
        thread.join(STALLED_SECONDS)
