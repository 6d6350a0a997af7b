"""A game beside the real board: which screen comes next."""

from dataclasses import replace
from functools import partial

from htpy import Node
from markupsafe import Markup

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken import events
from kraken_table.feed_the_kraken.assistant.entries import GoOn
from kraken_table.feed_the_kraken.assistant.events import ChipsMiscounted
from kraken_table.feed_the_kraken.assistant.game import RULES
from kraken_table.feed_the_kraken.assistant.stages import Stage
from kraken_table.feed_the_kraken.assistant.views import AssistantView
from kraken_table.table.dealer import Dealer
from kraken_table_web.app import App
from kraken_table_web.language import _
from kraken_table_web.linked_sitting import LinkedSitting
from kraken_table_web.linking.gathering import Gathering
from kraken_table_web.replay import Replay
from kraken_table_web.sitting import LocalSitting, Sitting
from kraken_table_web.stored import SavedGame
from kraken_table_web.table_screen import TableScreen
from kraken_table_web.ui import Page, Sheet, Ui
from kraken_table_web.widgets import actions, bare_bar, row

from .. import cards, hand_overs, news, sheets
from ..crew_strip import Choice
from ..deck import Prompt
from ..ending import Ending
from ..in_private import InPrivate
from ..muster import muster
from ..narrator import screen as narrator
from ..prompts.waiting import waiting
from ..reference import open_rules, open_teach
from ..tracker import tracker
from . import chips, prompts, replay, story
from .chores import chores
from .deck import deck
from .ending import winners
from .scribe import AssistantSight, Scribe

_SPOTLIGHT_SECONDS = 5


def embark(app: App, saved: SavedGame) -> None:
    app.go(AssistantScreen(LocalSitting(app, Dealer(RULES, saved.table), saved)))


def join(gathering: Gathering) -> None:
    gathering.app.go(AssistantScreen(LinkedSitting(gathering)))


