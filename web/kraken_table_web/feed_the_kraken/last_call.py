"""With a phone each: the countdown that closes a window, which anybody may hold open."""

from dataclasses import replace
from typing import Any

from htpy import Node

from kraken_table.feed_the_kraken.pieces import Window
from kraken_table.feed_the_kraken.views import View
from kraken_table_web.language import _
from kraken_table_web.linked_sitting import LinkedSitting
from kraken_table_web.ui import Handler, Ui

from . import words
from .deck import Prompt

_SECONDS = 3


def _what_follows(view: View) -> str:
    if view.window is Window.GUNS_SHOWN:
        return _("{tally}. Then the vote is settled.").format(tally=words.tally(view.vote))
    return {
        Window.BEFORE: _("Then the team is named."),
        Window.APPOINTED: _("Then everybody bids."),
        Window.DRAW: _("Then the cards are dealt."),
    }.get(view.window or Window.YELLOW, _("Then the ritual card is turned."))


class LastCall:
    """It runs in full whoever holds what, and never says who is holding it."""

    def __init__(self, sitting: LinkedSitting[View]) -> None:
        self._sitting = sitting
        self._occasion = ""
        self._called = ""  # the occasion for which the captain has called
        self._then: Handler | None = None
        self._left = 0
        self._holders: set[str] = set()
        self.holding = False
        self._ticking = False
        sitting.listeners.append(self._heard)

    @property
    def is_on(self) -> bool:
        return self._called == self._occasion

    def follow(self, occasion: str) -> None:
        if occasion != self._occasion and self.is_on:
            self._called, self._then = "", None
        self._occasion = occasion

    def hold(self, *, busy: bool) -> None:
        """Nothing is sent before the captain calls, so an earlier look goes unnoticed."""
        if self.holding != (busy and self.is_on):
            self.holding = not self.holding
            self._sitting.signal({"hold": self.holding})

    def begin(self, then: Handler) -> None:
        self._sitting.signal({"call": self._occasion})
        self._start(self._occasion, then)

    def over(self, prompt: Prompt, ui: Ui, hold: Handler | None) -> Prompt:
        text = _what_follows(self._sitting.phone.sight().view)
        if self._is_held:
            title = _("Somebody holds the window open")
            button: Node = ui.button("nudge", _("Nudge the table"), self._sitting.nudge, "quiet")
        else:
            title = _("Last call for characters: {count}").format(count=max(self._left, 1))
            button = hold and ui.button("hold", _("Wait! Hold it open"), hold)
        choice = prompt.choice and replace(prompt.choice, choose=None)
        return Prompt(title, text, button, choice)

    @property
    def _is_held(self) -> bool:
        return self.holding or bool(self._holders)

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
        self._holders &= self._sitting.in_reach()
        self._left = _SECONDS if self._is_held else self._left - 1
        self._ticking = self._left > 0 and bool(self._called)
        if self._ticking:
            self._sitting.app.after(1, self._tick)
        elif self._then and self.is_on:
            then, self._then = self._then, None
            then()
