"""Who is playing, in their real clockwise order."""

from collections.abc import Callable, Sequence
from functools import partial

from htpy import Node, button, div, li, ol, p, span

from kraken_table_web.app import App, Screen
from kraken_table_web.text import names
from kraken_table_web.text.bots import LEVELS, free_name, is_bot_name, level_name
from kraken_table_web.text.language import _, named, ngettext, prose
from kraken_table_web.ui.drawing import Handler, Page, Ui, art
from kraken_table_web.ui.widgets import (
    actions,
    bot_badge,
    portrait,
    problem_line,
    title_bar,
    up_button,
)

from .face_sheet import open_faces
from .name_rows import MAX_ROWS, NameRows, Row

_BOTS = "bots"  # among the crew's choices: by name, each bot's row and level


def _remembered(app: App) -> dict[str, tuple[int, str]]:
    found = {}
    for name, kept in app.storage.crew.choices.get(_BOTS, {}).items():
        match kept:
            case [int(row), str(level)] if level in LEVELS and 0 <= row < MAX_ROWS:
                found[name] = row, level
    return found


def levels(app: App, crew: Sequence[str]) -> list[str]:
    """For names that came from a CrewScreen with bots: each one's level, or "" for a person."""
    bots = _remembered(app)
    return [bots[name][1] if name in bots else "" for name in crew]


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
        back: Handler | None = None,
    ) -> None:
        """With `may_sit_out`, `then` gets every name even if there are too many for the seats."""
        self._may_sit_out = may_sit_out
        self._app = app
        self._seats = seats
        self._then = then
        self._rules, self._leave = rules, back or app.leave_set_up
        self._takes_bots = bots
        self._rows = [Row(name) for name in app.storage.crew.names]
        kept = _remembered(app) if bots else {}
        for name, (row, level) in sorted(kept.items(), key=lambda bot: bot[1]):
            self._rows.insert(row, Row(name, level))
        self._rows += [Row() for _seat in range(len(self._rows), seats[0])]
        self._fields = NameRows(self._rows, app.toast, self._keep)

    def back(self) -> None:
        # Rows that were only there to fill this game's seats would crowd a smaller game.
        while self._rows and not self._rows[-1].typed:
            self._rows.pop()
        self._keep()
        self._leave()

    def update(self) -> None:
        self._fields.update()

    def page(self, ui: Ui) -> Page:
        taken = self._taken()
        crew = names.seated([self._rows[at].typed for at in taken])
        problems = names.problems(crew)
        seats = {at: (seat, problems[seat]) for seat, at in enumerate(taken)}
        rows = [
            self._row(ui, at, crew, *seats[at]) if at in seats else self._offer(ui, at)
            for at in range(len(self._rows))
        ]
        extra = len(crew) - self._seats[-1]
        # Translators: {count} is a number of players.
        full = ngettext(
            "The ship takes {count} at most.", "The ship takes {count} at most.", self._seats[-1]
        ).format(count=self._seats[-1])
        too_many = ngettext("Remove {count} name.", "Remove {count} names.", extra)
        why_not = prose(full, too_many.format(count=extra)) if extra > 0 else None
        onward = ngettext(
            "Next, with {count} player", "Next, with {count} players", len(crew)
        ).format(count=len(crew))
        if why_not and self._may_sit_out:
            why_not, onward = None, _("Next: choose who plays")
        if all(self._rows[at].level for at in taken):
            why_not = why_not or _("Bots need somebody to play with. Add a player.")
        lead = _("Enter everybody clockwise, as you really sit. You can paste a list.")
        problem = why_not or next(filter(None, problems), None)
        body = [
            title_bar(ui, _("The crew"), self.back, self._rules),
            div(".scroll")[
                p(".lead")[lead],
                ol(".names")[rows],
                problem_line(why_not),
                self._recruits(ui, full if extra >= 0 else None),
            ],
            actions(ui.main(onward, partial(self._go_on, crew), problem)),
        ]
        return Page("crew", "form", body)

    def _recruits(self, ui: Ui, no_room: str | None) -> Node:
        player = ui.button("add", [art("plus"), _("Add a player")], self._add, "wide", no_room)
        if not self._takes_bots:
            return div(".recruits")[player]
        has_spare, label = self._spare_row() is not None, [art("bot"), _("Add a bot")]
        bot = ui.button("add-bot", label, self._add_bot, "wide", None if has_spare else no_room)
        hint = _("Too few of you? A bot takes an empty seat.")
        return [div(".recruits")[player, bot], has_spare and p(".fine.recruiting")[hint]]

    def _taken(self) -> list[int]:
        """The rows that have a seat."""
        return [at for at, row in enumerate(self._rows) if not row.offered]

    def _bot(self, ui: Ui, at: int) -> Node:
        row = self._rows[at]
        return button(
            ".bot-row",
            ui.tap(f"level-{at}", partial(self._next_level, row)),
            aria_description=_("Tap to change its level."),
        )[bot_badge(), span(".bot-name")[named(row.typed)], span(".level")[level_name(row.level)]]

    def _row(self, ui: Ui, at: int, crew: list[str], seat: int, problem: str | None) -> Node:
        name, label = crew[seat], _("Name in seat {number}").format(number=seat + 1)
        remove = _("Remove {name}").format(name=name)
        return li[
            self._face(ui, at, crew, seat),
            self._bot(ui, at)
            if self._rows[at].level
            else self._fields.field(ui, at, label, name, problem),
            up_button(ui, at, name, partial(self._move_up, at), first=seat == 0),
            ui.icon_button(f"remove-{at}", "close", remove, partial(self._remove, at)),
            problem_line(problem),
        ]

    def _face(self, ui: Ui, at: int, crew: list[str], seat: int) -> Node:
        face = portrait(ui.faces(crew)[seat])
        if is_bot_name(crew[seat]):
            return span(".seat-face")[face]
        change = ui.tap(f"face-of-{at}", partial(open_faces, self._app, crew, crew[seat]))
        label = _("Change {name}’s face").format(name=crew[seat])
        return button(".seat-face", change, aria_label=label)[face]

    def _offer(self, ui: Ui, at: int) -> Node:
        hint = _("Anybody else?")
        return li(".offered")[
            span(".seat-face", aria_hidden="true")["+"],
            self._fields.field(ui, at, hint, hint, None),
        ]

    def _add(self) -> None:
        self._fields.add()
        self._keep()

    def _spare_row(self) -> int | None:
        """A blank row for a bot to take, unless it is the only one left for a person."""
        people = [at for at in self._taken() if not self._rows[at].level]
        blank = [at for at in people if self._rows[at].is_blank]
        if not blank or len(people) == 1:
            return None
        return blank[-1] if blank == people else blank[0]

    def _add_bot(self) -> None:
        self._fields.withdraw()
        like = next((row.level for row in self._rows if row.level), LEVELS[-1])
        bot = Row(free_name(names.tidy(row.typed) for row in self._rows), like)
        if (spare := self._spare_row()) is None:
            self._rows.append(bot)
        else:
            self._rows[spare] = bot
        self._keep()

    def _next_level(self, row: Row) -> None:
        row.level = LEVELS[(LEVELS.index(row.level) + 1) % len(LEVELS)]
        self._keep()

    def _move_up(self, at: int) -> None:
        above = max(other for other in self._taken() if other < at)
        self._rows.insert(above, self._rows.pop(at))
        self._fields.withdraw()
        self._keep()

    def _remove(self, at: int) -> None:
        del self._rows[at]
        self._fields.withdraw()
        if len(self._rows) < (fewest := self._seats[0]):
            self._rows.append(Row())
            self._app.toast(
                ngettext(
                    "The ship needs at least {count}.", "The ship needs at least {count}.", fewest
                ).format(count=fewest)
            )
        self._keep()

    def _go_on(self, crew: list[str]) -> None:
        self._keep()
        self._then(crew)

    def _keep(self) -> None:
        """Bots are kept apart, so that they never turn up as people where bots cannot play."""
        crew = self._app.storage.crew
        rows = [row for row in self._rows if not row.offered]
        crew.names = [row.typed for row in rows if not row.level]
        if self._takes_bots:
            bots = {row.typed: [at, row.level] for at, row in enumerate(rows) if row.level}
            crew.choices[_BOTS] = bots
        self._app.storage.keep_crew()
