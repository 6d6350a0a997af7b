"""Who is playing, in their real clockwise order."""

from collections.abc import Callable
from functools import partial

from htpy import Node, div, li, ol, p, span, textarea

from . import names
from .app import App, Screen
from .gestures import Control
from .language import _, ngettext
from .ui import Handler, Page, Ui, art
from .widgets import actions, title_bar

_MAX_ROWS = 30  # a paste of too many names is kept, so that its owner picks who stays


class CrewScreen(Screen):
    def __init__(
        self,
        app: App,
        seats: range,
        then: Callable[[list[str]], None],
        rules: Handler,
        *,
        may_sit_out: bool = False,
    ) -> None:
        """With `may_sit_out`, `then` gets every name even if there are too many for the seats."""
        self._may_sit_out = may_sit_out
        self._app = app
        self._seats = seats
        self._then = then
        self._rules = rules
        self._typed = app.shelf.crew.names
        self._typed += [""] * (seats[0] - len(self._typed))
        self._focus: int | None = None

    def back(self) -> None:
        # Rows that were only there to fill this game's seats would crowd a smaller game.
        while self._typed and not self._typed[-1]:
            self._typed.pop()
        self._app.go_home()

    def page(self, ui: Ui) -> Page:
        crew = names.seated(self._typed)
        problems = names.problems(crew)
        rows = [self._row(ui, seat, name, problems[seat]) for seat, name in enumerate(crew)]
        extra = len(crew) - self._seats[-1]
        full = _("The ship takes {count} at most.").format(count=self._seats[-1])
        too_many = ngettext("Remove {count} name.", "Remove {count} names.", extra)
        why_not = f"{full} {too_many.format(count=extra)}" if extra > 0 else None
        onward = _("Next, with {count} players").format(count=len(crew))
        if why_not and self._may_sit_out:
            why_not, onward = None, _("Next: choose who plays")
        body = [
            title_bar(ui, _("The crew"), self.back, self._rules),
            div(".scroll")[
                p(".lead")[
                    _("Enter everybody clockwise, as you really sit. You can paste a list.")
                ],
                ol(".names")[rows],
                why_not and p(".problem", role="alert")[art("warning"), why_not],
                ui.button(
                    "add",
                    [art("plus"), _("Add a player")],
                    self._add,
                    "wide",
                    full if extra >= 0 else None,
                ),
            ],
            actions(
                ui.main(
                    onward, partial(self._then, crew), why_not or next(filter(None, problems), None)
                )
            ),
        ]
        self._focus = None
        return Page("crew", "form", body)

    def _row(self, ui: Ui, seat: int, name: str, problem: str | None) -> Node:
        fewest = self._seats[0]
        # A textarea, as a one-line input would drop the line ends from a pasted list.
        field = textarea(
            ui.control(f"name-{seat}", Control(typed=partial(self._type, seat))),
            {"data-focus": self._focus == seat},
            rows="1",
            wrap="off",
            dir="auto",
            placeholder=None if names.tidy(self._typed[seat]) else name,
            maxlength=str(names.MAX_PASTE),
            aria_label=_("Name in seat {number}").format(number=seat + 1),
            aria_invalid=problem and "true",
            autocapitalize="words",
            autocomplete="off",
            spellcheck="false",
            enterkeyhint="next",
        )
        return li[
            span(".seat-number")[seat + 1],
            field[self._typed[seat]],
            ui.icon_button(
                f"up-{seat}",
                "up",
                _("Move {name} up").format(name=name),
                partial(self._move_up, seat),
                None if seat else _("Already first."),
            ),
            ui.icon_button(
                f"remove-{seat}",
                "close",
                _("Remove {name}").format(name=name),
                partial(self._remove, seat, fewest),
            ),
            problem and p(".problem", role="alert")[art("warning"), problem],
        ]

    def _type(self, seat: int, text: str) -> str:
        typed = self._typed
        if not names.is_a_list(text):
            typed[seat] = text
        else:
            first, *rest = names.split(text[: names.MAX_PASTE]) or [""]
            # Further names take the blank rows that follow, and push any others down.
            later = typed[seat + 1 :]
            for _name in rest:
                if "" in later:
                    later.remove("")
            if seat + 1 + len(rest) + len(later) > _MAX_ROWS:
                limit = _("That is more than {count} names. Paste only the players.")
                self._app.toast(limit.format(count=_MAX_ROWS))
                first, rest, later = typed[seat], [], typed[seat + 1 :]
            typed[seat:] = [first, *rest, *later]
            self._focus = seat + 1 + len(rest)
        self._app.shelf.keep_crew()
        return typed[seat]

    def _add(self) -> None:
        self._focus = len(self._typed)
        self._typed.append("")
        self._app.shelf.keep_crew()

    def _move_up(self, seat: int) -> None:
        self._typed.insert(seat - 1, self._typed.pop(seat))
        self._app.shelf.keep_crew()

    def _remove(self, seat: int, fewest: int) -> None:
        del self._typed[seat]
        if len(self._typed) < fewest:
            self._typed.append("")
            self._app.toast(_("The ship needs at least {count}.").format(count=fewest))
        self._app.shelf.keep_crew()
