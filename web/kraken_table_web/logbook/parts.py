"""Small pieces that the logbook's pages share."""

from collections.abc import Callable, Iterable

from htpy import Node, dd, div, dl, dt, h2, span
from htpy import input as input_

from kraken_table_web.app import App
from kraken_table_web.storage.formats import MARKS
from kraken_table_web.text.names import MAX_PASTE
from kraken_table_web.ui.drawing import Ui, art
from kraken_table_web.ui.gestures import Control
from kraken_table_web.ui.markup import drawn_once
from kraken_table_web.ui.widgets import NAME_FIELD, problem_line


@drawn_once
def side_mark(side: str) -> Node:
    return span(".side-mark", data_side=side)[art(side if side in MARKS[1:] else "trophy")]


def ledger(title: str, lines: Iterable[tuple[Node, Node]]) -> Node:
    """Nothing, if it has no lines."""
    entries = [div[dt[what], dd[figure]] for what, figure in lines]
    return bool(entries) and [h2(".ledger-title")[title], dl(".ledger")[entries]]


def name_field(
    app: App, ui: Ui, label: str, text: str, keep: Callable[[str], None], problem: str | None
) -> Node:
    def typed(text: str) -> str:
        keep(text)
        return text

    return div(".name-field")[
        input_(
            ui.control("name", Control(typed=typed)),
            {"data-focus": app.focusing},
            NAME_FIELD,
            type="text",
            value=text,
            placeholder=label,
            aria_label=label,
            aria_invalid="true" if problem else None,
            maxlength=str(MAX_PASTE),
            enterkeyhint="done",
        ),
        problem_line(problem),
    ]
