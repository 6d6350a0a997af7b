"""The optional PIN on a seat's cover. It stops a wrong or nosy hand, and claims no more."""

from collections.abc import Callable
from functools import partial
from typing import Self

from htpy import Node, button, div, p, span

from kraken_table_web.text.language import _, pgettext

from .drawing import Handler, Ui
from .widgets import actions, title_bar

_DIGITS = 4


class Keypad:
    def __init__(self, prompt: str, leave: Handler) -> None:
        self._prompt = prompt
        self._leave = leave
        self._typed = ""
        self._complete: Callable[[str], object] = str
        self._other_way: Callable[[Ui], Node] = lambda _ui: None

    @classmethod
    def asking(
        cls, pin: str, opened: Handler, forgotten: Handler, leave: Handler, no_reset: str | None
    ) -> Self:
        """`no_reset` says why it cannot be reset, if so."""
        keypad = cls(_("Enter your PIN."), leave)

        def check(typed: str) -> None:
            if typed == pin:
                opened()
            else:
                keypad._prompt = _("That is not it. Try again.")

        keypad._complete = check
        label = _("Reset it, and tell the table")
        keypad._other_way = lambda ui: (
            ui.button("forgot", label, forgotten, "", no_reset)
            if no_reset
            else ui.hold("forgot", label, forgotten, "")
        )
        return keypad

    @classmethod
    def choosing(cls, chosen: Callable[[str], None], leave: Handler, *, has_one: bool) -> Self:
        keypad = cls(_("Choose four digits. Your cover will ask for them."), leave)

        def first(typed: str) -> None:
            keypad._prompt = _("The same four again.")
            keypad._complete = partial(second, typed)

        def second(before: str, typed: str) -> None:
            if typed == before:
                chosen(typed)
            else:
                keypad._prompt = _("Those differ. Choose four digits.")
                keypad._complete = first

        keypad._complete = first
        if has_one:
            label = _("Play without a PIN")
            keypad._other_way = lambda ui: ui.button("no-pin", label, partial(chosen, ""))
        return keypad

    def draw(self, ui: Ui, name: Node, rules: Handler) -> Node:
        dots = [span(class_=["dot", {"on": at < len(self._typed)}]) for at in range(_DIGITS)]
        keys = [
            button(".key", ui.tap(f"key-{digit}", partial(self._type, digit)))[digit]
            for digit in "1234567890"
        ]
        return [
            title_bar(ui, name, self._leave, rules),
            div(".centre")[
                p(".purpose", aria_live="polite")[self._prompt],
                div(".dots")[dots],
                div(".keys")[
                    keys, ui.icon_button("erase", "back", pgettext("verb", "Erase"), self._erase)
                ],
            ],
            actions(self._other_way(ui)),
        ]

    def _type(self, digit: str) -> None:
        self._typed += digit
        if len(self._typed) == _DIGITS:
            typed, self._typed = self._typed, ""
            self._complete(typed)

    def _erase(self) -> None:
        self._typed = self._typed[:-1]
