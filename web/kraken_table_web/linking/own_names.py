"""Who plays on this phone: one player, several who share it, or nobody."""

from collections.abc import Callable
from functools import partial

from htpy import Node, div, li, ol, p, textarea

from kraken_table.table.protocol.lobby import MAX_SEATS, is_name
from kraken_table_web import names
from kraken_table_web.app import App, Screen
from kraken_table_web.gestures import Control
from kraken_table_web.language import _
from kraken_table_web.ui import Page, Ui, art

from .frame import Frame

_KEY = "a-phone-each"


def _tidy(name: str) -> str:
    """Without the control characters that the dealer would refuse."""
    return names.tidy("".join(letter if is_name(letter) else " " for letter in name))


def remembered(app: App) -> list[str] | None:
    """None until this phone has been asked."""
    kept = app.shelf.crew.choices.get(_KEY, {}).get("names")
    if isinstance(kept, list | tuple) and all(isinstance(name, str) for name in kept):
        return [name for name in map(names.tidy, kept) if is_name(name)][:MAX_SEATS]
    return None


class OwnNames(Screen):
    def __init__(self, app: App, frame: Frame, then: Callable[[list[str]], None]) -> None:
        self._app = app
        self._frame = frame
        self._then = then
        self._before = app.screen
        self._typed = remembered(app) or [""]
        self._focus: int | None = None if self._typed[0] else 0

    def back(self) -> None:
        self._app.go(self._before)

    def page(self, ui: Ui) -> Page:
        tidied = [*map(_tidy, self._typed)]
        crew = [name for name in tidied if name]
        problems = [
            name and problem for name, problem in zip(tidied, names.problems(tidied), strict=True)
        ]
        full = _("A table has {count} seats at most.").format(count=MAX_SEATS)
        too_many = full if len(crew) > MAX_SEATS else None
        body = div(".scroll")[
            p(".lead")[
                _("Only who plays on this phone. Friends can share it, and pass it between them.")
            ],
            ol(".names.own")[(self._row(ui, *each) for each in enumerate(problems))],
            too_many and p(".problem", role="alert")[art("warning"), too_many],
            div(".rows")[
                ui.button(
                    "add",
                    [art("plus"), _("Somebody shares this phone")],
                    self._add,
                    "wide",
                    full if len(tidied) >= MAX_SEATS else None,
                ),
                ui.button(
                    "nobody",
                    [art("eye"), _("Nobody: just show the board")],
                    partial(self._keep, []),
                    "wide",
                ),
            ],
        ]
        why_not = (
            too_many or next(filter(None, problems), None) if crew else _("Type a name first.")
        )
        done = ui.main(_("Done"), partial(self._keep, crew), why_not)
        self._focus = None
        return Page(
            "own-names", "form", self._frame.around(ui, _("Your name"), self.back, body, done)
        )

    def _row(self, ui: Ui, place: int, problem: str | None) -> Node:
        label = _("Name {number} on this phone").format(number=place + 1)
        # A textarea, as a one-line input would drop the line ends from a pasted list.
        field = textarea(
            ui.control(f"name-{place}", Control(typed=partial(self._type, place))),
            {"data-focus": self._focus == place},
            rows="1",
            wrap="off",
            dir="auto",
            placeholder=_("A friend’s name") if place else _("Your name"),
            maxlength=str(names.MAX_PASTE),
            aria_label=label,
            aria_invalid="true" if problem else None,
            autocapitalize="words",
            autocomplete="off",
            spellcheck="false",
        )
        remove = _("Remove name {number}").format(number=place + 1)
        return li[
            field[self._typed[place]],
            len(self._typed) > 1
            and ui.icon_button(f"remove-{place}", "close", remove, partial(self._typed.pop, place)),
            problem and p(".problem", role="alert")[art("warning"), problem],
        ]

    def _type(self, place: int, text: str) -> str:
        pasted = names.split(text[: names.MAX_PASTE]) if names.is_a_list(text) else [text]
        self._typed[place : place + 1] = pasted[: 2 * MAX_SEATS] or [""]
        return self._typed[place]

    def _add(self) -> None:
        self._focus = len(self._typed)
        self._typed.append("")

    def _keep(self, crew: list[str]) -> None:
        self._app.shelf.crew.choices[_KEY] = {"names": crew}
        self._app.shelf.keep_crew()
        self.back()
        self._then(crew)
