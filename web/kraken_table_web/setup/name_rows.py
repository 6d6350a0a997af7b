"""A list of name fields, and what Enter, a comma and a paste do in one."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from htpy import Element, textarea

from kraken_table_web.text import names
from kraken_table_web.text.language import ngettext
from kraken_table_web.ui.drawing import Ui
from kraken_table_web.ui.gestures import Control
from kraken_table_web.ui.widgets import NAME_FIELD

MAX_ROWS = 30  # a paste of too many names is kept, so that its owner picks who stays


@dataclass(slots=True)
class Row:
    typed: str = ""
    level: str = ""  # a bot's, which has no field
    offered: bool = False  # opened by Enter or a comma, and nobody's until it has a name

    @property
    def is_blank(self) -> bool:
        return not names.tidy(self.typed)


@dataclass(slots=True)
class NameRows:
    rows: list[Row]
    toast: Callable[[str], None]
    changed: Callable[[], None] = lambda: None
    focus: int | None = None  # until the next update
    _focused: int | None = None

    def update(self) -> None:
        """A field asks for the focus once, or its player could never leave it."""
        self._focused, self.focus = self.focus, None

    def field(self, ui: Ui, at: int, label: str, hint: str, problem: str | None) -> Element:
        row = self.rows[at]
        # A textarea, as a one-line input would drop the line ends from a pasted list.
        return textarea(
            ui.control(f"name-{at}", Control(typed=partial(self._type, at))),
            {"data-focus": self._focused == at},
            NAME_FIELD,
            rows="1",
            wrap="off",
            placeholder=hint if row.is_blank else None,
            maxlength=str(names.MAX_PASTE),
            aria_label=label,
            aria_invalid="true" if problem else None,
            enterkeyhint="next",
        )[row.typed]

    def add(self) -> None:
        self.withdraw()
        self.focus = len(self.rows)
        self.rows.append(Row())

    def withdraw(self) -> None:
        """Drop the rows that were offered and not wanted."""
        self.rows[:] = [row for row in self.rows if not row.offered]

    def _type(self, at: int, text: str) -> str:
        row = self.rows[at]
        if names.is_a_list(text):
            self._spread(at, text[: names.MAX_PASTE])
        else:
            # The space after a comma lands here, as does a mark that would hide the hint.
            row.typed = text if names.tidy(text) else ""
        row.offered &= row.is_blank
        self.changed()
        return row.typed

    def _spread(self, at: int, text: str) -> None:
        """Further names take the blank rows that follow, and push any others down."""
        rows = self.rows
        first, *rest = names.split(text) or [""]
        later = rows[at + 1 :]
        for blank in [row for row in later if row.is_blank][: len(rest)]:
            later.remove(blank)
        if at + 1 + len(rest) + len(later) > MAX_ROWS:
            limit = ngettext(
                "That is more than {count} name. Paste only the players.",
                "That is more than {count} names. Paste only the players.",
                MAX_ROWS,
            )
            self.toast(limit.format(count=MAX_ROWS))
            return
        rows[at].typed = first
        rows[at + 1 :] = [*map(Row, rest), *later]
        last = at + len(rest)
        following = next((it for it in range(last + 1, len(rows)) if not rows[it].level), None)
        by_enter = not rest and text.endswith("\n")
        if following is not None and (by_enter or rows[following].is_blank):
            self.focus = following
        elif first and names.awaits_another(text):
            self.focus = len(rows) if by_enter else last + 1
            rows.insert(self.focus, Row(offered=True))
