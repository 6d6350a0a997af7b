"""The loop that every screen runs in: take an input, save what it changed, and only then draw."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Literal, Protocol, TypeAlias

from htpy import Element, Node, div, h2, header, main, p, section

from kraken_table.core.chance import Chance

from . import banners
from .faults import Faults, FaultScreen
from .ports.device import Device, Display
from .ports.links import FetchLinkPorts
from .storage.faces import Faces
from .storage.formats import SavedGame
from .storage.local import Storage
from .text.language import _, plain
from .ui.drawing import Screen, Sheet, StillUi, Ui
from .ui.gestures import Gestures
from .ui.markup import drawn_once
from .ui.widgets import actions

__all__ = ["App", "LogbookPage", "Routes", "Screen"]

_TOAST_SECONDS = 4
_STAGE = div(".stage")

LogbookPage: TypeAlias = Literal["tonight", "games", "swap"]


@dataclass(frozen=True, slots=True)
class Routes:
    """The ways from a lower layer to what it may not import: the games, linking, the logbook."""

    resume: Callable[["App", SavedGame], None]
    take_in: Callable[["App", bytes], Awaitable[bool]]  # a game's file; returns whether it opened
    spread: Callable[["App", SavedGame, Ui], Sheet]  # from one phone to others
    file_warning: Callable[[SavedGame], str | None]
    other_game: Callable[[str], tuple[str, str]]  # than the one named: its name and its title
    set_up: Callable[["App", str, bool], None]  # a game on one phone, and whether it is solo
    logbook: Callable[["App", LogbookPage], None]


class LinkedTable(Protocol):
    @property
    def is_big_screen(self) -> bool: ...

    def rejoin(self) -> None:
        """Make its screen anew."""

    def stir(self) -> None:
        """Something has happened on this phone, which the table may have to act on."""


@lru_cache(maxsize=4)
def _main(scene: str, look: str, inert: bool) -> Element:
    return main(id=scene, class_=["screen", look], inert=inert)


@drawn_once
def _toasts(text: str | None) -> Node:
    too_soon = _("This has changed. Pause, then tap.")
    return div(".toasts", role="status", data_too_soon=too_soon)[text and p(".toast")[text]]


@dataclass(eq=False)
class App:
    _display: Display
    device: Device
    storage: Storage
    chance: Chance  # for where cards lie on screen, never for the game
    _home: Callable[["App"], Screen]
    routes: Routes
    fetch_link_ports: FetchLinkPorts | None = None  # without it, there is no linking

    def __post_init__(self) -> None:
        self.voice, self.faces = self.device.voice, Faces(self.storage)
        self.table: LinkedTable | None = None  # the latest that it has sat at
        self.last_question: Screen | None = None  # the one that led to a game's set-up
        self.asked_language: tuple[str, Literal["fetching", "absent"]] | None = None  # in Settings
        self._gestures = Gestures(self.after)
        self._faults = Faults(self, self._display)
        self.sheet: Callable[[Ui], Sheet] | None = None
        self.focusing = False  # the next page moves the focus to its sheet's field
        self._toast: str | None = None
        self._scene = self._said = ""
        self._saves: set[asyncio.Task[None]] = set()
        self._errands: set[asyncio.Task[None]] = set()
        self._withheld = False  # a result waits for its save
        # Input that came meanwhile. After our own tap it is a double tap, and None drops it.
        self._early: list[Callable[[], None]] | None = []
        self.screen: Screen = self._home(self)
        self.device.on_change(self.refresh)
        self.voice.on_change(self.refresh)  # browsers list their voices late

    # For screens

    @property
    def viewing(self) -> bool:
        """Whether a finger is asking to see secrets."""
        return self._gestures.viewing

    @property
    def is_big_screen(self) -> bool:
        """Whether this device shows the board to a whole table, and nobody holds it."""
        return self.table is not None and self.table.is_big_screen

    def go(self, screen: Screen) -> None:
        self.screen, self.sheet = screen, None
        self.device.sounds.cut()
        self.device.sounds.sea(False)  # until a game's screen asks for it again

    def go_home(self) -> None:
        self.device.keep_awake(awake=False)
        if self.storage.settings.open_game:
            self.storage.keep_open_game(None)
        self.last_question = None
        self.go(self._home(self))

    def leave_set_up(self) -> None:
        self.go(self.last_question or self._home(self))

    def sit_at(self, table: LinkedTable) -> None:
        self.table = table
        self.device.keep_awake(awake=True)
        self.device.keep_storage()

    def reopen(self) -> bool:
        """Make the open game's screen anew, as a restart would. Returns whether a game is open."""
        open_game = self.storage.settings.open_game
        if saved := self.storage.games.get(open_game or ""):
            self.routes.resume(self, saved)
        elif open_game and self.table:
            self.table.rejoin()
        return bool(open_game)

    def open(self, sheet: Callable[[Ui], Sheet]) -> None:
        self.sheet = sheet

    def look_away(self) -> None:
        """Before a sheet that comes unasked, which its owner may show to a neighbour."""
        self._gestures.reset()

    def close(self) -> None:
        self.sheet = None

    def toast(self, text: str) -> None:
        def fade() -> None:
            if self._toast is text:
                self._toast = None

        self._toast = text
        self.after(_TOAST_SECONDS, fade)

    def spawn(self, work: Coroutine[None, None, object]) -> None:
        async def run() -> None:
            try:
                await work
            except Exception as fault:
                self.report_crash(fault)
                self.refresh()

        task = asyncio.ensure_future(run())
        self._errands.add(task)
        task.add_done_callback(self._errands.remove)

    def report_crash(self, fault: Exception) -> None:
        """A fault of our own must not leave a dead screen, nor cost the phone its table."""
        self._gestures.reset()
        self._faults.met(fault)

    def attempt(self, work: Callable[[], object]) -> bool:
        """Run a screen's code. Returns whether it met a fault, or returned something true."""
        try:
            return bool(work())
        except Exception as fault:
            self.report_crash(fault)
            return True

    def after(
        self, seconds: float, callback: Callable[[], None], wanted: Callable[[], bool] | None = None
    ) -> None:
        """A timer that is no longer `wanted` costs no drawing."""

        def run() -> None:
            if wanted is None or wanted():
                self.attempt(callback)
                self.refresh()

        self._display.after(seconds, run)

    # From the page

    def press(self, pointer: int, name: str) -> None:
        if self._withheld:
            self._put_off(partial(self.press, pointer, name), name)
        elif self.attempt(partial(self._gestures.press, pointer, name)):
            self.refresh()

    def release(self, pointer: int) -> None:
        if self._early:
            self._put_off(partial(self.release, pointer))
        if self._gestures.release(pointer):
            self.refresh()

    def tap(self, name: str, *, by_pointer: bool) -> None:
        if self._withheld:
            self._put_off(partial(self.tap, name, by_pointer=by_pointer), name)
            return
        toast = self._toast
        self._faults.answered()
        if self.attempt(partial(self._gestures.tap, name, by_pointer=by_pointer)):
            if self._toast is toast:
                self._toast = None
            self.refresh()
            if self._withheld:
                self._early = None

    def _put_off(self, happening: Callable[[], None], name: str = "") -> None:
        """It lapses if the drawing that it waits for makes something else of its control."""
        meant = self._display.meaning(name)

        def happen() -> None:
            if self._display.meaning(name) == meant:
                happening()

        if self._early is not None:
            self._early.append(happen)

    def typed(self, name: str, text: str) -> str:
        """Returns what the field should hold now."""
        control = self._gestures.controls.get(name)
        if control and control.typed:
            try:
                text = control.typed(text)
            except Exception as fault:
                self.report_crash(fault)
            self.refresh(withhold=False)
        return text

    def back(self) -> None:
        self._faults.answered()
        self.attempt(self.close if self.sheet else self.screen.back)
        self._early = []
        self._gestures.reset()
        self.refresh()

    def left_the_front(self) -> None:
        self._gestures.reset()
        self._toast, self._early = None, []
        self.attempt(self.screen.cover)
        self.refresh()

    # Saving and drawing

    def refresh(self, *, withhold: bool = True) -> None:
        if self.table:
            self.table.stir()
        try:
            updated = None
            # An update may itself change something that must be saved, or open another screen.
            while self._may_show(withhold=withhold) and self.screen is not updated:
                updated = self.screen
                updated.update()
            if not self._withheld:
                self.draw()
                self.focusing = False
            elif not self.viewing:
                self._display.hide_secrets()
        except Exception as fault:
            if isinstance(self.screen, FaultScreen):
                raise
            self.report_crash(fault)
            self.refresh()

    def _may_show(self, *, withhold: bool) -> bool:
        """Begins to save what has changed."""
        if self.storage.changed:
            self._withheld |= withhold and self.storage.holds_a_result
            saving = asyncio.ensure_future(self.storage.flush())
            self._saves.add(saving)
            saving.add_done_callback(self._saved)
        return not self._withheld

    def _saved(self, saving: asyncio.Task[None]) -> None:
        self._saves.remove(saving)
        if not self._saves:
            self._withheld = False
            sheet, early, self._early = self.sheet, self._early, []
            self.refresh()
            for happening in early or ():
                if self.sheet is sheet:  # another of the same title may ask something else
                    happening()

    def draw(self) -> None:
        """Only after an update. It changes nothing but the page, and which fingers count."""
        begun = self._gestures.tappable
        meant = begun and self._display.meaning(begun)
        self._draw()
        if meant and begun and self._display.meaning(begun) == meant:
            self._gestures.tappable = begun  # the bar outlasts a scene, and so does a tap on it

    def _draw(self) -> None:
        gestures = self._gestures
        gestures.taps_only = self.storage.settings.taps_only
        ui = Ui(gestures, self.toast, self.faces.of)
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
        advice, is_big = None, self.is_big_screen
        if not (page.private or is_big) and self.device.screen_may_lock():
            advice = banners.auto_lock(ui, self.storage, covered=bool(self.sheet))
        if self.sheet:
            ui = Ui(gestures, self.toast, self.faces.of)  # the page beneath has no controls
        html = _STAGE[
            banners.not_saved(self.storage),
            page.banner or advice or page.offer,
            _main(page.scene, page.look + " big" * is_big, bool(self.sheet))[page.body],
            self.sheet and self._draw_sheet(ui, self.sheet(ui)),
            _toasts(self._toast),
        ]
        gestures.controls, text = ui.controls, str(html)
        if page.said and page.said != self._said:
            self._said = page.said
            self._display.announce(plain(page.said))
        self._display.show(text)

    def draw_still(self, screen: Screen) -> str:
        """Another screen's page, with no finger, sheet or toast. It changes nothing."""
        page = screen.page(StillUi(Gestures(self.after), self.toast, self.faces.of))
        return str(_STAGE[_main(page.scene, page.look, False)[page.body], _toasts(None)])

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
