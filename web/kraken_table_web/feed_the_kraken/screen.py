"""A game on this phone: which screen comes next."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from htpy import Node, p

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken.events import Accused, Claimed, RoundBegan
from kraken_table.feed_the_kraken.game import RULES
from kraken_table.feed_the_kraken.pieces import Sighting
from kraken_table.feed_the_kraken.views import View
from kraken_table.table.local.bot_moves import BotMove
from kraken_table_web.app import App
from kraken_table_web.play.notices import Announcer
from kraken_table_web.play.recap.story import Script
from kraken_table_web.play.session import GameSession
from kraken_table_web.play.table_screen import TableScreen
from kraken_table_web.ports.printer import Figure, Poster
from kraken_table_web.text.language import _
from kraken_table_web.ui.drawing import Page, Sheet, Ui
from kraken_table_web.ui.widgets import row

from . import apart, replay
from .bots import pace
from .controller import Controller
from .ending import Ending
from .learn.reference import open_rules, open_teach
from .poster import poster
from .private import hand_overs
from .private.eyes_shut import EyesShut
from .private.pages import InPrivate
from .public import sheets
from .public.muster import muster
from .public.pages import REPORT_SECONDS, OnDeck
from .public.tracker import tracker
from .recap.slides import script
from .scenes import Answering, Briefing, Idle, Night, Peeking, Plain, Scene, Spotlit
from .sight import KrakenSight
from .solo.lone_hand import LoneHand
from .solo.wishes import Options, sit_down
from .staging.spotlit import spotlit_page
from .text.moves import what_it_was
from .text.story import Story


def begin_solo(app: App) -> None:
    app.go(VoyageScreen(sit_down(app)))


class VoyageScreen(TableScreen[View, Scene]):
    has_secrets = has_story = True
    rules = RULES
    what_it_was = staticmethod(what_it_was)

    def __init__(self, session: GameSession[View]) -> None:
        super().__init__(session)
        self._controller = Controller(session, self.save)
        self._controller.interrupted = self._a_bot_speaks_first
        self._private = InPrivate(self, self._controller)
        self._lone = LoneHand(self, self._controller)
        self._on_deck = OnDeck(self, self._controller, self._private, self._lone, self._bar)
        self._eyes_shut = EyesShut(session, self._controller)
        self._ending = Ending(self)
        self._heard = len(self.phone.sight().view.log)

    def round(self) -> int:
        # While news is shown, the next round has already begun underneath it.
        log = self.phone.sight().view.log[: self.saved.seen]
        return [*map(type, log)].count(RoundBegan) or 1

    def log(self, announce: Announcer) -> Sheet:
        return sheets.log(self.phone.sight(), announce)

    def poster(self, crew: Sequence[Figure]) -> Poster:
        return poster(self.phone.sight(), self.saved, crew)

    def open_rules(self) -> None:
        open_rules(self.app)

    def open_replay(self) -> None:
        frames = replay.frames(self.phone.replay(), decoys_by_hand=self._controller.decoys_by_hand)
        replay.show(self.app, [*frames], partial(replay.draw, self.app, self.phone.sight()))

    def story(self) -> Script:
        return script(self.phone.sight(), self.saved)

    def undone(self) -> None:
        self._controller.follow()

    def rematch(self) -> None:
        if self.session.dealt_by_solo:
            begin_solo(self.app)
        else:
            super().rematch()

    def menu_rows(self, ui: Ui) -> Node:
        return [
            row(ui, "chart", "sail", _("The chart"), partial(self.open_sheet, sheets.sea)),
            row(ui, "crew", "crew", _("The crew in full"), partial(self.open_sheet, sheets.crew)),
            row(
                ui, "tracker", "cards", _("Cards not yet played"), partial(self.open_sheet, tracker)
            ),
            self._on_deck.hourglass.row(ui),
            self._eyes_shut.row(ui),
            self._lone.pace_row(ui),
        ]

    def cover(self) -> None:
        super().cover()
        self._lone.pause()

    def back(self) -> None:
        if not (self._ending.back() or self._eyes_shut.back() or self._private.back()):
            super().back()

    # Bots

    @property
    def takes_bots(self) -> bool:
        return self._controller.briefed

    def bot_pause(self, move: BotMove) -> float | None:
        pause = pace.pause(self.session, self._controller, move)
        return None if pause and self._lone.unclaimed() else pause

    def play_bot(self, move: BotMove) -> None:
        self._controller.play_bot(move)

    def skipped(self) -> None:
        self.saved.seen = len(self.phone.sight().view.log)

    def changed_hands(self, seat: Seat) -> None:
        self._private.changed_hands(seat)
        if self.session.whole_table:
            self._controller.enter_needless()

    def people_are_playing(self) -> bool:
        sight = self.phone.sight()
        mates = enumerate(sight.view.seats)
        return any(mate.aboard and seat not in sight.bots for seat, mate in mates)

    def _a_bot_speaks_first(self) -> bool:
        """A quick tap must not cost a bot its claim or its character."""
        move = self.pacer.decide() if self.phone.sight().bots and self.session.can_pause else None
        if move and move.volunteered:
            self.pacer.hurry()
        return bool(move and move.volunteered)

    # Picking

    def pick(self) -> Scene:
        self._controller.follow()
        sight = self.phone.sight()
        self._repeat_talk(sight)
        scene = self._next_scene(sight)
        self._lone.update(scene)
        if last_call := self._controller.last_call:
            # A window must not close on somebody who has yet to read their role or the news.
            behind = not self._controller.briefed or bool(self._controller.news())
            busy = behind or self._private.at_a_character
            last_call.hold(busy=busy and bool(self.phone.seats))
        return scene

    @property
    def in_hand(self) -> bool:
        return super().in_hand or (isinstance(self.scene, Night) and bool(self.scene.ceremony))

    @property
    def is_halted(self) -> bool:
        return super().is_halted or self._lone.is_halted

    def _next_scene(self, sight: KrakenSight) -> Scene:
        seats, controller = self.phone.seats, self._controller
        if peeking := self._private.peeking():
            return peeking
        if not self.saved.seen:
            if not seats:
                self.linger("muster", REPORT_SECONDS, partial(controller.see, 1))
            return Plain.MUSTER
        if briefing := self._private.briefing():
            return briefing
        if self.pacer.rushing and not sight.outcome:
            return Idle.SKIPPING
        if night := self._eyes_shut.pick():
            return night
        if sight.outcome and self.saved.turned:  # a phone that lags must not miss the seats
            self.skipped()
        if latest := controller.news():
            return self._on_deck.headline(sight, latest)
        if sight.outcome:
            self._ending.update()
            return Plain.ENDING
        if hand_over := hand_overs.next_one(
            sight, seats, secret_bids=controller.secret_bids, at_once=controller.at_once
        ):
            return self._private.answering(hand_over)
        return self._on_deck.open_step(sight)

    def _repeat_talk(self, sight: KrakenSight) -> None:
        """Whichever phone it was said on. Bots speak for themselves, as news."""
        said, self._heard = sight.view.log[self._heard :], len(sight.view.log)
        for event in () if self.session.is_solo else said:
            match event:
                case Claimed(Sighting(seat)) | Accused(seat) if seat not in sight.bots:
                    self.app.toast(Story(sight.names).tell(event) or "")

    # Drawing

    def draw(self, ui: Ui, scene: Scene) -> Page:
        page, last_call = self._page(ui, scene), self._controller.last_call
        if last_call and last_call.holding and self.in_hand:
            waited_for = _("The table waits until you put this away.")
            page = replace(page, banner=p(".trouble", role="status")[waited_for])
        elif self.session.is_apart and not self.session.is_big_screen:
            page = replace(page, banner=page.banner or apart.reminder(self.phone.sight(), scene))
        return replace(page, body=[self._lone.note(ui, scene), page.body])

    def _page(self, ui: Ui, scene: Scene) -> Page:
        match scene:
            case Plain.MUSTER:
                return self._muster(ui)
            case Briefing():
                options = partial(self.app.open, Options(self.app, self.rematch))
                aside = self.session.dealt_by_solo and ui.button(
                    "options", _("Options"), options, "narrow"
                )
                page = self._private.page(ui, scene, self._bar, aside)
                return replace(page, offer=self.session.is_solo and self.show.offer(ui))
            case Answering():
                return self._private.page(ui, scene, self._bar, self._lone.private_hint(ui))
            case Peeking():
                return self._private.page(ui, scene, self._bar)
            case Night(ceremony):
                return self._eyes_shut.page(ui, ceremony, self._bar)
            case Spotlit():
                return spotlit_page(self, ui, scene, self._bar(ui))
            case Plain.ENDING:
                return self._ending.page(ui)
        return self._on_deck.page(ui, scene)

    def _muster(self, ui: Ui) -> Page:
        teach, onward = partial(open_teach, self.app), partial(self._controller.see, 1)
        first_game = not self.app.storage.has_finished(RULES.name)
        return muster(self, ui, self._bar(ui), teach, onward, first_game=first_game)

    def _bar(self, ui: Ui) -> Node:
        dealt = self._controller.briefed
        title = _("Round {number}").format(number=self.round()) if dealt else _("In port")
        notebooks = self._private.notebook_button(ui, in_port=not dealt)
        return self.bar(ui, [title, self._lone.side_chip()], notebooks)
