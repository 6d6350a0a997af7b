"""The assistant's table: a roll each round, the gold, and a way to correct anything."""

from functools import partial
from typing import TypeAlias

from htpy import Node, button, div, footer, li, ol, p, section, span

from kraken_table.core.rules import Outcome, Seat
from kraken_table.kraken_wind.assistant.actions import Finish, Report, Roll
from kraken_table.kraken_wind.assistant.chart import Chart
from kraken_table.kraken_wind.assistant.game import RULES, Booked
from kraken_table.kraken_wind.hexes import SPINNER, Hex
from kraken_table.kraken_wind.setup import PLAYERS
from kraken_table.table.local.phone import Sight
from kraken_table_web.app import App
from kraken_table_web.play.notices import Announcer
from kraken_table_web.play.recap.story import Script
from kraken_table_web.play.replay import Replay
from kraken_table_web.play.session import GameSession, Lobby, deal
from kraken_table_web.setup.crew import CrewScreen
from kraken_table_web.text.language import _, labelled, pgettext, prose
from kraken_table_web.ui.drawing import Page, Sheet, Ui, art
from kraken_table_web.ui.widgets import actions, heading, row

from ..ending import standings
from ..learn.reference import open_rules
from ..recap.slides import script
from ..report import staged
from ..sea_screen import LOOK, SeaScreen
from ..text import words
from ..text.story import log
from . import ledger, spinner, story
from .chart import chart, tile_sheet, whirlpools_missing
from .laying_out import LayingOut, Step

_LOOK = f"{LOOK} wind-assistant"
_PATIENCE_SECONDS = 1

Scene: TypeAlias = LayingOut | Chart | Outcome


def begin(app: App) -> None:
    def start(names: list[str]) -> None:
        saved = deal(RULES, names, {}, {})
        saved.round = 0
        AssistantScreen.begin(app, saved)

    app.go(CrewScreen(app, PLAYERS, start, partial(open_rules, app)))


def host(lobby: Lobby) -> None:
    """There are no options: the layout is settled on the first page."""
    lobby.start(RULES.name, {})


