"""A game of Kraken Wind: the Kraken's move, then each turn, then the reckoning."""

from functools import partial
from typing import TypeAlias

from htpy import Node, footer

from kraken_table.core.rules import Action, Outcome, Seat
from kraken_table.kraken_wind import events
from kraken_table.kraken_wind.game import RULES, View
from kraken_table.kraken_wind.position import Turn
from kraken_table.table.local.bot_moves import BotMove
from kraken_table.table.local.phone import Sight
from kraken_table_web.app import App
from kraken_table_web.play.notices import Announcer
from kraken_table_web.play.pacer import THINK_SECONDS
from kraken_table_web.play.recap.story import Script
from kraken_table_web.play.replay import Replay
from kraken_table_web.play.session import GameSession, seat_called_you
from kraken_table_web.text.language import _, named, prose, say
from kraken_table_web.ui.drawing import Page, Sheet, Ui, art
from kraken_table_web.ui.widgets import row

from . import moments, placards
from .chapters import Chapter, News, chapters, latest_turns
from .ending import ending
from .learn import guide
from .recap.slides import script
from .report import report, told
from .routes import Helm
from .sea_screen import LOOK, SeaScreen
from .solo.rivals import Rivals
from .text import story
from .turn_page import TurnPage

_LAYOUT_SECONDS = 5
_READING_SECONDS = 2  # once a roll has been acted out
_GLANCE_SECONDS = 0.6  # instead, if it hits nobody and a bot is next
_BOT_SECONDS = 0.5
_UNDO_SECONDS = 1.5  # to take a turn's end back, before a bot's move makes it stand

Scene: TypeAlias = Chapter | Turn | Outcome


def begin_solo(app: App) -> None:
    WindScreen.resume(app, Rivals(app).deal())


