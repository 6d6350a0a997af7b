"""A game on this phone: which screen comes next."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from htpy import Node, p

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken.actions import PlayCharacter, Reveal, Talk
from kraken_table.feed_the_kraken.events import Accused, Claimed, RoundBegan
from kraken_table.feed_the_kraken.game import RULES
from kraken_table.feed_the_kraken.steps import Step
from kraken_table.feed_the_kraken.views import View
from kraken_table.table.dealer import Dealer
from kraken_table_web.app import App
from kraken_table_web.language import _
from kraken_table_web.linked_sitting import LinkedSitting
from kraken_table_web.linking.gathering import Gathering
from kraken_table_web.replay import Replay
from kraken_table_web.sitting import LocalSitting, Sitting
from kraken_table_web.stored import SavedGame
from kraken_table_web.table_screen import TableScreen
from kraken_table_web.ui import Handler, Page, Sheet, Ui
from kraken_table_web.widgets import bare_bar, row

from . import hand_overs, news, replay, sheets
from .crew_strip import Choice
from .deck import Prompt, Rail, deck
from .ending import Ending
from .helm import Helm
from .in_private import InPrivate
from .muster import muster
from .prompts import aiming, appointing, picking, voting
from .prompts.question import Question
from .prompts.waiting import waiting
from .reference import open_rules, open_teach
from .sight import KrakenSight
from .story import Story
from .talk import Floor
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
        self._private = InPrivate(self, self._helm)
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
        self._private.cover()

    def back(self) -> None:
        if not self._private.back():
            super().back()

    def draw(self, ui: Ui) -> Page:
        page = self._next_page(ui)
        # Another phone's undo can take a private screen away, and bring it back.
        if not page.in_hand:
            self.cover()
        if (last_call := self._helm.last_call) and self.phone.seats:
            # A window must not close on somebody who has yet to read their role or the news.
            behind = self.saved.briefed < len(self.phone.seats) or bool(self._helm.news())
            last_call.hold(busy=behind or self._private.at_a_character)
            if last_call.holding and page.in_hand:
                waited_for = _("The table waits until you put this away.")
                return replace(page, banner=p(".trouble", role="status")[waited_for])
        return page

    def _next_page(self, ui: Ui) -> Page:
        sight, saved, seats, helm = self.phone.sight(), self.saved, self.phone.seats, self._helm
        notebook = self._private.notebook
        helm.follow()
        self._repeat_talk(sight)
        if notebook:
            return self._private.peek(ui, notebook)
        if not saved.seen:
            teach = partial(open_teach, self.app)
            onward = partial(helm.see, 1)
            first_game = not any(game.over for game in self.app.shelf.games.values())
            if not seats:
                self.linger("muster", _REPORT_SECONDS, onward)
            body = muster(ui, len(sight.names), teach, onward, first_game=first_game)
            return Page("muster", "muster-screen", [self._bar(ui), body])
        if saved.briefed < len(seats):
            return self._private.briefing(ui, seats[saved.briefed], self._bar(ui))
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
            return self._private.hand_over(ui, hand_over, self._bar(ui))
        return self._open_step(ui, sight)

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
        haste = 3 if latest.until < len(sight.view.log) else 1  # more news is waiting
        if report and (spotlight is None or self._spotlit == latest.at):
            page = self._deck(ui, "report", report, report.text)
            self.linger(page.scene, _REPORT_SECONDS / haste, onward)
            return page
        assert spotlight is not None, "every headline has a spotlight or a report"
        to_report = partial(setattr, self, "_spotlit", latest.at)
        page = self._spotlight(ui, spotlight, to_report if report else onward)
        self.linger(page.scene, _SPOTLIGHT_SECONDS / haste, to_report if report else onward)
        return page

    def _spotlight(self, ui: Ui, spotlight: news.Spotlight, onward: Handler) -> Page:
        bar = bare_bar(ui, self.open_rules)
        scene = self._helm.scene(f"spotlight-{spotlight.look}")
        return Page(scene, "spotlight", [bar, spotlight.draw(ui, onward)], spotlight.title)

    def _deck(self, ui: Ui, kind: str, prompt: Prompt, said: str) -> Page:
        use_character = (
            partial(self._private.ask_for_notebook, "character") if self.phone.seats else None
        )
        if self._helm.last_call and self._helm.last_call.is_on and kind != "report":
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
        whose = partial(self._private.ask_for_notebook, "role")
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
