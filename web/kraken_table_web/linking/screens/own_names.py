"""Who plays on this phone: one player, several who share it, or nobody."""

from collections.abc import Callable, Sequence
from functools import partial

from htpy import Node, div, li, ol, p

from kraken_table.table.messages.lobby import MAX_SEATS
from kraken_table_web.app import Screen
from kraken_table_web.setup.name_rows import NameRows, Row
from kraken_table_web.text import names
from kraken_table_web.text.language import _, ngettext
from kraken_table_web.ui.drawing import Page, Ui, art
from kraken_table_web.ui.widgets import problem_line

from ..table.own_seats import remember, remembered
from .frame import Frame


class OwnNames(Screen):
    def __init__(
        self,
        frame: Frame,
        then: Callable[[list[str]], None],
        seated: Sequence[str] = (),
        *,
        for_a_room: bool = False,
    ) -> None:
        """It is the first screen of an app that was opened `for_a_room`."""
        self._for_a_room = for_a_room
        self._app = app = frame.app
        self._frame = frame
        self._then = then
        self._before = app.screen
        self._rows = [*map(Row, seated or remembered(app.storage) or [""])]
        self._fields = NameRows(self._rows, app.toast)
        self._fields.focus = 0 if self._rows[0].is_blank else None

    def back(self) -> None:
        if self._for_a_room:
            self._frame.leave()
        else:
            self._app.go(self._before)

    def update(self) -> None:
        self._fields.update()

    def page(self, ui: Ui) -> Page:
        tidied = [names.tidy(row.typed) for row in self._rows]
        crew = [name for name in tidied if name]
        problems = [
            name and problem for name, problem in zip(tidied, names.problems(tidied), strict=True)
        ]
        full = ngettext(
            "A table has {count} seat at most.", "A table has {count} seats at most.", MAX_SEATS
        ).format(count=MAX_SEATS)
        too_many = full if len(crew) > MAX_SEATS else None
        no_room = full if len(tidied) >= MAX_SEATS else None
        lead = _("Only who plays on this phone. Friends can share it, and pass it between them.")
        add = [art("plus"), _("Somebody shares this phone")]
        nobody = [art("screen"), _("Show the board on this screen")]
        body = div(".scroll")[
            p(".lead")[lead],
            ol(".names.own")[(self._row(ui, *each) for each in enumerate(problems))],
            problem_line(too_many),
            div(".rows")[
                ui.button("add", add, self._fields.add, "wide", no_room),
                ui.button("nobody", nobody, partial(self._keep, []), "wide"),
            ],
        ]
        problem = too_many or next(filter(None, problems), None)
        why_not = problem if crew else _("Type a name first.")
        done = ui.main(_("Done"), partial(self._keep, crew), why_not)
        title = _("Join a room") if self._for_a_room else _("Your name")
        around = self._frame.around(ui, title, self.back, body, done)
        return Page("own-names", "form", around)

    def _row(self, ui: Ui, place: int, problem: str | None) -> Node:
        label = _("Name {number} on this phone").format(number=place + 1)
        hint = _("A friend’s name") if place else _("Your name")
        remove = _("Remove name {number}").format(number=place + 1)
        return li[
            self._fields.field(ui, place, label, hint, problem),
            len(self._rows) > 1
            and ui.icon_button(f"remove-{place}", "close", remove, partial(self._rows.pop, place)),
            problem_line(problem),
        ]

    def _keep(self, crew: list[str]) -> None:
        remember(self._app.storage, crew)
        self._app.go(self._before)
        self._then(crew)
