"""The document: HTML goes out, and fingers, keys and the back gesture come in."""

import traceback
from collections.abc import Callable
from typing import Any

from js import console, document, window
from pyodide.ffi import create_proxy
from pyodide.ffi.wrappers import add_event_listener, set_timeout

from kraken_table_web.app import App

from .glue import glue, utf8

_INPUT_METHOD_KEY = 229  # Safari ends a composition before it tells of the key that did so

_page = glue.page


class BrowserPage:
    def show(self, html: str) -> None:
        _page.show(utf8(html))

    def meaning(self, control: str) -> str:
        return str(_page.meaningOf(control))

    def hide_secrets(self) -> None:
        _page.hideSecrets()

    def announce(self, text: str) -> None:
        _page.announce(text)

    def report(self, fault: Exception) -> None:
        console.error("".join(traceback.format_exception(fault)))

    def after(self, seconds: float, callback: Callable[[], None]) -> None:
        set_timeout(callback, int(seconds * 1000))

    def listen(self, app: App) -> None:
        def press(event: Any) -> None:
            if event.button == 0:
                app.press(event.pointerId, _page.controlOf(event))

        def fill(event: Any, ending: str = "") -> None:
            field = event.target
            if (text := app.typed(_page.controlOf(event), field.value + ending)) != field.value:
                field.value = text

        def enter(event: Any) -> None:
            # Enter finishes a field wherever the caret is, and never cuts or replaces its text.
            if event.inputType == "insertLineBreak" and event.target.tagName == "TEXTAREA":
                event.preventDefault()
                fill(event, "\n")

        def no_menu(event: Any) -> None:
            if event.target.closest("[data-press]"):
                event.preventDefault()

        def key(event: Any) -> None:
            if event.isComposing or event.keyCode == _INPUT_METHOD_KEY:
                return
            # A key held down would click again and again, straight through a confirmation.
            if event.repeat and event.key == "Enter":
                event.preventDefault()
            elif event.key == "Escape":
                app.back()

        def away(_event: Any) -> None:
            self.hide_secrets()  # first: the system may be about to take its snapshot
            app.left_the_front()

        root = document.getElementById("app")
        listeners: list[tuple[Any, str, Callable[[Any], None]]] = [
            (root, "pointerdown", press),
            (window, "pointerup", lambda event: app.release(event.pointerId)),
            (window, "pointercancel", lambda event: app.release(event.pointerId)),
            (root, "input", fill),
            (root, "beforeinput", enter),
            (root, "contextmenu", no_menu),
            (window, "keydown", key),
            (window, "blur", away),
            (window, "pagehide", away),
            (window, "orientationchange", away),
            (document, "visibilitychange", away),
        ]
        for target, name, listener in listeners:
            add_event_listener(target, name, listener)
        _page.onTap(create_proxy(lambda name, by_pointer: app.tap(name, by_pointer=by_pointer)))
        _page.onBack(create_proxy(app.back))
