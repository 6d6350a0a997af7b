"""A game beside the real board: which screen comes next."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Literal, TypeAlias

from htpy import Node, div, span

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken import events
from kraken_table.feed_the_kraken.assistant.entries import Crown, GoOn
from kraken_table.feed_the_kraken.assistant.events import ChipsMiscounted
from kraken_table.feed_the_kraken.assistant.game import RULES
from kraken_table.feed_the_kraken.assistant.stages import Stage
from kraken_table.feed_the_kraken.assistant.views import AssistantView
from kraken_table_web.play.notices import Announcer
from kraken_table_web.play.recap.story import Script
from kraken_table_web.play.session import GameSession
from kraken_table_web.play.table_screen import TableScreen
from kraken_table_web.ports.printer import Figure, Poster
from kraken_table_web.text.language import _, named, prose
from kraken_table_web.ui.drawing import Page, Sheet, Ui, art
from kraken_table_web.ui.widgets import actions, pick_button, row

from .. import cards
from ..ending import Ending, landfall, verdict
from ..learn.reference import open_rules, open_teach
from ..narrator import screen as narrator
from ..poster import poster
from ..private import hand_overs
from ..private.pages import InPrivate
from ..public import news, sheets
from ..public.crew_strip import Choice
from ..public.layout import Prompt
from ..public.muster import muster
from ..public.prompts.waiting import waiting
from ..public.tracker import tracker
from ..recap.slides import script
from ..scenes import Answering, Briefing, InHand, Peeking, Plain, Spotlit
from ..staging import spotlights
from ..staging.props import Players
from ..staging.spotlit import spotlit_page
from . import chips, prompts, replay, story
from .chores import Slip
from .controller import AssistantController, AssistantSight
from .layout import deck

_SPOTLIGHT_SECONDS = 5
_ENDINGS = Stage.WINNERS, Stage.OVER
_SECRETS = Stage.CHIPS, Stage.SECRET

# A Stage stands for what the table is asked to enter at it.
Scene: TypeAlias = Literal[Plain.MUSTER, Plain.ENDING] | InHand | Spotlit | Stage


class AssistantScreen(TableScreen[AssistantView, Scene]):
    has_story = True
    rules = RULES
    what_it_was = staticmethod(story.what_it_was)

    def __init__(self, session: GameSession[AssistantView]) -> None:
        super().__init__(session)
        self._controller = AssistantController(session, self.save)
        self._private = InPrivate(self, self._controller)
        self._slip = Slip(self._controller, self._narrate)
        self._ending = Ending(self)

    def round(self) -> int:
        return self._controller.view.round

    def log(self, announce: Announcer) -> Sheet:
        return story.log(self.phone.sight(), announce)

    def poster(self, crew: Sequence[Figure]) -> Poster:
        return poster(self.phone.sight(), self.saved, crew)

    def open_rules(self) -> None:
        open_rules(self.app)

    def open_replay(self) -> None:
        replay.show(self.app, self.phone)

    def story(self) -> Script:
        sight = self.phone.sight()
        return script(sight, self.saved, charted=sight.view.tracker)

    def undone(self) -> None:
        self._controller.begin(None)
        self._controller.follow()

    def changed_hands(self, seat: Seat) -> None:
        self._private.changed_hands(seat)

    def menu_rows(self, ui: Ui) -> Node:
        view = self._controller.view
        chart, unplayed = partial(self.open_sheet, sheets.sea), partial(self.open_sheet, tracker)
        counts_cards = view.tracker and view.keeper
        return [
            # With eyes shut, a ritual would change sides behind the keeper's back.
            not view.keeper and row(ui, "narrator", "eye-shut", _("Narrator"), self._narrate),
            view.tracker and row(ui, "chart", "sail", _("The chart"), chart),
            counts_cards and row(ui, "cards", "cards", _("Cards not yet played"), unplayed),
        ]

    def _narrate(self) -> None:
        narrator.begin(self.app, self._come_back)

    def _come_back(self) -> None:
        self.app.device.keep_awake(awake=True)
        self.app.go(self)

    def back(self) -> None:
        if self._ending.back() or self._private.back():
            return
        if self._controller.errand:
            self._controller.begin(None)
        else:
            super().back()

    def pick(self) -> Scene:
        self._controller.follow()
        sight = self.phone.sight()
        if sight.view.keeper and (scene := self._keepers_scene(sight)):
            return scene
        self.session.finish()
        if sight.view.stage not in (*_ENDINGS, *_SECRETS) and not self._controller.errand:
            self._slip.update()
        return sight.view.stage

    def _keepers_scene(self, sight: AssistantSight) -> Scene | None:
        seats, controller = self.phone.seats, self._controller
        if peeking := self._private.peeking():
            return peeking
        if not self.saved.seen:
            if not seats:
                self.linger("muster", _SPOTLIGHT_SECONDS, partial(controller.see, 1))
            return Plain.MUSTER
        if sight.view.stage is not Stage.CHIPS and (briefing := self._private.briefing()):
            return briefing
        if latest := controller.news():
            return self._spotlight(sight, latest)
        if sight.outcome:
            self._ending.update()
            return Plain.ENDING
        if sight.view.stage is Stage.CHIPS:
            due = next((chips.hand_over(seat) for seat in sight.waiting_on if seat in seats), None)
        else:
            due = hand_overs.next_one(sight, seats, secret_bids=False, at_once=controller.at_once)
        return self._private.answering(due) if due else None

    def _spotlight(self, sight: AssistantSight, latest: news.News) -> Spotlit:
        players = Players(sight.names, self.app.faces.of(sight.names))
        spotlight = spotlights.spotlight(sight, players, latest.headline) or chips.miscounted()
        if isinstance(latest.headline, events.GunsFound):
            stash = cards.placard("guns-stash", _("Ritual"), _("Guns stash"), "yellow")
            told = story.AssistantStory(sight.names).tell(latest.headline) or ""
            spotlight = spotlights.Spotlight(None, stash, _("From the supply"), told, _("Continue"))
        elif isinstance(latest.headline, events.Flogged | events.RitualRevealed):
            spotlight = replace(spotlight, label=_("Continue"))
        onward = partial(self._controller.see, latest.until)
        scene = f"spotlight-{spotlight.kind or 'still'}-{latest.at}"
        self.show.stage(spotlight.moment(scene))
        # A miscount waits to be read: the screen after it does not say why it asks again.
        if not (isinstance(latest.headline, ChipsMiscounted) and self.phone.seats):
            self.linger(scene, spotlight.turn + _SPOTLIGHT_SECONDS, onward)
        return Spotlit(scene, spotlight, onward)

    def draw(self, ui: Ui, scene: Scene) -> Page:
        sight = self.phone.sight()
        match scene:
            case Plain.MUSTER:
                teach, onward = partial(open_teach, self.app), partial(self._controller.see, 1)
                return muster(self, ui, self._bar(ui), teach, onward, first_game=False)
            case Briefing() | Answering() | Peeking():
                return self._private.page(ui, scene, self._bar)
            case Spotlit():
                return spotlit_page(self, ui, scene, self._bar(ui))
            case Plain.ENDING:
                return self._ending.page(ui)
            case Stage():
                return self._winners(ui, sight) if scene in _ENDINGS else self._open_page(ui, sight)

    def _open_page(self, ui: Ui, sight: AssistantSight) -> Page:
        controller, view = self._controller, sight.view
        if view.stage in _SECRETS:
            prompt, found = self._waiting(ui, sight), []
        else:
            prompt = prompts.prompt(controller, ui)
            found = [] if controller.errand else [*self._slip.chores(ui)]
        undo = None if controller.errand else self.undo_button(ui)
        body = [self._bar(ui), deck(controller, ui, prompt, found, undo)]
        said = prose(*(chore.text for chore in found), prompt.title)
        errand = "-errand" if controller.errand else ""
        return Page(f"assistant-{view.stage}-{view.round}{errand}", "deck assistant", body, said)

    def _waiting(self, ui: Ui, sight: AssistantSight) -> Prompt:
        prompt = waiting(ui, sight, self.session.nudge, Choice(None), seated=bool(self.phone.seats))
        if sight.view.stage is Stage.CHIPS:
            text = _("Everybody sees their side once all the chips are in.")
            return replace(prompt, title=_("The chips are being entered"), text=text)
        return prompt

    def _winners(self, ui: Ui, sight: AssistantSight) -> Page:
        """The ending with no keeper: the bags are opened at the table, which says who won."""
        controller = self._controller

        def player(seat: Seat, name: str) -> Node:
            wins = seat in sight.view.winners
            face = [wins and art("trophy"), span(".pick-name")[named(name)]]
            if sight.outcome:
                return wins and div(".pick")[face]
            crown = ui.tap(f"winner-{seat}", partial(controller.enter, Crown(seat, not wins)))
            return pick_button(crown, wins)[face]

        if sight.outcome:
            text = _("The winners:") if sight.outcome.winners else _("No winners were entered.")
            buttons, trust = self.parting(ui), self.session.trust_mark(ui)
        else:
            text = _("Open your bags. For the evening’s scores, tap everybody who has won.")
            done = ui.main(_("Done"), controller.entering(GoOn()))
            buttons, trust = actions(self.undo_button(ui), done), None
        players = div(".picks.winners")[(player(*seated) for seated in enumerate(sight.names))]
        body = [
            self.bar(ui, ""),
            landfall(sight.view, verdict(sight), text, players, trust),
            buttons,
        ]
        return Page(f"assistant-{sight.view.stage}", "ending", body)

    def _bar(self, ui: Ui) -> Node:
        view, seats = self._controller.view, self.phone.seats
        in_port = view.keeper and (view.stage is Stage.CHIPS or self.saved.briefed < len(seats))
        if in_port or (view.tracker and not view.round):
            title = _("In port")
        else:
            title = _("Round {number}").format(number=view.round) if view.round else _("At sea")
        notebooks = view.keeper and self._private.notebook_button(ui, in_port=in_port)
        return self.bar(ui, title, notebooks)
