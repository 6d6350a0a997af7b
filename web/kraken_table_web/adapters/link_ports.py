"""Everything that linking phones needs, loaded when it is first asked for."""

import time
from collections.abc import Callable

from js import window
from pyodide.ffi import JsException
from pyodide.ffi.wrappers import set_timeout

from kraken_table_web.linking.net.setbacks import Setback, SetbackKind
from kraken_table_web.ports.links import LinkPorts

from .camera import BrowserCamera, BrowserCodeCarrier
from .glue import glue
from .linking_glue import LinkingGlue
from .network import open_network
from .relays import BrowserRelays
from .sodium import BrowserCrypto


class BrowserClock:
    def __init__(self, linking: LinkingGlue) -> None:
        self._linking = linking

    def wakings(self) -> int:
        return self._linking.wakings()

    def now(self) -> float:
        return time.monotonic()

    def after(self, seconds: float, callback: Callable[[], None]) -> None:
        set_timeout(callback, int(seconds * 1000))


async def fetch_link_ports() -> LinkPorts:
    if not getattr(window, "RTCPeerConnection", None):
        raise Setback(SetbackKind.UNSUPPORTED)
    try:
        linking = await glue.loadLinking()
        sodium = await linking.loadSodium()
    except JsException as error:
        raise Setback(SetbackKind.NOT_STOWED) from error
    relays = BrowserRelays(linking.relays)
    if not (window.isSecureContext or relays.hosts):
        raise Setback(SetbackKind.INSECURE)
    return LinkPorts(
        await open_network(linking.peers),
        BrowserCamera(linking.camera),
        BrowserCodeCarrier(linking.carrier),
        BrowserClock(linking),
        BrowserCrypto(sodium, linking.shamir),
        relays if relays.hosts else None,
        window.isSecureContext,
    )
