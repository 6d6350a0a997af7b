"""One run of the trials."""

import secrets
from functools import partial

from kraken_table_web import language
from kraken_table_web.app import App
from kraken_table_web.language import _
from kraken_table_web.linking.setbacks import Cause, Setback
from kraken_table_web.ports import StoreError

from . import findings
from .echo import Echo
from .findings import Finding
from .ports import Particulars

LINK_SECONDS = 8

_PROBE_KEY = "checkup"
_PROBE_BYTES = 32_000  # written as hex, it is about the size of a long game
_PEAL = (523, 659, 784)


class Survey:
    """Make it in a tap's handler: a phone lets only a tap start a sound."""

    def __init__(self, app: App) -> None:
        self._app, self._surveyor = app, app.device.surveyor
        self._storage: str | None = None
        self._camera = "asking"
        self._link: Cause | None = None
        self._echo: Echo | None = None
        self._over = False
        self.particulars: Particulars | None = None
        self.heard: bool | None = None
        app.device.stow()
        self.sound()
        app.spawn(self._try_storage())
        app.spawn(self._try_camera_and_link())

    def sound(self) -> None:
        voice, tongue = self._app.voice, language.current()
        if voice.speaks(tongue):
            voice.say(_("Ahoy! Can you hear me at the far end of the table?"), tongue)
        else:
            voice.chime(_PEAL)

    def findings(self) -> dict[str, Finding]:
        state = self._app.device.seaworthiness()
        speaks = self._app.voice.speaks(language.current())
        return {
            # First, so that its buttons do not move as the other trials finish.
            "voice": findings.voice(speaks=speaks, heard=self.heard),
            "storage": findings.storage(self._storage, state)
            if self._storage
            else findings.trying(),
            "cache": findings.cache(state),
            "camera": findings.camera(self._camera),
            "link": findings.link(self._link) if self._over else findings.trying(),
        }

    def end(self) -> None:
        """Let go of the camera and the link."""
        if not self._over:
            self._over = True
            self._surveyor.close_camera()
            if self._echo:
                self._echo.hang_up()

    async def _try_storage(self) -> None:
        store, probe = self._surveyor.store, secrets.token_hex(_PROBE_BYTES)
        try:
            await store.write(_PROBE_KEY, probe)
            kept = (await store.read_all()).get(_PROBE_KEY) == probe
            await store.delete(_PROBE_KEY)
            self._storage = "kept" if kept else "lost"
        except StoreError as error:
            self._storage = "full" if error.full else "refused"
        self.particulars = await self._surveyor.particulars()
        self._app.refresh()

    async def _try_camera_and_link(self) -> None:
        # In this order: some browsers tell their address only while the camera runs.
        self._camera = await self._surveyor.open_camera()
        self._app.refresh()
        try:
            if self._app.fetch_tackle is None:
                raise Setback(Cause.UNSUPPORTED)
            tackle = await self._app.fetch_tackle()
            if not self._over:
                self._echo = Echo(tackle.network, partial(self._conclude, None))
                await self._echo.call()
                self._app.after(LINK_SECONDS, partial(self._conclude, Cause.ISOLATED))
        except Setback as setback:
            unseen = setback.cause is Cause.NO_NETWORK and self._camera != "picture"
            self._conclude(Cause.NO_NETWORK_SEEN if unseen else setback.cause)

    def _conclude(self, trouble: Cause | None) -> None:
        if not self._over:
            self._link = trouble
            self.end()
            self._app.refresh()
