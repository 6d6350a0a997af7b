"""The relays of an online room, over MQTT."""

import json
from collections.abc import Collection
from typing import Any

from pyodide.ffi import create_proxy, to_js

from kraken_table_web.ports.relays import RelayListener

from .linking_glue import RelaysGlue


class BrowserRelayClient:
    def __init__(self, relays: RelaysGlue, listener: RelayListener) -> None:
        def delivered(topic: str, data: Any) -> None:
            listener.delivered(topic, data.to_bytes())

        self._client = relays.connect(create_proxy(delivered), create_proxy(listener.status_is))

    def subscribe(self, topics: Collection[str]) -> None:
        self._client.subscribe(json.dumps(sorted(topics)))

    def publish(self, topic: str, data: bytes) -> None:
        self._client.publish(topic, to_js(data))

    def doubt(self) -> None:
        self._client.doubt()

    def close(self) -> None:
        self._client.close()


class BrowserRelays:
    def __init__(self, relays: RelaysGlue) -> None:
        self._relays = relays
        self.page, self.hosts, self.is_own = relays.page, [*relays.hosts], relays.isOwn

    def connect(self, listener: RelayListener) -> BrowserRelayClient:
        return BrowserRelayClient(self._relays, listener)