class AssistantScreen(SeaScreen[Chart, Scene]):
    rules = RULES
    what_it_was = staticmethod(story.what_it_was)

    def __init__(self, session: GameSession[Chart]) -> None:
        super().__init__(session)
        self._chosen: Seat = next(iter(self.phone.seats), 0)
        self._unsent: list[Report] = []
        self._sent = 0
        self._overdue = 0  # how many of those the dealer should have answered by now
        self._laying_out: LayingOut | None = None
        self._open_corrections = partial(self.app.open, self._corrections)
        self._ask_to_finish = partial(self.app.open, self._finishing)
        # Rather than correcting one step later on.
        self._setting_up = not (self._now.round or self.saved.briefed)
        if self._setting_up:
            self._lay_out(Step.TILES)
            if 0 in self.phone.seats:  # one phone speaks for the table
                self._unsent += spinner.as_last_time(self.app.storage, self._now)
            if self._unsent and session.whole_table:
                self._send()

    @property
    def _now(self) -> Chart:
        return self.phone.sight().view

    def pick(self) -> Scene:
        sight = self.phone.sight()
        if sight.outcome:
            self.make_landfall()
            return sight.outcome
        if sight.view.round:
            spinner.Numbering(sight.view.sides).remember(self.app.storage)
        if self._unsent and self._may_send():
            self.session.soon(self._send)
        if self._setting_up and sight.view.round:  # another phone has rolled
            self._setting_up, self._laying_out = False, None
        return self._laying_out or sight.view

    def draw(self, ui: Ui, scene: Scene) -> Page:
        sight = self.phone.sight()
        match scene:
            case LayingOut():
                return self._step(ui, sight, scene)
            case Chart():
                return self._play(ui, sight)
            case Outcome():
                career = partial(story.career, sight.view)
                trust = self.session.trust_mark(ui)
                return self.reckoning(ui, standings(ui, sight, trust, career))

    def log(self, announce: Announcer) -> Sheet:
        return log(self.phone.sight(), story.tell, announce)

    def open_replay(self) -> None:
        names, views = self.phone.sight().names, [glimpse.view for glimpse in self.phone.replay()]
        rounds = list({view.round: view for view in views}.values())  # each as it ended

        def draw(ui: Ui, now: Chart) -> Node:
            fleet = ledger.ships(ui, now, names, now.first, None)
            return [chart(ui, now, {}, None), _report(now, names), fleet]

        self.app.go(Replay(self.app, rounds, draw, _LOOK, self.open_rules, lambda it: it.round))

    def story(self) -> Script:
        return script(self.phone.sight(), story.tell)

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
            why_not = whirlpools_missing(sight.view) if step is Step.TILES else None
            onward = ui.main(_("Next"), partial(self._lay_out, Step(step + 1)), why_not)
        else:
            onward = ui.main(_("Done"), self._done)
        buttons = actions(back, self.undo_button(ui), onward)
        body = [self.round_bar(ui, sight.view.round), body, buttons]
        return Page(f"wind-assistant-{step.name.lower()}", _LOOK, body, asked)

    def _play(self, ui: Ui, sight: Sight[Chart]) -> Page:
        now, names = sight.view, sight.names
        mend = ui.tap("correct", self._open_corrections)
        correct = button(".wind-corner.wind-lookout.wind-mend", mend)[
            art("notebook"), pgettext("verb", "Correct")
        ]
        finish = None
        if now.round:
            finish = ui.icon_button("finish", "trophy", _("Count the gold"), self._ask_to_finish)
        real_die = partial(self.app.open, self._dice)
        body = [
            self.round_bar(ui, now.round, finish),
            chart(ui, now, self.odds(now), self._touch, correct, self.lookout(ui)),
            _report(now, names),
            ledger.ships(ui, now, names, self._chosen, partial(setattr, self, "_chosen")),
            ledger.entries(ui, now, self._chosen, self._tell),
            # A new id for each round: the second half of a double tap must not roll again.
            footer(".actions", id=f"wind-rolling-{now.round}")[
                self.undo_button(ui),
                ui.button("die", _("Real die"), real_die),
                ui.main(pgettext("verb", "Roll"), partial(self._tell, Roll())),
            ],
        ]
        latest = now.log[-1:] if now.log and isinstance(now.log[-1], Booked) else now.news
        said = prose(*(story.tell(event, names) for event in latest))
        return Page("wind-assistant", f"{_LOOK} wind-news", body, said)

    def _dice(self, ui: Ui) -> Sheet:
        dice = (
            button(".wind-pick", ui.tap(f"face-{face}", partial(self._tell_and_close, Roll(face))))[
                art(f"wind-die-{face}", "wind-sample"),
                span[
                    span(".unseen")[labelled(str(face))],
                    words.compass_point(self._now.spinner[face]),
                ],
            ]
            for face in SPINNER
        )
        return Sheet(_("What does the die show?"), div(".picks.wind-picks")[dice])

    def _corrections(self, ui: Ui) -> Sheet:
        numbers, wind = (partial(self._lay_out, step) for step in (Step.NUMBERS, Step.WIND))
        lead = _("The real board is always right. For a tentacle or a tile, tap it on the chart.")
        rows = [
            row(ui, "tally", "wind-coin", _("Gold and round"), partial(self.app.open, self._tally)),
            row(ui, "numbers", "wind-die-1", _("The spinner’s numbers"), numbers),
            row(ui, "wind", "wind-gust", _("Wind and first player"), wind),
        ]
        return Sheet(_("Correct something"), [p(".lead")[lead], div(".rows")[rows]])

    def _tally(self, ui: Ui) -> Sheet:
        return ledger.tally_sheet(ui, self._now, self.phone.sight().names, self._tell)

    def _finishing(self, ui: Ui) -> Sheet:
        text = _("The game ends when the last good is sold or sunk. This cannot be undone.")
        sure = ui.hold("sure", _("End the game"), partial(self._tell_and_close, Finish()), "brass")
        return Sheet(_("Count the gold"), p[text], sure)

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
            if not self._may_send():
                self.app.after(_PATIENCE_SECONDS, partial(setattr, self, "_overdue", self._sent))
        self.session.finish()
        self.save()


def _report(now: Chart, names: tuple[str, ...]) -> Node:
    if missing := whirlpools_missing(now):
        hint = missing
    elif now.news:
        hint = _("Any ship under a tentacle is hit.")
    elif now.round:
        hint = _("Roll again when every ship has had its turn.")
    else:
        hint = _("Roll to start each round. For a sale, tap the ship’s name and then its price.")
    return section(".prompt.wind-report", id=f"wind-report-{now.round}")[
        div(".unseen")[heading(_("The Kraken stirs") if now.round else _("The sea is charted"))],
        ol(tabindex="0")[
            staged(now.news, now.die, names),
            li(data_stage="spawn" if now.news else "roll")[
                art("warning" if missing else "help"), span[hint]
            ],
        ],
    ]
