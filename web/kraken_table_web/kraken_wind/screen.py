"""A game of Kraken Wind on one phone: the Kraken's move, then each turn, then the reckoning."""

from functools import partial

from htpy import Node, button

from kraken_table.core.rules import Action, Seat
from kraken_table.kraken_wind import events
from kraken_table.kraken_wind.actions import Sail
from kraken_table.kraken_wind.game import RULES, View
from kraken_table.kraken_wind.position import Turn
from kraken_table.kraken_wind.tentacles import danger
from kraken_table.table.dealer import Dealer
from kraken_table.table.phone import Sight
from kraken_table_web.app import App
from kraken_table_web.language import _, named, say
from kraken_table_web.linked_sitting import LinkedSitting
from kraken_table_web.linking.gathering import Gathering
from kraken_table_web.replay import Replay
from kraken_table_web.sitting import LocalSitting, Sitting
from kraken_table_web.stored import SavedGame
from kraken_table_web.table_screen import TableScreen
from kraken_table_web.ui import Page, Sheet, Ui, art
from kraken_table_web.widgets import actions

from . import reference, story, words
from .board import Marks
from .chapters import Chapter, News, chapters
from .ending import ending, verdict
from .fleet import fleet
from .helm import Helm
from .report import report, told
from .sea import sea

_LOOK = "deck wind"
_NEWS_SECONDS = 5


def embark(app: App, saved: SavedGame) -> None:
    app.go(WindScreen(LocalSitting(app, Dealer(RULES, saved.table), saved)))


def join(gathering: Gathering) -> None:
    gathering.app.go(WindScreen(LinkedSitting(gathering)))


class WindScreen(TableScreen[View]):
    def __init__(self, sitting: Sitting[View]) -> None:
        super().__init__(sitting)
        self._heard = len(self.phone.sight().view.log)
        self._rolls = News()

    def draw(self, ui: Ui) -> Page:
        sight = self.phone.sight()
        self._follow(sight)
        if news := self._rolls.unseen(sight.view.log, self.saved.seen):
            return self._news(ui, sight, news)
        if sight.view.turn:
            return self._turn(ui, sight.view.turn)
        if self.link:  # another phone may have made the last move
            self.sitting.finish()
        body = [
            self.bar(ui, _("After {count} rounds").format(count=sight.view.round)),
            ending(sight.view, sight.names, self.trust_mark(ui)),
            actions(self.parting_buttons(ui)),
        ]
        return Page("wind-ending", "ending wind-ending", body, verdict(sight.view, sight.names))

    def round(self) -> int:
        return self.phone.sight().view.round

    def log(self) -> Sheet:
        return story.log(self.phone.sight())

    def open_rules(self) -> None:
        reference.open_rules(self.app)

    def open_replay(self) -> None:
        sight = self.phone.sight()
        draw = partial(report, names=sight.names, explain=self.app.toast)
        self.app.go(Replay(self.app, chapters(sight.view.log), draw, _LOOK, self.open_rules))

    def undone(self) -> None:
        self._follow(self.phone.sight())

    def _bar(self, ui: Ui, number: int) -> Node:
        title = _("Round {number}").format(number=number) if number else "Kraken Wind"
        return self.bar(ui, title, ui.icon_button("help", "help", _("Rules"), self.open_rules))

    def _news(self, ui: Ui, sight: Sight[View], news: Chapter) -> Page:
        """The button works at once, which is how the animation is skipped."""
        later = sight.view.log[news.until :]
        if self.link:
            label: str = _("Continue")
        elif any(isinstance(event, events.Rolled) for event in later):
            label = _("Roll for the Kraken")
        elif sight.view.turn:
            label = say(_("Over to {name}"), name=named(sight.names[sight.view.turn.seat]))
        else:
            label = _("Count the gold")
        body = [
            self._bar(ui, news.after.round),
            report(ui, news, sight.names, self.app.toast),
            actions(ui.main(label, partial(self._see, news.until))),
        ]
        look = f"{_LOOK} wind-news"
        scene = f"wind-news-{news.until}"
        self.linger(scene, _NEWS_SECONDS, partial(self._see, news.until))
        return Page(scene, look, body, told(news, sight.names))

    def _turn(self, ui: Ui, turn: Turn) -> Page:
        mine = turn.seat in self.phone.seats
        sight, play = self.phone.sight(turn.seat if mine else None), partial(self._play, turn.seat)
        if self.link and mine:
            self.link.call_attention((sight.view.round, turn.seat))
        view, names = sight.view, sight.names
        helm = Helm(ui, sight, turn, play)
        wary = bool(self.saved.customs.get("danger"))
        marks = Marks(
            helm.courses if mine else {},
            danger(view.tentacles) if wary else {},
            lee=helm.lee if mine else None,
            extra=helm.takings(),
        )
        lookout = button(
            ".wind-corner.wind-lookout",
            ui.tap("danger", self._toggle_danger),
            aria_pressed=str(wary).lower(),
        )[art("wind-peril"), _("Danger")]
        body = [
            self._bar(ui, view.round),
            sea(
                ui,
                view,
                names,
                marks,
                explain=self.app.toast,
                sail=lambda to: play(Sail(to)),
                corner=lookout,
            ),
            fleet(view, names),
            [helm.prompt(), helm.business(), helm.footer(self.undo_button(ui))]
            if mine or not self.link
            else [
                helm.prompt(story.tell(view.log[-1], names) or _("Their turn has just begun.")),
                actions(ui.button("nudge", _("Nudge the table"), self.link.nudge, "quiet")),
            ],
        ]
        latest = story.tell(view.log[-1], names) or helm.title
        said = say(_("{news} {actions} left."), news=latest, actions=words.actions(turn.actions))
        return Page("wind-turn", _LOOK, body, said)

    def _toggle_danger(self) -> None:
        wary = not self.saved.customs.get("danger")
        self.saved.customs = {**self.saved.customs, "danger": wary}
        self.save()
        if wary:
            self.app.toast(_("Each mark is the chance that a tentacle lands there next round."))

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
                self.app.toast(words.sentences(story.tell(e, sight.names) for e in (deed, passed)))
            case _, events.LastCall() as call, *_:
                self.app.toast(story.tell(call, sight.names))

    def _see(self, until: int) -> None:
        self.saved.seen = until
        if news := self._rolls.unseen(self.phone.sight().view.log, until):
            if news.all(events.Hit):
                self.sitting.ring()
        else:
            self.sitting.finish()
        self.save()
