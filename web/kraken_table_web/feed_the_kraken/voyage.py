"""A game on one phone: which screen comes next, and who must hold the phone for it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from htpy import Node, button, div, header, p, span

from kraken_table.core.rules import Action, Seat
from kraken_table.feed_the_kraken.actions import PlayCharacter, Reveal, Talk
from kraken_table.feed_the_kraken.events import RoundBegan
from kraken_table.feed_the_kraken.game import RULES
from kraken_table.feed_the_kraken.steps import Step
from kraken_table.feed_the_kraken.views import View
from kraken_table.table.dealer import Dealer
from kraken_table_web.app import App
from kraken_table_web.language import _, named
from kraken_table_web.replay import Replay
from kraken_table_web.sitting import Sitting
from kraken_table_web.stored import SavedGame
from kraken_table_web.table_screen import TableScreen
from kraken_table_web.turn import Cover, Private, Turn
from kraken_table_web.ui import Handler, Page, Sheet, Ui
from kraken_table_web.widgets import row

from . import hand_overs, news, replay, sheets
from .crew_strip import Choice
from .deck import Prompt, Rail, deck
from .ending import Ending
from .helm import Helm
from .muster import muster
from .notebook import Notebook, Tab
from .prompts import aiming, appointing, picking, voting
from .prompts.question import Question
from .reference import open_rules
from .role import briefing
from .sight import KrakenSight
from .story import Story
from .talk import Floor
from .teach import open_teach
from .tracker import tracker

_PROMPTS: dict[Step, Callable[[Question], Prompt]] = {
    Step.APPOINT: appointing.appoint,
    Step.APPOINTED: voting.call_vote,
    Step.VOTE: voting.fists,
    Step.GUNS_SHOWN: voting.guns_shown,
    Step.DRAW: voting.deal,
    Step.UPRISING: picking.uprising,
    Step.AIM: aiming.aim,
    Step.PAY: aiming.aim,
    Step.ALL_IN: aiming.all_in,
}


def embark(app: App, saved: SavedGame) -> None:
    app.go(VoyageScreen(Sitting(app, Dealer(RULES, saved.table), saved)))


class VoyageScreen(TableScreen[View]):
    def __init__(self, sitting: Sitting[View]) -> None:
        super().__init__(sitting)
        self._helm = Helm(sitting, self.save)
        self._turn: Turn | None = None
        self._notebook: Notebook | None = None
        self._spotlit: int | None = None  # the headline whose spotlight is over
        self._ending = Ending(sitting)

    def round(self) -> int:
        # While news is shown, the next round has already begun underneath it.
        log = self.phone.sight().view.log[: self.saved.seen]
        return sum(isinstance(event, RoundBegan) for event in log) or 1

    def log(self) -> Sheet:
        return sheets.log(self.phone.sight())

    def open_rules(self) -> None:
        open_rules(self.app)

    def open_replay(self) -> None:
        frames = [*replay.frames(self.phone.replay())]
        draw = partial(replay.draw, self.phone.sight())
        self.app.go(Replay(self.app, frames, draw, "deck", self.open_rules))

    def undone(self) -> None:
        self._helm.undone()

    def menu_rows(self, ui: Ui) -> Node:
        return [
            row(ui, "chart", "sail", _("The chart"), partial(self.show, sheets.sea)),
            row(ui, "crew", "crew", _("The crew in full"), partial(self.show, sheets.crew)),
            row(ui, "tracker", "cards", _("Cards not yet played"), partial(self.show, tracker)),
        ]

    def cover(self) -> None:
        self._turn = None

    def back(self) -> None:
        if self._turn and self._turn.is_open:
            self.cover()
        elif self._notebook:
            self._close_notebook()
        else:
            super().back()

    def page(self, ui: Ui) -> Page:
        sight, saved = self.phone.sight(), self.saved
        if self._notebook:
            return self._peek(ui, self._notebook)
        if not saved.seen:
            teach = partial(open_teach, self.app, partial(self.app.go, self))
            body = muster(ui, len(sight.names), teach, partial(self._helm.see, 1))
            return Page("muster", "muster-screen", [self._bar(ui), body])
        if saved.briefed < len(sight.names):
            return self._briefing(ui, saved.briefed)
        if latest := self._helm.news():
            return self._news(ui, sight, latest)
        if sight.outcome:
            body = self._ending.draw(ui, sight, lambda: self.parting_buttons(ui))
            scene = "unmasked" if saved.over else "ending"
            return Page(scene, "ending", [self.bar(ui, ""), body])
        if hand_over := hand_overs.next_one(sight, secret_bids=self._helm.secret_bids):
            return self._hand_over(ui, hand_over)
        return self._open_step(ui, sight)

    # Public screens

    def _scene(self, kind: str) -> str:
        return f"{kind}-{self.phone.sight().view.step}-{self.saved.seen}"

    def _open_step(self, ui: Ui, sight: KrakenSight) -> Page:
        seat = sight.waiting_on[0]
        if sight.view.step is Step.REVEAL:
            return self._spotlight(
                ui, news.face_down(sight), partial(self._helm.play, seat, Reveal())
            )
        # Whether this seat could play a character is its own secret, so no prompt may know.
        legal = (act for act in self.phone.sight(seat).legal if not isinstance(act, PlayCharacter))
        asked = Question(ui, replace(sight, legal=tuple(legal)), self._helm)
        prompt = _PROMPTS.get(sight.view.step, picking.pick)(asked)
        return self._deck(ui, "deck", prompt, prompt.title)

    def _news(self, ui: Ui, sight: KrakenSight, latest: news.News) -> Page:
        onward = partial(self._helm.see, latest.until)
        spotlight = news.spotlight(sight, latest.headline)
        report = news.report(ui, sight, latest, onward)
        if report and (spotlight is None or self._spotlit == latest.at):
            return self._deck(ui, "report", report, report.text)
        assert spotlight is not None, "every headline has a spotlight or a report"
        to_report = partial(setattr, self, "_spotlit", latest.at)
        return self._spotlight(ui, spotlight, to_report if report else onward)

    def _spotlight(self, ui: Ui, spotlight: news.Spotlight, onward: Handler) -> Page:
        bar = header(".bar")[
            span(".bar-title"), ui.icon_button("rules", "help", _("Rules"), self.open_rules)
        ]
        scene = self._scene(f"spotlight-{spotlight.look}")
        return Page(scene, "spotlight", [bar, spotlight.draw(ui, onward)], spotlight.title)

    def _deck(self, ui: Ui, kind: str, prompt: Prompt, said: str) -> Page:
        rail = Rail(
            use_character=partial(self._ask_whose, "character"),
            claim=partial(self.app.open, lambda ui: self._floor().everybody(ui, self._give_floor)),
            may_claim=any(self._floor().may_say),
            tracker=partial(self.show, tracker),
            undo=self.undo_button(ui),
            idle=Choice(self._give_floor),
        )
        body = deck(ui, self.phone.sight(), prompt, rail)
        return Page(self._scene(kind), "deck", [self._bar(ui), body], said)

    def _bar(self, ui: Ui) -> Node:
        dealt = self.saved.briefed == len(self.saved.pins)
        wait = None if dealt else _("Notebooks open once everybody has seen their side.")
        title = _("Round {number}").format(number=self.round()) if dealt else _("In port")
        whose = partial(self._ask_whose, "role")
        return self.bar(
            ui, title, ui.icon_button("notebooks", "notebook", _("Notebooks"), whose, wait)
        )

    def _floor(self) -> Floor:
        sight = self.phone.sight()
        may_say = [
            [talk for talk in self.phone.sight(seat).legal if isinstance(talk, Talk)]
            for seat in self.phone.seats
        ]
        return Floor(sight, may_say, self._speak)

    def _give_floor(self, seat: Seat) -> None:
        self.app.open(lambda ui: self._floor().one(ui, seat))

    def _speak(self, seat: Seat, talk: Talk) -> None:
        self._helm.play(seat, talk)
        sight = self.phone.sight()
        self.app.close()
        self.app.toast(Story(sight.names).tell(sight.view.log[-1]) or "")

    # Private screens

    def _private(
        self,
        ui: Ui,
        seat: Seat,
        scene: str,
        cover: Cover,
        draw: Callable[[KrakenSight, Turn], Private],
    ) -> Page:
        if self._turn is None or self._turn.scene != scene:
            noted = partial(self._note_peek, seat) if self._notebook else None
            self._turn = Turn(self.sitting, seat, scene, self.cover, self.open_rules, noted)
        turn = self._turn
        return turn.page(ui, cover, lambda: draw(self.phone.sight(seat), turn))

    def _briefing(self, ui: Ui, seat: Seat) -> Page:
        def done() -> None:
            self.saved.briefed += 1
            self.cover()
            self.save()

        cover = Cover(self._bar(ui), _("To see your secret side. Let nobody else look."))
        return self._private(
            ui, seat, f"briefing-{seat}", cover, lambda sight, _turn: briefing(ui, sight, done)
        )

    def _hand_over(self, ui: Ui, hand_over: hand_overs.HandOver) -> Page:
        seat = hand_over.seat

        def play(action: Action) -> None:
            self.cover()
            self._helm.play(seat, action)

        cover = Cover(self._bar(ui), hand_over.purpose, hand_over.aside, self.undo_button(ui))
        draw = partial(hand_over.screen, ui, play=play)
        return self._private(ui, seat, self._scene(f"turn-{seat}"), cover, draw)

    def _ask_whose(self, tab: Tab) -> None:
        def sheet(ui: Ui) -> Sheet:
            names = self.phone.sight().names
            buttons = (
                button(
                    ".pick", ui.tap(f"notebook-{seat}", partial(self._open_notebook, seat, tab))
                )[span(".pick-name")[named(names[seat])]]
                for seat in self.phone.seats
            )
            title = _("Who takes the phone?") if tab == "character" else _("Whose notebook?")
            hint = _("Check your side, character and notes at any time. The log lists each look.")
            return Sheet(title, [p(".lead")[hint], div(".picks.two")[buttons]])

        self.app.open(sheet)

    def _open_notebook(self, seat: Seat, tab: Tab) -> None:
        def play(card: PlayCharacter) -> None:
            self._notebook = self._turn = None
            self._helm.play_character(seat, card)

        self._notebook = Notebook(seat, tab, self.saved.suspicions[seat], self.save, play)
        self.app.close()

    def _peek(self, ui: Ui, notebook: Notebook) -> Page:
        close, seat = self._close_notebook, notebook.seat
        bar = header(".bar")[
            ui.icon_button("back", "back", _("Back"), close),
            span(".bar-title"),
            ui.icon_button("rules", "help", _("Rules"), self.open_rules),
        ]
        cover = Cover(bar, _("To open your notebook. The table is told that you looked."))
        draw = partial(notebook.draw, ui, close=close)
        return self._private(ui, seat, f"notebook-{seat}", cover, draw)

    def _note_peek(self, seat: Seat) -> None:
        self.phone.peek(seat)
        self.save()

    def _close_notebook(self) -> None:
        if self._turn and self._turn.is_open:
            self.announce()
        self._notebook = self._turn = None
