"""A game on this phone: which screen comes next."""

from dataclasses import replace
from functools import partial

from htpy import Node, p

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken.events import Accused, Claimed, RoundBegan
from kraken_table.feed_the_kraken.game import RULES
from kraken_table.feed_the_kraken.pieces import Sighting
from kraken_table.feed_the_kraken.views import View
from kraken_table.table.dealer import Dealer
from kraken_table.table.stand_ins import BotMove
from kraken_table_web.app import App
from kraken_table_web.language import _
from kraken_table_web.linked_sitting import LinkedSitting
from kraken_table_web.linking.gathering import Gathering
from kraken_table_web.replay import Replay
from kraken_table_web.sitting import LocalSitting, Sitting
from kraken_table_web.stored import SavedGame
from kraken_table_web.table_screen import TableScreen
from kraken_table_web.ui import Page, Sheet, Ui
from kraken_table_web.widgets import row

from . import hand_overs, replay, sheets
from .alone.lone_hand import LoneHand
from .alone.options import Options
from .alone.wishes import is_solo, sit_down
from .bots import pace
from .ending import Ending
from .eyes_shut import EyesShut
from .helm import Helm
from .in_private import InPrivate
from .muster import muster
from .on_deck import REPORT_SECONDS, OnDeck
from .reference import open_rules, open_teach
from .sight import KrakenSight
from .story import Story
from .tracker import tracker


def embark(app: App, saved: SavedGame) -> None:
    app.go(VoyageScreen(LocalSitting(app, Dealer(RULES, saved.table), saved)))


def join(gathering: Gathering) -> None:
    gathering.app.go(VoyageScreen(LinkedSitting(gathering)))


