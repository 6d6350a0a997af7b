"""The loop that every screen runs in: take an input, save what it changed, and only then draw."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Coroutine, Mapping
from functools import partial
from typing import TYPE_CHECKING

from htpy import Node, div, h2, header, main, p, section

from kraken_table.core.chance import Chance

from .gestures import Gestures
from .language import _, plain
from .linking.ports import FetchTackle
from .ports import Device, Display
from .shelf import Shelf
from .ui import Page, Sheet, Ui, art
from .widgets import actions

if TYPE_CHECKING:
    from .linking.frame import Box

_TOAST_SECONDS = 4


class Screen(ABC):
    @abstractmethod
    def page(self, ui: Ui) -> Page: ...

    @abstractmethod
    def back(self) -> None:
        """The system's back gesture."""

    def cover(self) -> None:  # noqa: B027
        """The app has left the front: put every secret away."""


class App:
    screen: Screen
    # From launch(), for screens that may not import the games.
    boxes: Mapping[str, "Box"]
    take_in: Callable[[bytes], Awaitable[bool]]

    def __init__(
        self,
        display: Display,
        device: Device,
        shelf: Shelf,
        chance: Chance,
        home: Callable[["App"], Screen],
        fetch_tackle: FetchTackle | None = None,
    ) -> None:
        self._display = display
        self._home = home
        self.device = device
        self.voice = device.voice
        self.shelf = shelf
        self.chance = chance  # for where cards lie on screen, never for the game
        self.fetch_tackle = fetch_tackle  # without it, there is no linking to other phones
        self._gestures = Gestures(self.after)
        self.sheet: Callable[[Ui], Sheet] | None = None
        self._toast: str | None = None
        self._scene = self._said = ""
        self._saves: set[asyncio.Task[None]] = set()
        self._errands: set[asyncio.Task[object]] = set()
        self._withheld = False  # a result waits for its save
        # Input that came meanwhile. After our own tap it is a double tap, and None drops it.
        self._early: list[Callable[[], None]] | None = []
        self.screen = home(self)
        device.on_change(self.refresh)
        self.voice.on_change(self.refresh)  # browsers list their voices late

    # For screens

    def go(self, screen: Screen) -> None:
        self.screen, self.sheet = screen, None

    def go_home(self) -> None:
        self.device.keep_awake(awake=False)
        if self.shelf.settings.open_game:
            self.shelf.settings.open_game = None
            self.shelf.keep_settings()
        self.go(self._home(self))

    def open(self, sheet: Callable[[Ui], Sheet]) -> None:
        self.sheet = sheet

    def close(self) -> None:
        self.sheet = None

    def toast(self, text: str) -> None:
        def fade() -> None:
            if self._toast is text:
                self._toast = None

        self._toast = text
        self.after(_TOAST_SECONDS, fade)

    def spawn(self, work: Coroutine[None, None, object]) -> None:
        task = asyncio.ensure_future(work)
        self._errands.add(task)
        task.add_done_callback(self._errands.remove)

    def run_aground(self, fault: Exception) -> None:
        """A fault of our own must not leave a dead screen, nor come back at every start."""
        self._display.report(fault)
        self.go_home()
        told = _("The app met a fault ({kind}). Your games are kept as they were last saved.")
        body = p[told.format(kind=type(fault).__name__)]
        self.open(lambda _ui: Sheet(_("Run aground"), body))

    def after(self, seconds: float, callback: Callable[[], None]) -> None:
        def run() -> None:
            callback()
            self.refresh()

        self._display.after(seconds, run)

    # From the page

    def press(self, pointer: int, name: str) -> None:
        if self._withheld:
            self._put_off(partial(self.press, pointer, name))
        elif self._gestures.press(pointer, name):
            self.refresh()

    def release(self, pointer: int) -> None:
        if self._early:
            self._put_off(partial(self.release, pointer))
        if self._gestures.release(pointer):
            self.refresh()

    def tap(self, name: str, *, by_pointer: bool) -> None:
        if self._withheld:
            self._put_off(partial(self.tap, name, by_pointer=by_pointer))
            return
        toast = self._toast
        if self._gestures.tap(name, by_pointer=by_pointer):
            if self._toast is toast:
                self._toast = None
            self.refresh()
            if self._withheld:
                self._early = None

    def _put_off(self, happening: Callable[[], None]) -> None:
        if self._early is not None:
            self._early.append(happening)

    def typed(self, name: str, text: str) -> str:
        """Returns what the field should hold now."""
        control = self._gestures.controls.get(name)
        if control and control.typed:
            text = control.typed(text)
            self.refresh(withhold=False)
        return text

    def back(self) -> None:
        if self.sheet:
            self.close()
        else:
            self.screen.back()
        self._early = []
        self._gestures.reset()
        self.refresh()

    def left_the_front(self) -> None:
        self._gestures.reset()
        self._toast, self._early = None, []
        self.screen.cover()
        self.refresh()

    # Saving and drawing

    def refresh(self, *, withhold: bool = True) -> None:
        if self.shelf.changed:
            self._withheld |= withhold and self.shelf.holds_a_result
            saving = asyncio.ensure_future(self.shelf.flush())
            self._saves.add(saving)
            saving.add_done_callback(self._saved)
        if not self._withheld:
            try:
                self._draw()
            except Exception as fault:
                self.run_aground(fault)
                self._draw()
                self.refresh()  # to save that the game is no longer open
        elif not self._gestures.viewing:
            self._display.hide_secrets()

    def _saved(self, saving: asyncio.Task[None]) -> None:
        self._saves.remove(saving)
        if not self._saves:
            self._withheld = False
            place, early, self._early = (self._scene, self.sheet), self._early, []
            self.refresh()
            for happening in early or ():
                if (self._scene, self.sheet) == place:
                    happening()

    def _draw(self) -> None:
        gestures = self._gestures
        gestures.taps_only = self.shelf.settings.taps_only
        ui = Ui(gestures, self.toast)
        page = self.screen.page(ui)
        if page.scene != self._scene:
            self._scene = page.scene
            # A finger left over from the last scene must show nothing on this one.
            stale = ui.look_away()
            if stale or gestures.viewing or not self.sheet:  # news spares a long press on a sheet
                gestures.reset()
            if stale:
                self._draw()
                return
        if not page.private:
            gestures.unlatch()
        if self.sheet:
            ui.controls.clear()
        html = div(".stage")[
            self._trouble(),
            page.banner,
            main(id=page.scene, class_=["screen", page.look], inert=bool(self.sheet))[page.body],
            self.sheet and self._draw_sheet(ui, self.sheet(ui)),
            div(".toasts", role="status")[self._toast and p(".toast")[self._toast]],
        ]
        gestures.controls, text = ui.controls, str(html)
        if page.said and page.said != self._said:
            self._said = page.said
            self._display.announce(plain(page.said))  # first, so that one layout does for both
        self._display.show(text)

    def _draw_sheet(self, ui: Ui, sheet: Sheet) -> Node:
        return div(".overlay", id="overlay")[
            div(".scrim", {"data-control": "close"}),
            section(".sheet", role="dialog", aria_modal="true", aria_labelledby="sheet-title")[
                header(".bar")[
                    h2(id="sheet-title", tabindex="-1")[sheet.title],
                    ui.icon_button("close", "close", _("Close"), self.close),
                ],
                div(".scroll", tabindex="0")[sheet.body],
                sheet.actions and actions(sheet.actions),
            ],
        ]

    def _trouble(self) -> Node:
        if self.shelf.trouble is None:
            return None
        if self.shelf.trouble.full:
            text = _("Not saved: this phone’s storage is full. Play on, but keep the app open.")
        else:
            text = _("Not saved: the browser refuses storage. Play on, but keep the app open.")
        return p(".trouble", id="trouble", role="alert")[art("warning"), text]
