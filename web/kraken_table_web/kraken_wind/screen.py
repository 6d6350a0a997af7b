"""A game of Kraken Wind: the Kraken's move, then each turn, then the reckoning."""

from functools import partial

from htpy import Node, footer

from kraken_table.core.rules import Action, Seat
from kraken_table.kraken_wind import events
from kraken_table.kraken_wind.game import RULES, View
from kraken_table.kraken_wind.position import Turn
from kraken_table.table.dealer import Dealer
from kraken_table.table.phone import Sight
from kraken_table.table.stand_ins import BotMove
from kraken_table_web.app import App
from kraken_table_web.bot_crew import lone_seat
from kraken_table_web.language import _, named, say
from kraken_table_web.linked_sitting import LinkedSitting
from kraken_table_web.linking.gathering import Gathering
from kraken_table_web.replay import Replay
from kraken_table_web.sitting import LocalSitting, Sitting
from kraken_table_web.stored import SavedGame
from kraken_table_web.ui import Page, Sheet, Ui, art
from kraken_table_web.widgets import row

from . import story, words
from .chapters import Chapter, News, chapters
from .ending import ending
from .guide import LESSONS, Guide
from .report import report, told
from .rivals import SOLO, Rivals
from .sea_screen import LOOK, SeaScreen
from .turn_page import TurnPage

_NEWS_SECONDS = 5
_QUIET_NEWS_SECONDS = 3  # for a roll that hits nobody, when a bot is next
_BOT_SECONDS = 0.5


def embark(app: App, saved: SavedGame) -> None:
    app.go(WindScreen(LocalSitting(app, Dealer(RULES, saved.table), saved)))


def join(gathering: Gathering) -> None:
    gathering.app.go(WindScreen(LinkedSitting(gathering)))


