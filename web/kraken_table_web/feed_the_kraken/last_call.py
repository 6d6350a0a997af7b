"""With a phone each: the countdown that closes a window, which anybody may hold open."""

from dataclasses import replace
from typing import Any

from kraken_table.feed_the_kraken.views import View
from kraken_table_web.language import _
from kraken_table_web.linked_sitting import LinkedSitting
from kraken_table_web.ui import Handler, Ui

from .deck import Prompt

_SECONDS = 3


class LastCall:
    """It runs in full whoever holds what, and never says who is holding it."""

    def __init__(self, sitting: LinkedSitting[View]) -> None:
        self._sitting = sitting
        self._occasion = ""
        self._called = ""  # the occasion for which the captain has called
        self._then: Handler | None = None
        self._left = 0
        self._holders: set[str] = set()
        self._holding = False
        self._ticking = False
        sitting.listeners.append(self._heard)

    @property
    def is_on(self) -> bool:
        return self._called == self._occasion

    def follow(self, occasion: str, *, holding: bool) -> None:
        if occasion != self._occasion and self.is_on:
            self._called, self._then = "", None
        self._occasion = occasion
        if holding != self._holding:
            self._holding = holding
            self._sitting.signal({"hold": holding})

    def begin(self, then: Handler) -> None:
        self._sitting.signal({"call": self._occasion})
        self._start(self._occasion, then)

    def over(self, prompt: Prompt, ui: Ui, hold: Handler | None) -> Prompt:
        if self._is_held:
            title, text = _("The window is held open"), _("Somebody is looking at their character.")
        else:
            title = _("Last call for characters: {count}").format(count=max(self._left, 1))
            text = _("Anybody may hold it open, to play a character or only to think.")
        button = hold and ui.button("hold", _("Wait! Hold it open"), hold)
        choice = prompt.choice and replace(prompt.choice, choose=None)
        return Prompt(title, text, button, choice)

    @property
    def _is_held(self) -> bool:
        return self._holding or bool(self._holders)

    def _heard(self, phone: str, data: Any) -> None:
        match data:
            case {"call": str(occasion)} if self._then is None:
                self._start(occasion, None)
            case {"hold": True}:
                self._holders.add(phone)
            case {"hold": False}:
                self._holders.discard(phone)

    def _start(self, occasion: str, then: Handler | None) -> None:
        self._called, self._then, self._left = occasion, then, _SECONDS
        if not self._ticking:
            self._ticking = True
            self._sitting.app.after(1, self._tick)

    def _tick(self) -> None:
        self._left = _SECONDS if self._is_held else self._left - 1
        self._ticking = self._left > 0 and bool(self._called)
        if self._ticking:
            self._sitting.app.after(1, self._tick)
        elif self._then and self.is_on:
            then, self._then = self._then, None
            then()
