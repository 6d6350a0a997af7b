"""Everything that linking phones needs, loaded when it is first asked for."""

import time
from collections.abc import Callable

from js import window
from pyodide.ffi import JsException
from pyodide.ffi.wrappers import set_timeout

from ..linking.ports import Tackle
from ..linking.setbacks import Cause, Setback
from .camera import BrowserCamera, BrowserCourier
from .glue import glue
from .network import BrowserNetwork
from .sodium import BrowserCrypto


class BrowserClock:
    def now(self) -> float:
        return time.monotonic()

    def after(self, seconds: float, callback: Callable[[], None]) -> None:
        set_timeout(callback, int(seconds * 1000))


async def fetch_tackle() -> Tackle:
    if not window.isSecureContext:
        raise Setback(Cause.INSECURE)
    if not getattr(window, "RTCPeerConnection", None):
        raise Setback(Cause.UNSUPPORTED)
    try:
        linking = await glue.loadLinking()
        sodium = await linking.loadSodium()
    except JsException as error:
        raise Setback(Cause.NOT_STOWED) from error
    return Tackle(
        BrowserNetwork(linking.peers),
        BrowserCamera(linking.camera),
        BrowserCourier(linking.courier),
        BrowserClock(),
        BrowserCrypto(sodium, linking.shamir),
    )
