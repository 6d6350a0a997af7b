"""The public screens of a voyage: the news, and the step that is open."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from htpy import Node

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken.actions import PlayCharacter, Reveal, Talk
from kraken_table.feed_the_kraken.steps import Step
from kraken_table.feed_the_kraken.views import View
from kraken_table_web.language import _
from kraken_table_web.table_screen import TableScreen
from kraken_table_web.ui import Handler, Page, Ui
from kraken_table_web.widgets import bare_bar

from . import news
from .alone.lone_hand import LoneHand
from .alone.prompts import own_vote
from .bots import pace
from .bots.speech import claimed_hands
from .crew_strip import Choice
from .deck import Prompt, Rail, deck
from .helm import Helm
from .in_private import InPrivate
from .prompts import aiming, appointing, picking, voting
from .prompts.question import Question
from .prompts.waiting import waiting
from .prompts.watching import rebel, stopped, watching
from .sight import KrakenSight
from .story import Story
from .talk import Floor
from .tracker import tracker

SPOTLIGHT_SECONDS = 4
REPORT_SECONDS = 7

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


class OnDeck:
    def __init__(
        self,
        screen: TableScreen[View],
        helm: Helm,
        private: InPrivate,
        lone: LoneHand,
        bar: Callable[[Ui], Node],
    ) -> None:
        self._screen, self._phone, self._app = screen, screen.phone, screen.app
        self._helm, self._private, self._lone = helm, private, lone
        self._bar = bar
        self._idle = Choice(self._give_floor)
        self._spotlit: int | None = None  # the headline whose spotlight is over

    def headline(self, ui: Ui, sight: KrakenSight, latest: news.News) -> Page:
        onward = partial(self._helm.see, latest.until)
        spotlight = news.spotlight(sight, latest.headline)
        report = news.report(ui, sight, latest, onward)
        haste = 3 if latest.until < len(sight.view.log) else 1  # more news is waiting
        if report and (spotlight is None or self._spotlit == latest.at):
            self._lone.hears(latest.headline)
            report = replace(report, button=[report.button, self._screen.skip_button(ui)])
            if report.speech and report.is_a_speech:
                said = report.speech.quoted(Story(sight.names))
                page = self._deck(ui, f"report-speech-{latest.at}", report, said, latest.until)
                self._lone.move_on(page.scene, report.speech.seconds, onward)
                return page
            page = self._deck(ui, "report", report, report.text, latest.until)
            self._screen.linger(page.scene, REPORT_SECONDS / haste, onward)
            self._lone.linger(page.scene, report.text, onward, report.speech)
            return page
        assert spotlight is not None, "every headline has a spotlight or a report"
        then = partial(setattr, self, "_spotlit", latest.at) if report else onward
        page = self._spotlight(ui, spotlight, then)
        self._screen.linger(page.scene, SPOTLIGHT_SECONDS / haste, then)
        self._lone.linger(page.scene, spotlight.text, then)
        return page

    def skipping(self, ui: Ui) -> Page:
        title = _("The bots sail on")
        prompt = Prompt(title, _("The replay will show it all."), self._screen.hurry_button(ui))
        return replace(self._deck(ui, "skipping", prompt, title), scene="skipping")

    def open_step(self, ui: Ui, sight: KrakenSight) -> Page:
        screen, step = self._screen, sight.view.step
        seat = next((seat for seat in sight.waiting_on if seat in self._phone.seats), None)
        if screen.link and (seat is None or step is Step.VOTE):
            prompt = waiting(ui, sight, screen.link.nudge, self._idle)
            if sight.waiting_on and set(sight.waiting_on) <= sight.bots.keys():
                prompt = replace(prompt, button=screen.hurry_button(ui), speech=rebel(sight))
            return self._deck(ui, "waiting", prompt, prompt.title)
        if claim := self._lone.claim(ui, self._give_floor):
            return self._deck(ui, f"claim-{len(sight.view.log)}", claim, claim.title)
        if seat is None:
            return self._bots_move(ui, sight)
        if step is Step.REVEAL:
            turn = partial(self._helm.play, seat, Reveal())
            return self._spotlight(ui, news.face_down(sight), turn)
        # Whether this seat could play a character is its own secret, so no prompt may know.
        legal = (act for act in self._phone.sight(seat).legal if not isinstance(act, PlayCharacter))
        asked = Question(ui, replace(sight, legal=tuple(legal)), self._helm)
        by_oneself = step is Step.VOTE and not screen.sitting.passed_round
        prompt = own_vote(asked) if by_oneself else _PROMPTS.get(step, picking.pick)(asked)
        prompt = self._lone.helped(ui, replace(prompt, speech=rebel(sight)))
        return self._deck(ui, "deck", prompt, prompt.title)

    def _bots_move(self, ui: Ui, sight: KrakenSight) -> Page:
        screen, why = self._screen, pace.stop(self._screen.sitting)
        if why is pace.Stop.REVEAL:
            return self._spotlight(ui, news.face_down(sight), screen.pacer.hurry)
        if why:
            prompt = self._lone.at_a_window(
                ui, stopped(ui, sight, why, screen.pacer.hurry, self._idle)
            )
            return self._deck(ui, "deck", prompt, prompt.title)
        prompt = watching(sight, screen.hurry_button(ui), self._idle)
        # One scene for all of a bot's steps, so that its button can be tapped again at once.
        return replace(self._deck(ui, "watching", prompt, ""), scene="watching")

    def _spotlight(self, ui: Ui, spotlight: news.Spotlight, onward: Handler) -> Page:
        bar = bare_bar(ui, self._screen.open_rules)
        scene = self._helm.scene(f"spotlight-{spotlight.look}")
        return Page(scene, "spotlight", [bar, spotlight.draw(ui, onward)], spotlight.title)

    def _deck(self, ui: Ui, kind: str, prompt: Prompt, said: str, until: int | None = None) -> Page:
        """`until` is how far the table has read the log."""
        sight, last_call = self._phone.sight(), self._helm.last_call
        use_character = (
            partial(self._private.ask_for_notebook, "character") if self._phone.seats else None
        )
        if last_call and last_call.is_on and until is None:
            prompt = last_call.over(prompt, ui, use_character)
        rail = Rail(
            use_character=use_character,
            claim=partial(self._app.open, lambda ui: self._floor().everybody(ui, self._give_floor)),
            may_claim=any(map(self._may_say, self._phone.seats)),
            tracker=partial(self._screen.show, tracker),
            undo=self._screen.undo_button(ui),
            idle=self._idle,
        )
        worn = replace(
            prompt.choice or self._idle,
            claims=claimed_hands(sight, until or len(sight.view.log)) if sight.bots else {},
            known=self._lone.known(),
            own=self._lone.seat,
        )
        body = deck(ui, sight, replace(prompt, choice=worn), rail)
        return Page(self._helm.scene(kind), "deck", [self._bar(ui), body], said)

    def _floor(self) -> Floor:
        sight, seats = self._phone.sight(), self._phone.seats
        may_say = [self._may_say(seat) if seat in seats else [] for seat in range(len(sight.names))]
        return Floor(sight, may_say, self._speak, self._lone.seat)

    def _may_say(self, seat: Seat) -> list[Talk]:
        return [talk for talk in self._phone.sight(seat).legal if isinstance(talk, Talk)]

    def _give_floor(self, seat: Seat) -> None:
        self._app.open(lambda ui: self._floor().one(ui, seat))

    def _speak(self, seat: Seat, talk: Talk) -> None:
        self._helm.play(seat, talk)
        self._app.close()
