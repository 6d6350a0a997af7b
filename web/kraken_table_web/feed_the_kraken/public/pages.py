"""The public screens of a voyage: the news, and the step that is open."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from htpy import Node

from kraken_table.bots.feed_the_kraken.words.answers import Interview
from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken.actions import PlayCharacter, Reveal, Talk
from kraken_table.feed_the_kraken.pieces import Sighting
from kraken_table.feed_the_kraken.steps import Step
from kraken_table.feed_the_kraken.views import View
from kraken_table_web.play.table_screen import TableScreen
from kraken_table_web.text.language import _
from kraken_table_web.ui.drawing import Handler, Page, Ui
from kraken_table_web.ui.widgets import actions

from ..bots import pace
from ..bots.asking import Asking
from ..bots.speech import claimed_hands
from ..controller import Controller
from ..hourglass import Hourglass
from ..private.pages import InPrivate
from ..scenes import Asked, Idle, Public, Report, Scene, Spotlit
from ..sight import KrakenSight
from ..solo.lone_hand import LoneHand
from ..solo.prompts import own_vote
from ..staging import spotlights, vote
from ..staging.props import Players
from ..text.story import Story
from . import glance, layout, news
from .crew_strip import Choice
from .layout import Prompt
from .prompts import aiming, appointing, picking, voting
from .prompts.question import Question
from .prompts.waiting import rebel, stopped, waiting, watching
from .talk import Floor
from .tracker import tracker

SPOTLIGHT_SECONDS = 4
REPORT_SECONDS = 7
_CALM_SECONDS = 0.4  # after its moment. Nobody need tap to get past a vote that changed nothing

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
        screen: TableScreen[View, Scene],
        controller: Controller,
        private: InPrivate,
        lone: LoneHand,
        bar: Callable[[Ui], Node],
    ) -> None:
        self._screen, self._phone, self._app = screen, screen.phone, screen.app
        self._controller, self._private, self._lone = controller, private, lone
        self._bar = bar
        self._idle = Choice(self._give_floor, opens_a_sheet=True)
        self._spotlit: int | None = None  # the headline whose spotlight is over
        self._count = "", 0  # the vote for which the app last counted to three, and how often
        self._interview = Interview()
        self.hourglass = Hourglass(screen.session)

    # Picking

    def headline(self, sight: KrakenSight, latest: news.News) -> Report | Spotlit:
        onward, players = partial(self._controller.see, latest.until), self._players
        is_over = self._spotlit == latest.at  # only one that a report follows
        spotlight = None if is_over else spotlights.spotlight(sight, players, latest.headline)
        report = news.report(sight, players, latest, hidden_bids=self._controller.hidden_bids)
        haste = 3 if latest.until < len(sight.view.log) else 1  # more news is waiting
        if report and spotlight is None:
            name = f"report-{'speech-' * report.is_a_speech}{latest.at}"
            return self._pace(Report(name, latest, report), haste)
        assert spotlight is not None, "every headline has a spotlight or a report"
        then = partial(setattr, self, "_spotlit", latest.at) if report else onward
        name = f"spotlight-{spotlight.kind}-{latest.at}"
        self._screen.show.stage(spotlight.moment(name))
        self._screen.linger(name, spotlight.turn + SPOTLIGHT_SECONDS / haste, then)
        self._lone.linger(name, spotlight.turn, spotlight.text, then)
        return Spotlit(name, spotlight, then, latest)

    def _pace(self, scene: Report, haste: int) -> Report:
        name, report, guns = scene.name, scene.prompt, scene.prompt.guns
        onward, turn = partial(self._controller.see, scene.news.until), guns.turn if guns else 0
        self._screen.show.stage(report.moment)
        if report.speech and report.is_a_speech:
            self._lone.move_on(name, report.speech.seconds, onward)
        elif guns and report.moment and not (guns.mutiny or report.speech):
            self._lone.move_on(name, report.moment.seconds + _CALM_SECONDS, onward)
        else:
            self._screen.linger(name, turn + REPORT_SECONDS / haste, onward)
            self._lone.linger(name, turn, report.text, onward, report.speech)
        return scene

    def open_step(self, sight: KrakenSight) -> Scene:
        step, controller = sight.view.step, self._controller
        seat = next((seat for seat in sight.waiting_on if seat in self._phone.seats), None)
        if guns := vote.at_this_step(sight.view, hidden=controller.hidden_bids):
            self._screen.show.stage(guns.moment(controller.scene("guns")))
        elif step is Step.VOTE and self._count[0] == controller.scene("count"):
            self._screen.show.stage(vote.count_of_three(self._count_name))
        if step is Step.REVEAL and seat is None and controller.at_once:
            return self._face_down(sight, None)
        if controller.at_once and (seat is None or step is Step.VOTE):
            return Idle.WAITING
        if sighting := self._lone.unclaimed():
            return sighting
        if seat is None:
            why = pace.stop(self._screen.session)
            if why is pace.Stop.REVEAL:
                return self._face_down(sight, self._screen.pacer.hurry)
            return why or Idle.WATCHING
        if step is Step.REVEAL:
            return self._face_down(sight, partial(controller.play, seat, Reveal()))
        return Asked(seat)

    def _face_down(self, sight: KrakenSight, turn: Handler | None) -> Spotlit:
        card = spotlights.face_down(sight, self._players, on_one_phone=not self._controller.at_once)
        return Spotlit(self._controller.scene("spotlight-waiting"), card, turn)

    @property
    def _players(self) -> Players:
        names = self._phone.sight().names
        return Players(names, self._app.faces.of(names))

    @property
    def _count_name(self) -> str:
        return "{}-{}".format(*self._count)

    def _count_to_three(self) -> None:
        self._count = self._controller.scene("count"), self._count[1] + 1

    # Drawing

    def page(self, ui: Ui, scene: Public) -> Page:
        screen, sight, kind = self._screen, self._phone.sight(), "deck"
        match scene:
            case Report():
                return self._report(ui, scene)
            case Idle.SKIPPING:
                title = _("The bots sail on")
                prompt = Prompt(title, _("The replay will show it all."), screen.hurry_button(ui))
                return self._deck(ui, "skipping", prompt, title)
            case Idle.WATCHING:
                prompt = watching(sight, screen.hurry_button(ui), self._idle)
                # One scene for all of a bot's steps, so its button can be tapped again at once.
                return self._deck(ui, "watching", prompt, "")
            case Idle.WAITING:
                kind, seated = "waiting", bool(self._phone.seats)
                prompt = waiting(ui, sight, screen.session.nudge, self._idle, seated=seated)
                if sight.waiting_on and set(sight.waiting_on) <= sight.bots.keys():
                    prompt = replace(prompt, button=screen.hurry_button(ui), speech=rebel(sight))
            case pace.Stop():
                prompt = stopped(ui, sight, scene, screen.pacer.hurry, self._idle)
                prompt = self._lone.at_a_window(ui, prompt)
            case Sighting():
                kind = f"claim-{len(sight.view.log)}"
                prompt = self._lone.claim(ui, scene, self._give_floor)
            case Asked(seat):
                prompt = self._asked(ui, sight, seat)
        return self._deck(ui, self._controller.scene(kind), prompt, prompt.title)

    def _report(self, ui: Ui, scene: Report) -> Page:
        report, until = scene.prompt, scene.news.until
        onward = partial(self._controller.see, until)
        if report.speech and report.is_a_speech:
            said, look = report.speech.quoted(Story(self._phone.sight().names)), "quiet"
        else:
            said, look = report.text, "brass"
        buttons = [ui.button("main", _("Continue"), onward, look), self._screen.skip_button(ui)]
        return self._deck(ui, scene.name, replace(report, button=buttons), said, until)

    def _asked(self, ui: Ui, sight: KrakenSight, seat: Seat) -> Prompt:
        step = sight.view.step
        # Whether this seat could play a character is its own secret, so no prompt may know.
        legal = (act for act in self._phone.sight(seat).legal if not isinstance(act, PlayCharacter))
        asked = Question(ui, replace(sight, legal=tuple(legal)), self._controller)
        by_oneself = step is Step.VOTE and not self._screen.session.passed_round
        prompt = own_vote(asked) if by_oneself else _PROMPTS.get(step, picking.pick)(asked)
        if step is Step.VOTE and not by_oneself:
            count = ui.button("count", _("1, 2, 3"), self._count_to_three, "tile count")
            over = self._screen.show.is_playing and vote.counting(self._count_name)
            prompt = replace(prompt, button=[count, prompt.button], over=over)
        return self._lone.helped(ui, replace(prompt, speech=rebel(sight)))

    def _deck(self, ui: Ui, name: str, prompt: Prompt, said: str, until: int | None = None) -> Page:
        """`until` is how far the table has read the log."""
        sight, seats, last_call = self._phone.sight(), self._phone.seats, self._controller.last_call
        screen, view = self._screen, sight.view
        use_character = partial(self._private.ask_for_notebook, "character") if seats else None
        if until is None:
            guns = vote.at_this_step(view, hidden=self._controller.hidden_bids)
            prompt = replace(prompt, guns=guns)
            if last_call and (last_call.is_on or self._controller.runs_on):
                prompt = last_call.over(prompt, ui, use_character)
        claim = partial(self._app.open, lambda ui: self._floor().everybody(ui, self._give_floor))
        may_claim = any(map(self._may_say, seats))
        rail = use_character and layout.rail(ui, view, use_character, claim, may_claim=may_claim)
        worn, is_big = self._worn(sight, prompt, until), screen.session.is_big_screen
        if prompt.guns:
            arena = layout.show_of_guns(ui, sight, prompt.guns, worn, screen.show.skip_button(ui))
            middle = [arena, rail]
        else:
            tools, unplayed = [rail, self.hourglass.draw(ui)], partial(screen.open_sheet, tracker)
            middle = [
                layout.sea(ui, view, prompt, tools, unplayed),
                layout.crew(ui, sight, worn),
                is_big and glance.last_round(view.log[:until], self._players),
            ]
        buttons = not is_big and actions(screen.undo_button(ui), prompt.button)
        body = [self._bar(ui), middle, layout.told(sight, prompt), buttons]
        return Page(name, "deck voting" if prompt.guns else "deck voyage", body, said)

    def _worn(self, sight: KrakenSight, prompt: Prompt, until: int | None) -> Choice:
        log, choice = sight.view.log, prompt.choice or self._idle
        choice = replace(choice, speaking=prompt.speech.seat if prompt.speech else None)
        if self._screen.session.is_big_screen:
            said = glance.latest_claims(log[:until], Story(sight.names))
            return replace(choice, choose=None, said=said)
        claims = claimed_hands(sight, until or len(log)) if sight.bots else {}
        return replace(choice, claims=claims, known=self._lone.known(), own=self._lone.seat)

    def _floor(self) -> Floor:
        sight, seats = self._phone.sight(), self._phone.seats
        may_say = [self._may_say(seat) if seat in seats else [] for seat in range(len(sight.names))]
        return Floor(sight, may_say, self._speak, self._lone.seat)

    def _may_say(self, seat: Seat) -> list[Talk]:
        return [talk for talk in self._phone.sight(seat).legal if isinstance(talk, Talk)]

    def _give_floor(self, seat: Seat) -> None:
        asking = Asking(self._interview, seat)
        self._app.open(lambda ui: self._floor().one(ui, seat, asking.draw(ui, self._phone.sight())))

    def _speak(self, seat: Seat, talk: Talk) -> None:
        self._controller.play(seat, talk)
        self._app.close()