class AssistantScreen(TableScreen[AssistantView]):
    def __init__(self, sitting: Sitting[AssistantView]) -> None:
        super().__init__(sitting)
        self._scribe = Scribe(sitting, self.save)
        self._private = InPrivate(self, self._scribe)
        self._ending = Ending(sitting)

    def round(self) -> int:
        return self._scribe.view.round

    def log(self) -> Sheet:
        return story.log(self.phone.sight())

    def open_rules(self) -> None:
        open_rules(self.app)

    def open_replay(self) -> None:
        frames, draw = replay.frames(self.phone.replay()), partial(replay.draw, self.phone.sight())
        rounds = [at for at, frame in enumerate(frames) if frame.opens_a_round]
        self.app.go(Replay(self.app, frames, draw, "deck", self.open_rules, rounds))

    def undone(self) -> None:
        self._scribe.begin(None)
        self._scribe.follow()

    def changed_hands(self, seat: Seat) -> None:
        self._private.changed_hands(seat)

    def menu_rows(self, ui: Ui) -> Node:
        view = self._scribe.view
        return [
            # With eyes shut, a ritual would change sides behind the keeper's back.
            not view.keeper and row(ui, "narrator", "eye-shut", _("Narrator"), self._narrate),
            view.tracker
            and [
                row(ui, "chart", "sail", _("The chart"), partial(self.show, sheets.sea)),
                view.keeper
                and row(
                    ui, "cards", "cards", _("Cards not yet played"), partial(self.show, tracker)
                ),
            ],
        ]

    def _narrate(self) -> None:
        narrator.begin(self.app, self._come_back)

    def _come_back(self) -> None:
        self.app.device.keep_awake(awake=True)
        self.app.go(self)

    def cover(self) -> None:
        self._private.cover()

    def back(self) -> None:
        if self._private.back():
            return
        if self._scribe.errand:
            self._scribe.begin(None)
        else:
            super().back()

    def draw(self, ui: Ui) -> Page:
        self._scribe.follow()
        sight = self.phone.sight()
        page = (sight.view.keeper and self._keepers_page(ui, sight)) or self._open_page(ui, sight)
        if not page.in_hand:  # another phone's undo can take a private screen away
            self.cover()
        return page

    def _keepers_page(self, ui: Ui, sight: AssistantSight) -> Page | None:
        saved, seats, scribe = self.saved, self.phone.seats, self._scribe
        if self._private.notebook:
            return self._private.peek(ui, self._private.notebook)
        if not saved.seen:
            teach, onward = partial(open_teach, self.app), partial(scribe.see, 1)
            if not seats:
                self.linger("muster", _SPOTLIGHT_SECONDS, onward)
            body = muster(ui, len(sight.names), teach, onward, first_game=False)
            return Page("muster", "muster-screen", [self._bar(ui), body])
        if sight.view.stage is not Stage.CHIPS and saved.briefed < len(seats):
            return self._private.briefing(ui, seats[saved.briefed], self._bar(ui))
        if latest := scribe.news():
            return self._spotlight(ui, sight, latest)
        if sight.outcome:
            parting = partial(self.parting_buttons, ui)
            body = self._ending.draw(ui, sight, parting, self.trust_mark(ui))
            return Page("unmasked" if saved.over else "ending", "ending", [self.bar(ui, ""), body])
        if sight.view.stage is Stage.CHIPS:
            due = next((chips.hand_over(seat) for seat in sight.waiting_on if seat in seats), None)
        else:
            due = hand_overs.next_one(sight, seats, secret_bids=False, linked=scribe.linked)
        return self._private.hand_over(ui, due, self._bar(ui)) if due else None

    def _spotlight(self, ui: Ui, sight: AssistantSight, latest: news.News) -> Page:
        spotlight = news.spotlight(sight, latest.headline) or chips.miscounted()
        if isinstance(latest.headline, events.GunsFound):
            stash = cards.placard("guns-stash", _("Ritual"), _("Guns stash"), "yellow")
            told = story.AssistantStory(sight.names).tell(latest.headline) or ""
            spotlight = news.Spotlight(stash, _("From the supply"), told, _("Continue"))
        elif isinstance(latest.headline, events.Flogged | events.RitualRevealed):
            spotlight = replace(spotlight, label=_("Continue"))
        onward = partial(self._scribe.see, latest.until)
        scene = f"spotlight-{spotlight.look}-{latest.at}"
        # A miscount waits to be read: the screen after it does not say why it asks again.
        if not (isinstance(latest.headline, ChipsMiscounted) and self.phone.seats):
            self.linger(scene, _SPOTLIGHT_SECONDS, onward)
        body = [bare_bar(ui, self.open_rules), spotlight.draw(ui, onward)]
        return Page(scene, "spotlight", body, spotlight.title)

    def _open_page(self, ui: Ui, sight: AssistantSight) -> Page:
        scribe, view = self._scribe, sight.view
        if view.stage in (Stage.WINNERS, Stage.OVER):
            return self._winners(ui, sight)
        if view.stage in (Stage.CHIPS, Stage.SECRET):
            prompt, found = self._waiting(ui, sight), []
        else:
            prompt = prompts.prompt(scribe, ui)
            found = [] if scribe.errand else [*chores(scribe, ui, self._narrate)]
        undo = None if scribe.errand else self.undo_button(ui)
        body = [self._bar(ui), deck(scribe, ui, prompt, found, undo)]
        said = Markup(" ").join([*(chore.text for chore in found), prompt.title])
        errand = "-errand" if scribe.errand else ""
        return Page(f"assistant-{view.stage}-{view.round}{errand}", "deck assistant", body, said)

    def _waiting(self, ui: Ui, sight: AssistantSight) -> Prompt:
        assert self.link, "one phone holds every seat"
        prompt = waiting(ui, sight, self.link.nudge, Choice(None))
        if sight.view.stage is Stage.CHIPS:
            text = _("Everybody sees their side once all the chips are in.")
            return replace(prompt, title=_("The chips are being entered"), text=text)
        return prompt

    def _winners(self, ui: Ui, sight: AssistantSight) -> Page:
        if sight.outcome and not self.saved.over:
            self.app.after(0, self.sitting.finish)
        if sight.outcome:
            buttons = self.parting_buttons(ui)
        else:
            buttons = [self.undo_button(ui), ui.main(_("Done"), self._scribe.entering(GoOn()))]
        trust = self.trust_mark(ui) if self.link and sight.outcome else None
        body = [self.bar(ui, ""), winners(self._scribe, ui, trust), actions(buttons)]
        return Page(f"assistant-{sight.view.stage}", "ending", body)

    def _bar(self, ui: Ui) -> Node:
        view, seats = self._scribe.view, self.phone.seats
        in_port = view.keeper and (view.stage is Stage.CHIPS or self.saved.briefed < len(seats))
        if in_port or (view.tracker and not view.round):
            title = _("In port")
        else:
            title = _("Round {number}").format(number=view.round) if view.round else _("At sea")
        wait = _("Notebooks open once everybody has seen their side.") if in_port else None
        whose = partial(self._private.ask_for_notebook, "role")
        notebooks = ui.icon_button("notebooks", "notebook", _("Notebooks"), whose, wait)
        return self.bar(ui, title, view.keeper and bool(seats) and notebooks)
