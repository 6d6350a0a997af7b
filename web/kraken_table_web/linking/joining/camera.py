"""The camera as a source of pairing codes."""

from collections.abc import Callable
from functools import partial

from kraken_table_web.ports.links import Camera, Clock
from kraken_table_web.storage.local import Storage

from ..net.setbacks import Setback, SetbackKind

REST_SECONDS = 60  # of finding nothing new, as looking drains the battery

_KEY = "camera"


class CameraCodes:
    def __init__(
        self,
        camera: Camera,
        clock: Clock,
        storage: Storage,
        changed: Callable[[], None],
        *,
        showing: bool,
    ) -> None:
        """A phone that is `showing` its code faces the other, and so does its front camera."""
        self._camera, self._clock, self._storage, self._changed = camera, clock, storage, changed
        self._side = "showing" if showing else "scanning"
        self.front = storage.crew.choices.get(_KEY, {}).get(self._side, showing) is True
        self._turn = 0  # each stop ends one
        self._has_run = self._declined = False
        self._last_code = ""
        self._found_at = 0.0
        self.is_on = False  # or it has been asked to be
        self.trouble: SetbackKind | None = None

    async def start(self, take: Callable[[str], bool]) -> None:
        """Some browsers tell their address only while the camera runs."""
        self._found_at = self._clock.now()
        if self.is_on or self._declined:
            return
        self.is_on, self.trouble, turn = True, None, self._turn
        try:
            await self._camera.open(front=self.front)
        except Setback as setback:
            if turn == self._turn:
                self._declined = setback.cause is SetbackKind.CAMERA_REFUSED
                self._fail(setback.cause)
        if turn == self._turn:
            self._has_run, self._found_at = True, self._clock.now()
            troubles = SetbackKind.NO_CAMERA, SetbackKind.NO_PICTURE
            lost, blank = (partial(self._fail, cause) for cause in troubles)
            self._camera.watch(partial(self._seen, take), lost, blank)

    def stop(self) -> None:
        self._camera.close()
        self._turn += 1
        self.is_on, self._last_code = False, ""

    def decline(self) -> None:
        """It is not asked for again until allow()."""
        self.stop()
        self._declined = True

    def allow(self) -> None:
        self._declined = False

    def flip(self) -> None:
        self.stop()
        self.front = not self.front
        choices = self._storage.crew.choices
        choices[_KEY] = {**choices.get(_KEY, {}), self._side: self.front}
        self._storage.keep_crew()

    def tick(self) -> None:
        if self.is_on and self._has_run and self._clock.now() >= self._found_at + REST_SECONDS:
            self.stop()
            self._changed()

    def explain(self, cause: SetbackKind) -> SetbackKind:
        unseen = cause is SetbackKind.NO_NETWORK and not self._has_run
        return SetbackKind.NO_NETWORK_SEEN if unseen else cause

    def _seen(self, take: Callable[[str], bool], text: str) -> None:
        """It sees the same code ten times a second."""
        if text != self._last_code and take(text) and self.is_on:
            self._last_code, self._found_at = text, self._clock.now()

    def _fail(self, cause: SetbackKind) -> None:
        self.stop()
        self.trouble = cause
        self._changed()