class VoyageScreen(TableScreen[View]):
    has_secrets = True

    def __init__(self, sitting: Sitting[View]) -> None:
        super().__init__(sitting)
        self._helm = Helm(sitting, self.save)
        self._helm.interrupted = self._a_bot_speaks_first
        self._private = InPrivate(self, self._helm)
        self._lone = LoneHand(self, self._helm)
        self._on_deck = OnDeck(self, self._helm, self._private, self._lone, self._bar)
        self._eyes_shut = EyesShut(sitting, self._helm)
        self._ending = Ending(sitting)
        self._heard = len(self.phone.sight().view.log)

    def round(self) -> int:
        # While news is shown, the next round has already begun underneath it.
        log = self.phone.sight().view.log[: self.saved.seen]
        return [*map(type, log)].count(RoundBegan) or 1

    def log(self) -> Sheet:
        return sheets.log(self.phone.sight())

    def open_rules(self) -> None:
        open_rules(self.app)

    def open_replay(self) -> None:
        frames = [*replay.frames(self.phone.replay(), decoys_by_hand=self._helm.decoys_by_hand)]
        draw = partial(replay.draw, self.app, self.phone.sight())
        rounds = [at for at, frame in enumerate(frames) if frame.opens_a_round]
        self.app.go(Replay(self.app, frames, draw, "deck", self.open_rules, rounds))

    def undone(self) -> None:
        self._helm.follow()

    def rematch(self) -> None:
        if is_solo(self.saved):
            self.app.go(VoyageScreen(sit_down(self.app)))
        else:
            super().rematch()

    def menu_rows(self, ui: Ui) -> Node:
        return [
            row(ui, "chart", "sail", _("The chart"), partial(self.show, sheets.sea)),
            row(ui, "crew", "crew", _("The crew in full"), partial(self.show, sheets.crew)),
            row(ui, "tracker", "cards", _("Cards not yet played"), partial(self.show, tracker)),
            self._lone.pace_row(ui),
        ]

    def cover(self) -> None:
        self._private.cover()
        self._lone.pause()

    def back(self) -> None:
        if not (self._eyes_shut.back() or self._private.back()):
            super().back()

    # Bots

    @property
    def takes_bots(self) -> bool:
        return self._helm.briefed

    def bot_pause(self, move: BotMove) -> float | None:
        pause = pace.pause(self.sitting, self._helm, move)
        return None if pause and self._lone.holds_the_bots else pause

    def play_bot(self, move: BotMove) -> None:
        self._helm.play_bot(move)

    def skipped(self) -> None:
        self.saved.seen = len(self.phone.sight().view.log)

    def changed_hands(self, seat: Seat) -> None:
        self._private.changed_hands(seat)
        if not self.link:
            self._helm.enter_needless()

    def people_are_playing(self) -> bool:
        sight = self.phone.sight()
        mates = enumerate(sight.view.seats)
        return any(mate.aboard and seat not in sight.bots for seat, mate in mates)

    def _a_bot_speaks_first(self) -> bool:
        """A quick tap must not cost a bot its claim or its character."""
        move = self.pacer.decide() if self.phone.sight().bots and not self.link else None
        if move and move.volunteered:
            self.pacer.hurry()
        return bool(move and move.volunteered)

    # Drawing

    def draw(self, ui: Ui) -> Page:
        page = self._lone.page(ui, partial(self._next_page, ui))
        # Another phone's undo can take a private screen away, and bring it back.
        if not page.in_hand:
            self._private.cover()
        if (last_call := self._helm.last_call) and self.phone.seats:
            # A window must not close on somebody who has yet to read their role or the news.
            behind = not self._helm.briefed or bool(self._helm.news())
            last_call.hold(busy=behind or self._private.at_a_character)
            if last_call.holding and page.in_hand:
                waited_for = _("The table waits until you put this away.")
                return replace(page, banner=p(".trouble", role="status")[waited_for])
        return page

    def is_halted(self, page: Page) -> bool:
        return super().is_halted(page) or self._lone.is_halted

    def _next_page(self, ui: Ui) -> Page:
        sight, saved, seats, helm = self.phone.sight(), self.saved, self.phone.seats, self._helm
        notebook = self._private.notebook
        helm.follow()
        self._repeat_talk(sight)
        if notebook:
            return self._private.peek(ui, notebook)
        if not saved.seen:
            return self._muster(ui, sight)
        if not helm.briefed:
            options = partial(self.app.open, Options(self.app, self.rematch))
            aside = is_solo(saved) and ui.button("options", _("Options"), options, "narrow")
            return self._private.briefing(ui, seats[saved.briefed], self._bar(ui), aside)
        if self.pacer.rushing and not sight.outcome:
            return self._on_deck.skipping(ui)
        if ritual := self._eyes_shut.page(ui, lambda: self._bar(ui)):
            return ritual
        if latest := helm.news():
            return self._on_deck.headline(ui, sight, latest)
        if sight.outcome:
            body = self._ending.draw(
                ui, sight, lambda: self.parting_buttons(ui), self.trust_mark(ui)
            )
            scene = "unmasked" if saved.over else "ending"
            return Page(scene, "ending", [self.bar(ui, ""), body])
        if hand_over := hand_overs.next_one(
            sight, seats, secret_bids=helm.secret_bids, linked=helm.linked
        ):
            hint = self._lone.private_hint(ui)
            return self._private.hand_over(ui, hand_over, self._bar(ui), hint)
        return self._on_deck.open_step(ui, sight)

    def _muster(self, ui: Ui, sight: KrakenSight) -> Page:
        teach = partial(open_teach, self.app)
        onward = partial(self._helm.see, 1)
        first_game = not any(game.over for game in self.app.shelf.games.values())
        if not self.phone.seats:
            self.linger("muster", REPORT_SECONDS, onward)
        body = muster(ui, len(sight.names), teach, onward, first_game=first_game)
        return Page("muster", "muster-screen", [self._bar(ui), body])

    def _bar(self, ui: Ui) -> Node:
        dealt = self._helm.briefed
        wait = None if dealt else _("Notebooks open once everybody has seen their side.")
        title = _("Round {number}").format(number=self.round()) if dealt else _("In port")
        whose = partial(self._private.ask_for_notebook, "role")
        return self.bar(
            ui,
            [title, self._lone.side_chip()],
            bool(self.phone.seats)
            and ui.icon_button("notebooks", "notebook", _("Notebooks"), whose, wait),
        )

    def _repeat_talk(self, sight: KrakenSight) -> None:
        """Whichever phone it was said on. Bots speak for themselves, as news."""
        said, self._heard = sight.view.log[self._heard :], len(sight.view.log)
        for event in () if self.sitting.alone else said:
            match event:
                case Claimed(Sighting(seat)) | Accused(seat) if seat not in sight.bots:
                    self.app.toast(Story(sight.names).tell(event) or "")