class WindScreen(SeaScreen[View]):
    def __init__(self, sitting: Sitting[View]) -> None:
        super().__init__(sitting)
        self._heard = len(self.phone.sight().view.log)
        self._rolls = News()
        self._hurrying = False  # on a linked table, where each move waits to be confirmed
        self._hinted: tuple[int, Seat] | None = None  # the turn for which hints were asked

    def draw(self, ui: Ui) -> Page:
        sight = self.phone.sight()
        self._follow(sight)
        news, turn = self._unseen(), sight.view.turn
        if news or not turn or turn.seat not in sight.bots:
            self._hurrying = False
        if news:
            return self._news(ui, sight, news)
        if turn:
            return self._turn(ui, turn)
        return self.reckoning(ui, ending(sight, self.trust_mark(ui)))

    def log(self) -> Sheet:
        sight = self.phone.sight()
        return story.log(sight, partial(story.tell, you=lone_seat(sight)))

    def open_replay(self) -> None:
        sight = self.phone.sight()
        draw = partial(report, names=sight.names, explain=self.app.toast, bots=sight.bots)
        self.app.go(Replay(self.app, chapters(sight.view.log), draw, LOOK, self.open_rules))

    def undone(self) -> None:
        self._follow(self.phone.sight())

    def menu_rows(self, ui: Ui) -> Node:
        return self._solo and row(ui, "rivals", "bot", _("Other rivals"), self._choose_rivals)

    def bot_pause(self, move: BotMove) -> float | None:
        return None if self._unseen() else 0 if self._hurrying else _BOT_SECONDS

    def play_bot(self, move: BotMove) -> None:
        self.phone.play_bot(move)
        self._see(self.saved.seen)

    def hurry(self) -> None:
        """As far as a person's turn or the next roll. The bots' wakes show what was missed."""
        self._hurrying = True
        while not (self._unseen() or self.phone.pending) and (move := self.pacer.decide()):
            self.phone.play_bot(move)
        self._see(self.saved.seen)

    def skipped(self) -> None:
        self._heard = self.saved.seen = len(self.phone.sight().view.log)
        self.sitting.finish()

    @property
    def _solo(self) -> bool:
        return not self.link and bool(self.saved.customs.get(SOLO))

    def _unseen(self) -> Chapter | None:
        return self._rolls.unseen(self.phone.sight().view.log, self.saved.seen)

    def _news(self, ui: Ui, sight: Sight[View], news: Chapter) -> Page:
        """The button works at once, which is how the animation is skipped."""
        turn, onward = sight.view.turn, partial(self._see, news.until)
        rolls_on = any(isinstance(event, events.Rolled) for event in sight.view.log[news.until :])
        you = lone_seat(sight)
        if self.link:
            label: str = _("Continue")
        elif rolls_on:
            label = _("Roll for the Kraken")
        elif turn and turn.seat == you:
            label = _("Take your turn")
        elif turn:
            label = say(_("Over to {name}"), name=named(sight.names[turn.seat]))
        else:
            label = _("Count the gold")
        opening = not news.after.round
        rivals = opening and self._solo
        body = [
            self.round_bar(ui, news.after.round),
            report(ui, news, sight.names, self.app.toast, sight.bots, you),
            footer(".actions")[
                rivals
                and ui.button("rivals", [art("bot"), _("Rivals")], self._choose_rivals, "tile"),
                ui.main(label, onward),
            ],
        ]
        scene, hit = f"wind-news-{news.until}", news.after.hit
        self.linger(scene, _NEWS_SECONDS, onward)
        # Nobody need tap to let a bot play, but a person who was hit must get to see it.
        bots_next = turn and turn.seat in sight.bots and sight.bots.keys() >= set(hit)
        if bots_next and not (self.link or opening):
            self.pacer.linger(scene, _NEWS_SECONDS if hit else _QUIET_NEWS_SECONDS, onward)
        return Page(scene, f"{LOOK} wind-news", body, told(news, sight.names, you))

    def _turn(self, ui: Ui, turn: Turn) -> Page:
        mine = turn.seat in self.phone.seats
        sight = self.phone.sight(turn.seat if mine else None)
        view, guide = sight.view, Guide(self.saved.customs)
        page = TurnPage(ui, sight, turn, self.app.toast, self.odds(view), self.lookout(ui))
        this_turn, hints = (view.round, turn.seat), None
        if self.link and mine:
            self.link.call_attention(this_turn)
        if not mine:
            waiting = footer(".actions", id="watching")[
                self._meanwhile(ui, turn.seat in sight.bots)
            ]
            body = [page.watching(), waiting]
        elif lesson := guide.lesson(view, view.ships[turn.seat]):
            choices = footer(".actions", id=f"lesson-{lesson.name}")[
                ui.button("unguided", _("No more tips"), partial(self._keep_lessons, []), "quiet"),
                ui.main(_("Got it"), partial(self._keep_lessons, guide.after(lesson))),
            ]
            body = [page.teaching(lesson), choices]
        else:
            hinting = guide.hints_unasked or self._hinted == this_turn
            play = partial(self._play, turn.seat)
            body = [page.at_the_helm(play, self.undo_button(ui), hinting=hinting)]
            if len(sight.bots) == len(sight.names) - 1:  # against people, it would not be fair
                ask = partial(setattr, self, "_hinted", None if hinting else this_turn)
                hints = ui.icon_button("hint", "hint", _("Hint"), ask)
        return Page("wind-turn", LOOK, [self.round_bar(ui, view.round, hints), body], page.said())

    def _meanwhile(self, ui: Ui, a_bots_turn: bool) -> Node:
        if a_bots_turn or not self.link:
            return self.hurry_button(ui)
        return ui.button("nudge", _("Nudge the table"), self.link.nudge, "quiet")

    def _keep_lessons(self, to_come: list[str]) -> None:
        self.saved.customs = {**self.saved.customs, LESSONS: to_come}
        self.save()

    def _choose_rivals(self) -> None:
        rivals = Rivals(self.app)
        rivals.guided = Guide(self.saved.customs).hints_unasked

        def start() -> None:
            if not self.saved.table.journal:  # nobody has moved, so there is nothing to keep
                self.app.shelf.forget_game(self.saved)
            embark(self.app, rivals.deal())

        self.app.open(partial(rivals.sheet, start))

    def _play(self, seat: Seat, action: Action) -> None:
        if action in self.phone.sight(seat).legal:  # not while the last is on its way to the dealer
            self.phone.play(seat, action)
            self._see(self.saved.seen)

    def _follow(self, sight: Sight[View]) -> None:
        """What the rules did unasked, just now, must not pass unnoticed."""
        log = sight.view.log
        fresh, self._heard = log[self._heard :], len(log)
        self.saved.seen = min(self.saved.seen, len(log))
        match fresh:
            case deed, events.TurnEnded(idle=True) as passed, *_:
                tell = partial(story.tell, names=sight.names, you=lone_seat(sight))
                self.app.toast(words.sentences(map(tell, (deed, passed))))
            case _, events.LastCall() as call, *_:
                self.app.toast(story.tell(call, sight.names))

    def _see(self, until: int) -> None:
        self.saved.seen = until
        if news := self._unseen():
            if news.all(events.Hit):
                self.sitting.ring()
        else:
            self.sitting.finish()
        self.save()
