"""The assistant's table: a roll each round, the gold, and a way to correct anything."""

from functools import partial

from htpy import Node, button, div, footer, li, ol, p, section, span

from kraken_table.core.rules import Seat
from kraken_table.kraken_wind.assistant.actions import Finish, Report, Roll
from kraken_table.kraken_wind.assistant.chart import Chart
from kraken_table.kraken_wind.assistant.game import Booked
from kraken_table.kraken_wind.events import Drifted
from kraken_table.kraken_wind.hexes import SPINNER, Hex
from kraken_table.table.phone import Sight
from kraken_table_web.language import _
from kraken_table_web.replay import Replay
from kraken_table_web.sitting import Sitting
from kraken_table_web.ui import Page, Sheet, Ui, art
from kraken_table_web.widgets import actions, heading, row

from .. import words
from ..ending import standings
from ..report import staged
from ..sea_screen import LOOK, SeaScreen
from ..story import log
from . import ledger, spinner, story
from .chart import chart, tile_sheet
from .laying_out import LayingOut, Step

_LOOK = f"{LOOK} wind-assistant"
_PATIENCE_SECONDS = 1


class AssistantScreen(SeaScreen[Chart]):
    def __init__(self, sitting: Sitting[Chart]) -> None:
        super().__init__(sitting)
        self._chosen: Seat = next(iter(self.phone.seats), 0)
        self._unsent: list[Report] = []
        self._sent = 0
        self._overdue = 0  # how many of those the dealer should have answered by now
        self._laying_out: LayingOut | None = None
        # Rather than correcting one step later on.
        self._setting_up = not (self._now.round or self.saved.briefed)
        if self._setting_up:
            self._lay_out(Step.TILES)
            if 0 in self.phone.seats:  # one phone speaks for the table
                self._unsent += spinner.as_last_time(self.app.shelf, self._now)
            if self._unsent and not self.link:
                self._send()

    @property
    def _now(self) -> Chart:
        return self.phone.sight().view

    def draw(self, ui: Ui) -> Page:
        sight = self.phone.sight()
        if sight.outcome:
            career = partial(story.career, sight.view)
            trust = self.trust_mark(ui) if self.link or self.saved.signed else None
            return self.reckoning(ui, standings(sight, trust, career))
        if sight.view.round:
            spinner.remember(self.app.shelf, sight.view)
        if self.link and self._unsent and self._may_send():
            self.link.soon(self._send)
        if self._setting_up and sight.view.round:  # another phone has rolled
            self._setting_up, self._laying_out = False, None
        if self._laying_out:
            return self._step(ui, sight, self._laying_out)
        return self._play(ui, sight)

    def log(self) -> Sheet:
        return log(self.phone.sight(), story.tell)

    def open_replay(self) -> None:
        names, views = self.phone.sight().names, [glimpse.view for glimpse in self.phone.replay()]
        rounds = list({view.round: view for view in views}.values())  # each as it ended

        def draw(ui: Ui, now: Chart) -> Node:
            return [
                chart(ui, now, {}, None),
                _report(now, names),
                ledger.ships(ui, now, names, now.first, None),
            ]

        self.app.go(Replay(self.app, rounds, draw, _LOOK, self.open_rules))

    def undone(self) -> None:
        """Everything on screen comes from the view."""

    def menu_rows(self, ui: Ui) -> Node:
        if self.phone.sight().outcome:
            return None
        return [
            row(ui, "correct", "notebook", _("Correct something"), self._open_corrections),
            row(ui, "finish", "trophy", _("Count the gold"), self._ask_to_finish),
        ]

    def _step(self, ui: Ui, sight: Sight[Chart], laying_out: LayingOut) -> Page:
        step = laying_out.step
        body, asked = laying_out.draw(ui, sight.view, sight.names)
        back = None
        if self._setting_up and step:
            back = ui.icon_button("back", "back", _("Back"), partial(self._lay_out, Step(step - 1)))
        if self._setting_up and step < max(Step):
            onward = ui.main(_("Next"), partial(self._lay_out, Step(step + 1)))
        else:
            onward = ui.main(_("Done"), self._done)
        body = [
            self.round_bar(ui, sight.view.round),
            body,
            actions(back, self.undo_button(ui), onward),
        ]
        return Page(f"wind-assistant-{step.name.lower()}", _LOOK, body, asked)

    def _play(self, ui: Ui, sight: Sight[Chart]) -> Page:
        now, names = sight.view, sight.names
        correct = button(
            ".wind-corner.wind-lookout.wind-mend", ui.tap("correct", self._open_corrections)
        )
        real_die = partial(self.app.open, self._dice)
        body = [
            self.round_bar(
                ui,
                now.round,
                bool(now.round)
                and ui.icon_button("finish", "trophy", _("Count the gold"), self._ask_to_finish),
            ),
            chart(
                ui,
                now,
                self.odds(now),
                self._touch,
                correct[art("notebook"), _("Correct")],
                self.lookout(ui),
            ),
            _report(now, names),
            ledger.ships(ui, now, names, self._chosen, partial(setattr, self, "_chosen")),
            ledger.entries(ui, now, self._chosen, self._tell),
            # A new id for each round: the second half of a double tap must not roll again.
            footer(".actions", id=f"wind-rolling-{now.round}")[
                self.undo_button(ui),
                ui.button("die", _("Real die"), real_die),
                ui.main(_("Roll"), partial(self._tell, Roll())),
            ],
        ]
        latest = now.log[-1:] if now.log and isinstance(now.log[-1], Booked) else now.news
        said = words.sentences(filter(None, (story.tell(event, names) for event in latest)))
        return Page("wind-assistant", f"{_LOOK} wind-news", body, said)

    def _dice(self, ui: Ui) -> Sheet:
        dice = (
            button(".wind-pick", ui.tap(f"face-{face}", partial(self._tell_and_close, Roll(face))))[
                art(f"wind-die-{face}", "wind-sample"),
                span[span(".unseen")[face, ", "], words.bearing(self._now.spinner[face])],
            ]
            for face in SPINNER
        )
        return Sheet(_("What does the die show?"), div(".picks.wind-picks")[dice])

    def _open_corrections(self) -> None:
        def tally(ui: Ui) -> Sheet:
            return ledger.tally_sheet(ui, self._now, self.phone.sight().names, self._tell)

        def sheet(ui: Ui) -> Sheet:
            numbers, wind = (partial(self._lay_out, step) for step in (Step.NUMBERS, Step.WIND))
            lead = _(
                "The real board is always right. For a tentacle or a tile, tap it on the chart."
            )
            rows = [
                row(ui, "tally", "wind-coin", _("Gold and round"), partial(self.app.open, tally)),
                row(ui, "numbers", "wind-die-1", _("The spinner’s numbers"), numbers),
                row(ui, "wind", "wind-gust", _("Wind and first player"), wind),
            ]
            return Sheet(_("Correct something"), [p(".lead")[lead], div(".rows")[rows]])

        self.app.open(sheet)

    def _ask_to_finish(self) -> None:
        def sheet(ui: Ui) -> Sheet:
            text = _("The game ends when the last good is sold or sunk. This cannot be undone.")
            finish = partial(self._tell_and_close, Finish())
            return Sheet(
                _("Count the gold"), p[text], ui.hold("sure", _("End the game"), finish, "brass")
            )

        self.app.open(sheet)

    def _lay_out(self, step: Step) -> None:
        self._laying_out = LayingOut(step, self._tell, self._touch)
        self.app.close()

    def _done(self) -> None:
        self._setting_up, self._laying_out = False, None
        if not self._now.round and self._now.first in self.phone.seats:
            self._chosen = self._now.first
        self.saved.briefed = len(self.phone.seats)  # so that a restart does not ask again
        self.save()

    def _touch(self, at: Hex) -> None:
        self.app.open(lambda ui: tile_sheet(ui, self._now, at, self._tell_and_close))

    def _tell_and_close(self, report: Report) -> None:
        self.app.close()
        self._tell(report)

    def _tell(self, report: Report) -> None:
        if not self.phone.seats:
            self.app.toast(_("This phone only watches. Enter that on a player’s phone."))
        elif self._may_send() or (report.aside and self._overdue < self._sent):
            # Quick taps wait for the dealer's answer to the last, so that no gold is lost. Once
            # that is overdue, a tap is more likely the same sale again, as nothing has changed.
            self._unsent.append(report)
            self._send()
        else:
            self.app.toast(_("The last entry is still on its way to the table. Try again."))

    def _may_send(self) -> bool:
        return bool(self.phone.seats and self.phone.sight(self.phone.seats[0]).legal)

    def _send(self) -> None:
        while self._unsent and self._may_send():
            self.phone.play(self.phone.seats[0], self._unsent.pop(0))
            self._sent += 1
            if self.link:
                self.app.after(_PATIENCE_SECONDS, partial(setattr, self, "_overdue", self._sent))
        self.sitting.finish()
        self.save()


def _report(now: Chart, names: tuple[str, ...]) -> Node:
    if now.news:
        hint = _("Any ship under a tentacle is hit.")
    elif now.round:
        hint = _("Roll again when every ship has had its turn.")
    else:
        hint = _("Roll to start each round. For a sale, tap the ship’s name and then its price.")
    # With a large fleet only three lines show, and the chart already has the wraps.
    to_do_first = sorted(now.news, key=lambda event: isinstance(event, Drifted))
    return section(".prompt.wind-report", id=f"wind-report-{now.round}", data_size=len(names))[
        div(".unseen")[heading(_("The Kraken stirs") if now.round else _("The sea is charted"))],
        ol(tabindex="0")[
            staged(to_do_first, now.die, names),
            li(data_stage="spawn" if now.news else "roll")[art("help"), span[hint]],
        ],
    ]
