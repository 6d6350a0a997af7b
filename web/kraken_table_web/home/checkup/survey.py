"""One run of the trials."""

import secrets
from functools import partial

from kraken_table_web.app import App
from kraken_table_web.linking.net.setbacks import Setback, SetbackKind
from kraken_table_web.ports.device import StoreError
from kraken_table_web.ports.probe import Particulars, WakeLock
from kraken_table_web.setup import voices

from . import findings
from .echo import Echo
from .findings import Finding

LINK_SECONDS = 8

_PROBE_KEY = "checkup"
_PROBE_BYTES = 32_000  # written as hex, it is about the size of a long game


class Survey:
    """Make it in a tap's handler: a phone lets only a tap start a sound."""

    def __init__(self, app: App) -> None:
        self._app, self._device_probe = app, app.device.device_probe
        self._storage: str | None = None
        self._wake_lock: WakeLock | None = None
        self._camera = "asking"
        self._link: SetbackKind | None = None
        self._echo: Echo | None = None
        self._over = False
        self.particulars: Particulars | None = None
        self.heard: bool | None = None
        app.device.stow()
        self.sound()
        app.spawn(self._try_wake_lock())
        app.spawn(self._try_storage())
        app.spawn(self._try_camera_and_link())

    def sound(self) -> None:
        voices.try_out(self._app)

    def findings(self) -> dict[str, Finding]:
        state = self._app.device.offline_status()
        speaks = voices.narrator(self._app) is not None
        could = bool(voices.offered(self._app))
        return {
            # First, so that its buttons do not move as the other trials finish.
            "voice": findings.voice(speaks=speaks, could_speak=could, heard=self.heard),
            "storage": findings.storage(self._storage, state),
            "cache": findings.cache(state),
            "screen": findings.screen(self._wake_lock),
            "camera": findings.camera(self._camera),
            "link": findings.link(self._link) if self._over else findings.trying(),
        }

    def end(self) -> None:
        """Let go of the camera and the link."""
        if not self._over:
            self._over = True
            self._device_probe.close_camera()
            if self._echo:
                self._echo.hang_up()

    async def _try_wake_lock(self) -> None:
        self._wake_lock = await self._device_probe.try_wake_lock()
        self._app.refresh()

    async def _try_storage(self) -> None:
        store, probe = self._app.device.store, secrets.token_hex(_PROBE_BYTES)
        try:
            await store.write(_PROBE_KEY, probe)
            kept = (await store.read([_PROBE_KEY])).get(_PROBE_KEY) == probe
            await store.delete(_PROBE_KEY)
            self._storage = "kept" if kept else "lost"
        except StoreError as error:
            self._storage = "full" if error.full else "refused"
        self.particulars = await self._device_probe.particulars()
        self._app.refresh()

    async def _try_camera_and_link(self) -> None:
        # In this order: some browsers tell their address only while the camera runs.
        self._camera = await self._device_probe.open_camera()
        self._app.refresh()
        try:
            if self._app.fetch_link_ports is None:
                raise Setback(SetbackKind.UNSUPPORTED)
            link_ports = await self._app.fetch_link_ports()
            if not self._over:
                self._echo = Echo(link_ports.network, partial(self._conclude, None))
                await self._echo.call()
                self._app.after(LINK_SECONDS, partial(self._conclude, SetbackKind.ISOLATED))
        except Setback as setback:
            unseen = setback.cause is SetbackKind.NO_NETWORK and self._camera != "picture"
            self._conclude(SetbackKind.NO_NETWORK_SEEN if unseen else setback.cause)

    def _conclude(self, trouble: SetbackKind | None) -> None:
        if not self._over:
            self._link = trouble
            self.end()
            self._app.refresh()
