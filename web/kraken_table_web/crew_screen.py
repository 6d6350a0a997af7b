"""Who is playing, in their real clockwise order."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from htpy import Node, button, div, li, ol, p, span, textarea

from . import names
from .app import App, Screen
from .bot_crew import LEVELS, bot_badge, free_name, level_name
from .gestures import Control
from .language import _, ngettext
from .ui import Handler, Page, Ui, art
from .widgets import actions, title_bar

_MAX_ROWS = 30  # a paste of too many names is kept, so that its owner picks who stays
_BOTS = "bots"  # among the crew's choices: by name, each bot's row and level


def _remembered(app: App) -> dict[str, tuple[int, str]]:
    found = {}
    for name, kept in app.shelf.crew.choices.get(_BOTS, {}).items():
        match kept:
            case [int(row), str(level)] if level in LEVELS:
                found[name] = row, level
    return found


def levels(app: App, crew: Sequence[str]) -> list[str]:
    """For names that came from a CrewScreen with bots: each one's level, or "" for a person."""
    bots = _remembered(app)
    return [bots[name][1] if name in bots else "" for name in crew]


@dataclass(slots=True)
class _Row:
    typed: str = ""
    level: str = ""  # a bot's


class CrewScreen(Screen):
    def __init__(
        self,
        app: App,
        seats: range,
        then: Callable[[list[str]], None],
        rules: Handler,
        *,
        may_sit_out: bool = False,
        bots: bool = False,
    ) -> None:
        """With `may_sit_out`, `then` gets every name even if there are too many for the seats."""
        self._may_sit_out = may_sit_out
        self._app = app
        self._seats = seats
        self._then = then
        self._rules = rules
        self._takes_bots = bots
        self._rows = [_Row(name) for name in app.shelf.crew.names]
        kept = _remembered(app) if bots else {}
        for name, (row, level) in sorted(kept.items(), key=lambda bot: bot[1]):
            self._rows.insert(row, _Row(name, level))
        self._rows += [_Row() for _seat in range(len(self._rows), seats[0])]
        self._focus: int | None = None

    def back(self) -> None:
        # Rows that were only there to fill this game's seats would crowd a smaller game.
        while self._rows and not self._rows[-1].typed:
            self._rows.pop()
        self._keep()
        self._app.go_home()

    def page(self, ui: Ui) -> Page:
        crew = names.seated([row.typed for row in self._rows])
        problems = names.problems(crew)
        rows = [self._row(ui, seat, name, problems[seat]) for seat, name in enumerate(crew)]
        extra = len(crew) - self._seats[-1]
        full = _("The ship takes {count} at most.").format(count=self._seats[-1])
        too_many = ngettext("Remove {count} name.", "Remove {count} names.", extra)
        why_not = f"{full} {too_many.format(count=extra)}" if extra > 0 else None
        onward = _("Next, with {count} players").format(count=len(crew))
        if why_not and self._may_sit_out:
            why_not, onward = None, _("Next: choose who plays")
        no_room = full if extra >= 0 else None
        if all(row.level for row in self._rows):
            why_not = why_not or _("Bots need somebody to play with. Add a player.")
        body = [
            title_bar(ui, _("The crew"), self.back, self._rules),
            div(".scroll")[
                p(".lead")[
                    _("Enter everybody clockwise, as you really sit. You can paste a list.")
                ],
                ol(".names")[rows],
                why_not and p(".problem", role="alert")[art("warning"), why_not],
                div(".recruits")[
                    ui.button("add", [art("plus"), _("Add a player")], self._add, "wide", no_room),
                    self._takes_bots
                    and ui.button(
                        "add-bot",
                        [art("bot"), _("Add a bot")],
                        self._add_bot,
                        "wide",
                        no_room if self._spare_row() is None else None,
                    ),
                ],
                self._takes_bots
                and self._spare_row() is not None
                and p(".fine.recruiting")[_("Too few of you? A bot takes an empty seat.")],
            ],
            actions(
                ui.main(
                    onward,
                    partial(self._go_on, crew),
                    why_not or next(filter(None, problems), None),
                )
            ),
        ]
        self._focus = None
        return Page("crew", "form", body)

    def _field(self, ui: Ui, seat: int, name: str, problem: str | None) -> Node:
        typed = self._rows[seat].typed
        # A textarea, as a one-line input would drop the line ends from a pasted list.
        return textarea(
            ui.control(f"name-{seat}", Control(typed=partial(self._type, seat))),
            {"data-focus": self._focus == seat},
            rows="1",
            wrap="off",
            dir="auto",
            placeholder=None if names.tidy(typed) else name,
            maxlength=str(names.MAX_PASTE),
            aria_label=_("Name in seat {number}").format(number=seat + 1),
            aria_invalid=problem and "true",
            autocapitalize="words",
            autocomplete="off",
            spellcheck="false",
            enterkeyhint="next",
        )[typed]

    def _bot(self, ui: Ui, seat: int) -> Node:
        row = self._rows[seat]
        return button(
            ".bot-row",
            ui.tap(f"level-{seat}", partial(self._next_level, row)),
            aria_description=_("Tap to change its level."),
        )[bot_badge(), span(".bot-name")[row.typed], span(".level")[level_name(row.level)]]

    def _row(self, ui: Ui, seat: int, name: str, problem: str | None) -> Node:
        fewest = self._seats[0]
        return li[
            span(".seat-number")[seat + 1],
            self._bot(ui, seat) if self._rows[seat].level else self._field(ui, seat, name, problem),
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
        rows = self._rows
        if not names.is_a_list(text):
            rows[seat].typed = text
        else:
            first, *rest = map(_Row, names.split(text[: names.MAX_PASTE]) or [""])
            # Further names take the blank rows that follow, and push any others down.
            later = rows[seat + 1 :]
            for _name in rest:
                if _Row() in later:
                    later.remove(_Row())
            if seat + 1 + len(rest) + len(later) > _MAX_ROWS:
                limit = _("That is more than {count} names. Paste only the players.")
                self._app.toast(limit.format(count=_MAX_ROWS))
                first, rest, later = rows[seat], [], rows[seat + 1 :]
            rows[seat:] = [first, *rest, *later]
            self._focus = seat + 1 + len(rest)
        self._keep()
        return rows[seat].typed

    def _add(self) -> None:
        self._focus = len(self._rows)
        self._rows.append(_Row())
        self._keep()

    def _spare_row(self) -> int | None:
        """A blank row for a bot to take, unless it is the only one left for a person."""
        people = [seat for seat, row in enumerate(self._rows) if not row.level]
        blank = [seat for seat in people if not names.tidy(self._rows[seat].typed)]
        if not blank or len(people) == 1:
            return None
        return blank[-1] if blank == people else blank[0]

    def _add_bot(self) -> None:
        like = next((row.level for row in self._rows if row.level), LEVELS[-1])
        bot = _Row(free_name(names.tidy(row.typed) for row in self._rows), like)
        if (spare := self._spare_row()) is None:
            self._rows.append(bot)
        else:
            self._rows[spare] = bot
        self._keep()

    def _next_level(self, row: _Row) -> None:
        row.level = LEVELS[(LEVELS.index(row.level) + 1) % len(LEVELS)]
        self._keep()

    def _move_up(self, seat: int) -> None:
        self._rows.insert(seat - 1, self._rows.pop(seat))
        self._keep()

    def _remove(self, seat: int, fewest: int) -> None:
        del self._rows[seat]
        if len(self._rows) < fewest:
            self._rows.append(_Row())
            self._app.toast(_("The ship needs at least {count}.").format(count=fewest))
        self._keep()

    def _go_on(self, crew: list[str]) -> None:
        self._keep()
        self._then(crew)

    def _keep(self) -> None:
        """Bots are kept apart, so that they never turn up as people where bots cannot play."""
        crew = self._app.shelf.crew
        crew.names = [row.typed for row in self._rows if not row.level]
        if self._takes_bots:
            bots = {row.typed: [at, row.level] for at, row in enumerate(self._rows) if row.level}
            crew.choices[_BOTS] = bots
        self._app.shelf.keep_crew()
