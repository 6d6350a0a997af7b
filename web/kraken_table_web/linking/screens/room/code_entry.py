"""Typing a room's short code, or pasting its link."""

from collections.abc import Callable
from functools import partial

from htpy import Node, button, div, label, p
from htpy import input as input_

from kraken_table.table.room_link import is_link
from kraken_table_web.app import Screen
from kraken_table_web.text.language import _, ngettext, pgettext
from kraken_table_web.ui.drawing import Page, Ui, art
from kraken_table_web.ui.gestures import Control
from kraken_table_web.ui.widgets import problem_line

from ...room import short_code
from ..frame import Frame

_MAX_TYPED = 2_000


class RoomCode(Screen):
    def __init__(self, frame: Frame, use: Callable[[str], None], typed: str = "") -> None:
        self._frame, self._use, self._typed = frame, use, typed

    def back(self) -> None:
        self._frame.leave()

    def page(self, ui: Ui) -> Page:
        problem, is_big = self._problem(), self._frame.app.is_big_screen
        is_short = len(short_code.tidy(self._typed)) < short_code.LENGTH
        length = ngettext(
            "A code has {count} character.", "A code has {count} characters.", short_code.LENGTH
        ).format(count=short_code.LENGTH)
        field = input_(
            ui.control("room-code", Control(typed=self._type)),
            {"data-focus": not (self._typed or is_big)},
            id="room-code",
            type="text",
            value=self._typed,
            translate="no",
            autocapitalize="characters",
            autocomplete="off",
            autocorrect="off",
            spellcheck="false",
            aria_invalid="true" if problem else None,
        )
        body = div(".scroll")[
            p(".lead")[_("Any phone at the table shows it under “Online room”. A link works too.")],
            div(".name-field.room-field")[
                label(".eyebrow", for_="room-code")[_("Short code")], field, problem_line(problem)
            ],
            self._keys(ui) if is_big else art("lanterns", "lanterns"),
        ]
        why_not = problem or (length if is_short and not is_link(self._typed) else None)
        join = ui.main(_("Join the room"), lambda: self._use(self._typed), why_not)
        around = self._frame.around(ui, _("Join a room"), self.back, body, join)
        return Page("type-code", "form", around)

    def _keys(self, ui: Ui) -> Node:
        """For a remote's arrows. The last letter joins, which saves the way down to the button."""

        def press(letter: str) -> None:
            self._typed += letter
            if len(short_code.tidy(self._typed)) == short_code.LENGTH and not self._problem():
                self._use(self._typed)

        def erase() -> None:
            self._typed = self._typed[:-1]

        keys = (
            button(".pick", ui.tap(f"letter-{letter}", partial(press, letter)))[letter]
            for letter in short_code.ALPHABET
        )
        return div(".code-keys", translate="no")[
            keys, ui.icon_button("erase", "back", pgettext("verb", "Erase"), erase)
        ]

    def _problem(self) -> str | None:
        code = "" if is_link(self._typed) else short_code.tidy(self._typed)
        if len(code) > short_code.LENGTH:
            return ngettext(
                "A code has {count} character.", "A code has {count} characters.", short_code.LENGTH
            ).format(count=short_code.LENGTH)
        stray = next((letter for letter in code if letter not in short_code.ALPHABET), None)
        return stray and _("No code has “{letter}” in it. Look again.").format(letter=stray)

    def _type(self, text: str) -> str:
        self._typed = text[:_MAX_TYPED]
        return self._typed
