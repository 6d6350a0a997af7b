"""A game on one phone: which screen comes next, and who must hold the phone for it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from htpy import Node, button, div, header, p, span

from kraken_table.core.rules import Action, Seat
from kraken_table.feed_the_kraken.actions import PlayCharacter, Reveal, Talk
from kraken_table.feed_the_kraken.events import Accused, Claimed, RoundBegan
from kraken_table.feed_the_kraken.game import RULES
from kraken_table.feed_the_kraken.steps import Step
from kraken_table.feed_the_kraken.views import View
from kraken_table.table.dealer import Dealer
from kraken_table_web.app import App
from kraken_table_web.language import _, named
from kraken_table_web.linked_sitting import LinkedSitting
from kraken_table_web.linking.gathering import Gathering
from kraken_table_web.replay import Replay
from kraken_table_web.sitting import LocalSitting, Sitting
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
from .my_character import my_character
from .notebook import Notebook, Tab
from .prompts import aiming, appointing, picking, voting
from .prompts.question import Question
from .prompts.waiting import waiting
from .reference import open_rules
from .role import briefing
from .sight import KrakenSight
from .story import Story
from .talk import Floor
from .teach import open_teach
from .tracker import tracker

_SPOTLIGHT_SECONDS = 4
_REPORT_SECONDS = 7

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
    app.go(VoyageScreen(LocalSitting(app, Dealer(RULES, saved.table), saved)))


def join(gathering: Gathering) -> None:
    gathering.app.go(VoyageScreen(LinkedSitting(gathering)))


class VoyageScreen(TableScreen[View]):
    def __init__(self, sitting: Sitting[View]) -> None:
        super().__init__(sitting)
        self._helm = Helm(sitting, self.save)
        self._turn: Turn | None = None
        self._notebook: Notebook | None = None
        self._spotlit: int | None = None  # the headline whose spotlight is over
        self._ending = Ending(sitting)
        self._heard = len(self.phone.sight().view.log)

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
        rounds = [at for at, frame in enumerate(frames) if frame.opens_a_round]
        self.app.go(Replay(self.app, frames, draw, "deck", self.open_rules, rounds))

    def undone(self) -> None:
        self._helm.follow()

    def menu_rows(self, ui: Ui) -> Node:
        return [
            row(ui, "chart", "sail", _("The chart"), partial(self.show, sheets.sea)),
            row(ui, "crew", "crew", _("The crew in full"), partial(self.show, sheets.crew)),
            row(ui, "tracker", "cards", _("Cards not yet played"), partial(self.show, tracker)),
        ]

    def cover(self) -> None:
        self._turn = None

    def back(self) -> None:
        if self._turn and self._turn.is_open and self.sitting.passed_round:
            self.cover()
        elif self._notebook:
            self._close_notebook()
        else:
            super().back()

    def draw(self, ui: Ui) -> Page:
        sight, saved, seats, helm = self.phone.sight(), self.saved, self.phone.seats, self._helm
        helm.follow(holding=bool(self._notebook and self._notebook.tab == "character"))
        self._repeat_talk(sight)
        if self._notebook:
            return self._peek(ui, self._notebook)
        if not saved.seen:
            teach = partial(open_teach, self.app, partial(self.app.go, self))
            onward = partial(helm.see, 1)
            first_game = not any(game.over for game in self.app.shelf.games.values())
            if not seats:
                self.linger("muster", _REPORT_SECONDS, onward)
            body = muster(ui, len(sight.names), teach, onward, first_game=first_game)
            return Page("muster", "muster-screen", [self._bar(ui), body])
        if saved.briefed < len(seats):
            return self._briefing(ui, seats[saved.briefed])
        if latest := self._helm.news():
            return self._news(ui, sight, latest)
        if sight.outcome:
            body = self._ending.draw(
                ui, sight, lambda: self.parting_buttons(ui), self.trust_mark(ui)
            )
            scene = "unmasked" if saved.over else "ending"
            return Page(scene, "ending", [self.bar(ui, ""), body])
        if hand_over := hand_overs.next_one(
            sight, seats, secret_bids=helm.secret_bids, linked=helm.linked
        ):
            return self._hand_over(ui, hand_over)
        return self._open_step(ui, sight)

    # Public screens

    def _open_step(self, ui: Ui, sight: KrakenSight) -> Page:
        seat = next((seat for seat in sight.waiting_on if seat in self.phone.seats), None)
        if self.link and (seat is None or sight.view.step is Step.VOTE):
            prompt = waiting(ui, sight, self.link.nudge, Choice(self._give_floor))
            return self._deck(ui, "waiting", prompt, prompt.title)
        assert seat is not None, "one phone holds every seat"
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
            page = self._deck(ui, "report", report, report.text)
            self.linger(page.scene, _REPORT_SECONDS, onward)
            return page
        assert spotlight is not None, "every headline has a spotlight or a report"
        to_report = partial(setattr, self, "_spotlit", latest.at)
        page = self._spotlight(ui, spotlight, to_report if report else onward)
        self.linger(page.scene, _SPOTLIGHT_SECONDS, to_report if report else onward)
        return page

    def _spotlight(self, ui: Ui, spotlight: news.Spotlight, onward: Handler) -> Page:
        bar = header(".bar")[
            span(".bar-title"), ui.icon_button("rules", "help", _("Rules"), self.open_rules)
        ]
        scene = self._helm.scene(f"spotlight-{spotlight.look}")
        return Page(scene, "spotlight", [bar, spotlight.draw(ui, onward)], spotlight.title)

    def _deck(self, ui: Ui, kind: str, prompt: Prompt, said: str) -> Page:
        use_character = partial(self._ask_whose, "character") if self.phone.seats else None
        if self._helm.last_call and self._helm.last_call.is_on:
            prompt = self._helm.last_call.over(prompt, ui, use_character)
        rail = Rail(
            use_character=use_character,
            claim=partial(self.app.open, lambda ui: self._floor().everybody(ui, self._give_floor)),
            may_claim=any(self._floor().may_say),
            tracker=partial(self.show, tracker),
            undo=self.undo_button(ui),
            idle=Choice(self._give_floor),
        )
        body = deck(ui, self.phone.sight(), prompt, rail)
        return Page(self._helm.scene(kind), "deck", [self._bar(ui), body], said)

    def _bar(self, ui: Ui) -> Node:
        dealt = self.saved.briefed >= len(self.phone.seats)
        wait = None if dealt else _("Notebooks open once everybody has seen their side.")
        title = _("Round {number}").format(number=self.round()) if dealt else _("In port")
        whose = partial(self._ask_whose, "role")
        return self.bar(
            ui,
            title,
            bool(self.phone.seats)
            and ui.icon_button("notebooks", "notebook", _("Notebooks"), whose, wait),
        )

    def _floor(self) -> Floor:
        sight = self.phone.sight()
        may_say = [
            [talk for talk in self.phone.sight(seat).legal if isinstance(talk, Talk)]
            if seat in self.phone.seats
            else []
            for seat in range(len(sight.names))
        ]
        return Floor(sight, may_say, self._speak)

    def _give_floor(self, seat: Seat) -> None:
        self.app.open(lambda ui: self._floor().one(ui, seat))

    def _speak(self, seat: Seat, talk: Talk) -> None:
        self._helm.play(seat, talk)
        self.app.close()

    def _repeat_talk(self, sight: KrakenSight) -> None:
        """Whichever phone it was said on."""
        said, self._heard = sight.view.log[self._heard :], len(sight.view.log)
        for event in said:
            if isinstance(event, Claimed | Accused):
                self.app.toast(Story(sight.names).tell(event) or "")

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
            shared = self.sitting.passed_round
            # On a phone of one's own, a look is nobody else's business.
            noted = partial(self._note_peek, seat) if self._notebook and shared else None
            hide = self.cover if shared else self.open_menu
            self._turn = Turn(self.sitting, seat, scene, hide, self.open_rules, noted)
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
        return self._private(ui, seat, self._helm.scene(f"turn-{seat}"), cover, draw)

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

        if self.sitting.passed_round:
            self.app.open(sheet)
        else:
            self._open_notebook(self.phone.seats[0], tab)

    def _open_notebook(self, seat: Seat, tab: Tab) -> None:
        character = partial(my_character, helm=self._helm, played=self._close_notebook)
        self._notebook = Notebook(seat, tab, self.saved.suspicions[seat], self.save, character)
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
        self._notebook = self._turn = None