class WindScreen(SeaScreen[View, Scene]):
    rules = RULES
    what_it_was = staticmethod(story.what_it_was)

    def __init__(self, session: GameSession[View]) -> None:
        super().__init__(session)
        self._heard = len(self.phone.sight().view.log)
        self._rolls = News()
        self._deeds = moments.Deeds(self.phone.sight().view.log)
        self._helm = Helm(self, self._play)
        self._hurrying = False  # on a linked table, where each move waits to be confirmed
        self._hinted: tuple[int, Seat] | None = None  # the turn for which hints were asked

    def pick(self) -> Scene:
        sight = self.phone.sight()
        self._follow(sight)
        self._helm.follow()
        news, turn, log = self._unseen(), sight.view.turn, sight.view.log
        if news or not turn or turn.seat not in sight.bots:
            self._hurrying = False
        if news:
            self._stage(sight, news)
            return news
        if turn:
            if deed := self._deeds.follow(log, len(log), "turns"):
                self.show.stage(moments.deed(deed))
            if turn.seat in self.phone.seats:
                self.session.call_attention((sight.view.round, turn.seat))
            return turn
        assert sight.outcome, "it is always somebody's turn until then"
        self.make_landfall(self._deeds.follow(log, len(log), "ending"))
        return sight.outcome

    def _stage(self, sight: Sight[View], news: Chapter) -> None:
        name, onward = f"wind-news-{news.until}", partial(self._see, news.until)
        opener = self._deeds.follow(sight.view.log, news.until, name)
        turn, hit = sight.view.turn, news.after.hit
        if news.after.round:
            self.show.stage(roll := moments.roll(news, opener))
            acted, reading = roll.seconds, _READING_SECONDS
        else:
            acted, reading = 0, _LAYOUT_SECONDS
        self.linger(name, acted + reading, onward)
        # Nobody need tap to let a bot play, but a person who was hit must get to see it.
        bots_next = turn and turn.seat in sight.bots and sight.bots.keys() >= set(hit)
        if bots_next and self.session.can_pause and news.after.round:
            self.pacer.linger(name, acted + (reading if hit else _GLANCE_SECONDS), onward)

    def draw(self, ui: Ui, scene: Scene) -> Page:
        sight = self.phone.sight()
        match scene:
            case Chapter():
                return self._news(ui, sight, scene)
            case Turn():
                return self._turn(ui, scene)
            case Outcome():
                standings = ending(ui, sight, self.session.trust_mark(ui))
                return self.reckoning(ui, standings, self._placard(ui, sight))

    def back(self) -> None:
        if self._helm.route:
            self._helm.plot(None)
        else:
            super().back()

    def log(self, announce: Announcer) -> Sheet:
        sight = self.phone.sight()
        return story.log(sight, partial(story.tell, you=seat_called_you(sight)), announce)

    def open_replay(self) -> None:
        sight = self.phone.sight()
        draw = partial(report, sight=sight, explain=self.app.toast)
        frames = chapters(sight.view.log)
        self.app.go(
            Replay(self.app, frames, draw, LOOK, self.open_rules, lambda it: it.after.round)
        )

    def story(self) -> Script:
        return script(self.phone.sight(), story.tell)

    def undone(self) -> None:
        self._helm.plot(None)
        self._follow(self.phone.sight())

    def menu_rows(self, ui: Ui) -> Node:
        solo = self.session.dealt_by_solo
        return solo and row(ui, "rivals", "bot", _("Other rivals"), self._choose_rivals)

    def bot_pause(self, move: BotMove) -> float | None:
        if self._unseen():
            return None
        if self._hurrying:
            return 0
        if self.show.is_playing:
            return moments.DEED_SECONDS - THINK_SECONDS
        return _UNDO_SECONDS if self.phone.sight().can_undo else _BOT_SECONDS

    def play_bot(self, move: BotMove) -> None:
        self.phone.play_bot(move)
        self._see(self.saved.seen)

    def hurry(self) -> None:
        """As far as a person's turn or the next roll. The bots' wakes show what was missed."""
        self._hurrying = True
        self.show.skip()
        while not self._unseen() and self.pacer.hurry():
            pass

    def skipped(self) -> None:
        self._heard = self.saved.seen = len(self.phone.sight().view.log)
        self._deeds = moments.Deeds(self.phone.sight().view.log)
        self.session.finish()

    def _placard(self, ui: Ui, sight: Sight[View]) -> Node:
        if not (deed := self._deeds.latest) or not self.show.is_playing:
            return None
        return placards.deed(ui, deed, sight.names, seat_called_you(sight))

    def _explain(self, text: str) -> None:
        """For a tap on the chart, which first of all clears it."""
        if not self._helm.is_under_way:
            self._helm.plot(None)
        if self.show.is_playing:
            self.show.skip()
        else:
            self.app.toast(text)

    def _unseen(self) -> Chapter | None:
        return self._rolls.unseen(self.phone.sight().view.log, self.saved.seen)

    def _news(self, ui: Ui, sight: Sight[View], news: Chapter) -> Page:
        """The button works at once, however far the roll has been acted out."""
        turn, onward = sight.view.turn, partial(self._see, news.until)
        rolls_on = any(isinstance(event, events.Rolled) for event in sight.view.log[news.until :])
        you = seat_called_you(sight)
        if not self.session.can_pause:
            label: str = _("Continue")
        elif rolls_on:
            label = _("Roll for the Kraken")
        elif turn and turn.seat == you:
            label = _("Take your turn")
        elif turn:
            label = say(_("Over to {name}"), name=named(sight.names[turn.seat]))
        else:
            label = _("Count the gold")
        rivals = not news.after.round and self.session.dealt_by_solo
        big, opener = self.session.is_big_screen, self._placard(ui, sight)
        over = [opener, self.show.is_playing and placards.roll(ui, news, sight.names, you)]
        turns = latest_turns(sight.view.log[: news.until - len(news.events)]) if big else None
        body = [
            self.round_bar(ui, news.after.round),
            report(ui, news, sight, self._explain, you, over=over, turns=turns),
            not big
            and footer(".actions")[
                rivals
                and ui.button("rivals", [art("bot"), _("Rivals")], self._choose_rivals, "tile"),
                ui.main(label, onward),
            ],
        ]
        look = f"{LOOK} wind-news wind-rolling" + " wind-opened" * bool(opener)
        said, offer = told(news, sight.names, you), not news.after.round and self.show.offer(ui)
        return Page(f"wind-news-{news.until}", look, body, said, banner=offer)

    def _turn(self, ui: Ui, turn: Turn) -> Page:
        mine = turn.seat in self.phone.seats
        sight = self.phone.sight(turn.seat if mine else None)
        view, to_come = sight.view, self.preferences.lessons
        page = TurnPage(ui, self, sight, turn, self._explain, self._placard(ui, sight))
        this_turn, hints = (view.round, turn.seat), None
        if self.session.is_big_screen:
            body = [page.watching()]
        elif not mine:
            if turn.seat in sight.bots:
                urge = self.hurry_button(ui)
            else:
                urge = ui.button("nudge", _("Nudge the table"), self.session.nudge, "quiet")
            body = [page.watching(), footer(".actions", id="watching")[self.undo_button(ui), urge]]
        elif lesson := guide.due(to_come, view, view.ships[turn.seat]):
            rest = tuple(name for name in to_come if name != lesson.name)
            choices = footer(".actions", id=f"lesson-{lesson.name}")[
                self.undo_button(ui),
                ui.button("unguided", _("No more tips"), partial(self._keep_lessons, ()), "quiet"),
                ui.main(_("Got it"), partial(self._keep_lessons, rest)),
            ]
            body = [page.teaching(lesson), choices]
        else:
            hinting = self.preferences.hints_unasked or self._hinted == this_turn
            play = partial(self._order, turn.seat)
            body = [page.with_controls(self._helm, play, self.undo_button(ui), hinting=hinting)]
            if len(sight.bots) == len(sight.names) - 1:  # against people, it would not be fair
                ask = partial(setattr, self, "_hinted", None if hinting else this_turn)
                hints = ui.icon_button("hint", "hint", _("Hint"), ask)
        return Page("wind-turn", LOOK, [self.round_bar(ui, view.round, hints), body], page.said())

    def _keep_lessons(self, to_come: tuple[str, ...]) -> None:
        self.preferences.lessons = to_come
        self.keep_preferences()

    def _choose_rivals(self) -> None:
        rivals = Rivals(self.app)
        rivals.guided = self.preferences.hints_unasked
        self.app.open(partial(rivals.sheet, lambda: self.resume(self.app, rivals.deal())))

    def _order(self, seat: Seat, action: Action) -> None:
        self._helm.plot(None)
        self._play(seat, action)

    def _play(self, seat: Seat, action: Action) -> None:
        if action in self.phone.sight(seat).legal:  # not while the last is on its way to the dealer
            self.show.skip()
            self.phone.play(seat, action)
            self._see(self.saved.seen)

    def _follow(self, sight: Sight[View]) -> None:
        """What the rules did unasked, just now, must not pass unnoticed."""
        log = sight.view.log
        fresh, self._heard = log[self._heard :], len(log)
        self.saved.seen = min(self.saved.seen, len(log))
        match fresh:
            case deed, events.TurnEnded(idle=True) as passed, *_:
                tell = partial(story.tell, names=sight.names, you=seat_called_you(sight))
                self.app.toast(prose(*map(tell, (deed, passed))))
            case _, events.LastCall() as call, *_:
                self.app.toast(story.tell(call, sight.names))

    def _see(self, until: int) -> None:
        self.saved.seen = until
        if not self._unseen():
            self.session.finish()
        self.save()
