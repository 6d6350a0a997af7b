"""A link from this phone to itself, made as two phones make theirs, with one message across it."""

from collections.abc import Callable

from kraken_table_web.linking.net import sdp
from kraken_table_web.ports.links import Network

_MESSAGE = b"ahoy"


class Echo:
    def __init__(self, network: Network, heard: Callable[[], None]) -> None:
        self._network = network
        self._heard = heard
        self._ends: list[int] = []
        self._open: set[int] = set()

    async def call(self) -> None:
        """Raises Setback. A link that never opens reports nothing."""
        network = self._network
        for _end in range(2):
            self._ends.append(network.create(self))
        near, far = self._ends
        offer = sdp.as_offer(sdp.read(await network.offer(near)))
        if self._ends:
            answer = sdp.as_answer(sdp.read(await network.answer(far, offer)))
        if self._ends:
            await network.accept(near, answer)

    def hang_up(self) -> None:
        while self._ends:
            self._network.close(self._ends.pop())

    def opened(self, link: int) -> None:
        self._open.add(link)
        if self._open == set(self._ends):
            self._network.send(link, _MESSAGE)

    def received(self, link: int, data: bytes) -> None:
        if data == _MESSAGE:
            self._heard()

    def closed(self, link: int) -> None:
        pass
