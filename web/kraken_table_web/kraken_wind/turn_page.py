"""A turn on screen: at the helm, with a hint or a lesson, or watching another ship."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from htpy import Node

from kraken_table.bots.kraken_wind.hints import hint
from kraken_table.core.rules import Action
from kraken_table.kraken_wind import events
from kraken_table.kraken_wind.actions import Sail
from kraken_table.kraken_wind.game import View
from kraken_table.kraken_wind.hexes import Hex
from kraken_table.kraken_wind.position import Turn
from kraken_table.kraken_wind.tentacles import danger
from kraken_table.table.local.phone import Sight
from kraken_table_web.play.session import seat_called_you
from kraken_table_web.text.language import _, ngettext, prose, remarks, titled
from kraken_table_web.ui.drawing import Ui
from kraken_table_web.ui.widgets import prompt_panel

from .board import Marks, courses
from .chapters import latest_turns
from .controls import Controls
from .fleet import fleet
from .learn.guide import Lesson
from .routes import Helm, Route, routes
from .sea import Explain, sea
from .sea_screen import SeaScreen
from .text import story, words
from .text.advice import advice


class TurnPage:
    def __init__(
        self,
        ui: Ui,
        screen: SeaScreen[View, Any],
        sight: Sight[View],
        turn: Turn,
        explain: Explain,
        placard: Node,
    ) -> None:
        self._explain, self._placard = explain, placard
        self._ui, self._sight, self._view, self._turn = ui, sight, sight.view, turn
        self._screen, self._odds = screen, screen.odds(sight.view)
        self._advice: str | None = None
        self._you = seat_called_you(sight)
        self._turns = latest_turns(sight.view.log)
        self._so_far = self._turns.get(turn.seat, ())

    def with_controls(
        self, helm: Helm, play: Callable[[Action], None], undo: Node, *, hinting: bool
    ) -> Node:
        route = helm.route
        tip = hint(self._view) if hinting and not route else None
        controls = Controls(self._ui, self._sight, self._turn, play, tip.order if tip else None)
        here = self._view.ships[self._turn.seat].at
        marks = Marks(
            controls.courses,
            self._odds,
            routes(self._view, self._turn),
            route,
            news=() if self._so_far else self._bots_wakes(),
            lee=controls.lee,
            advised=tip.order.to if tip and isinstance(tip.order, Sail) else None,
            goal=tip.goal if tip and tip.goal != here else None,
        )
        self._advice = advice(tip, self._view, self._turn) if tip else None
        prompt = words.ground(self._view.tiles[route.end]) if route else self._advice
        if route and not helm.is_under_way:
            # Translators: {terms} is “2 actions, 1 in 6 chance of a hit”.
            offer = _("Route plotted: {terms}.").format(terms=remarks(controls.terms(route)))
            self._advice = prose(offer, prompt)
            footer = controls.route_footer(route, partial(helm.plot, None), helm.cast_off)
        else:
            footer = controls.footer(undo)
        chart = self._chart(marks, lambda to: play(Sail(to)), helm.plot)
        return [chart, controls.prompt(prompt), controls.business(), footer]

    def watching(self) -> Node:
        controls = Controls(self._ui, self._sight, self._turn, lambda _action: None)
        marks = Marks(danger=self._odds, news=self._so_far)
        deeds = prose(*map(self._tell, self._so_far))
        prompt = controls.prompt(deeds or _("Their turn has just begun."), tall=True)
        return [self._chart(marks), prompt]

    def teaching(self, lesson: Lesson) -> Node:
        odds = danger(self._view.tentacles) if lesson.name == "danger" else self._odds
        self._advice = titled(lesson.title, lesson.text)
        return [
            self._chart(Marks(courses(self._view, self._turn), odds)),
            prompt_panel("wind-lesson", lesson.title, lesson.text),
        ]

    def said(self) -> str:
        """For the live region, once the page is drawn."""
        latest = self._tell(self._view.log[-1]) or story.whose_turn(
            self._turn.seat, self._sight.names, self._you
        )
        left = ngettext("{count} action left.", "{count} actions left.", self._turn.actions)
        return prose(latest, left.format(count=self._turn.actions), self._advice)

    def _chart(
        self,
        marks: Marks,
        sail: Callable[[Hex], None] | None = None,
        plot: Callable[[Route], None] | None = None,
    ) -> Node:
        ui, view, sight = self._ui, self._view, self._sight
        over = self._screen.lookout(ui), self._placard
        turns = self._turns if self._screen.session.is_big_screen else None
        return [
            sea(
                ui, view, sight.names, marks, explain=self._explain, sail=sail, plot=plot, over=over
            ),
            fleet(ui, view, sight, turns=turns),
        ]

    def _bots_wakes(self) -> Sequence[events.Event]:
        """So that a player who hurried them, or looked away, can see where they went."""
        return [deed for seat in self._sight.bots for deed in self._turns.get(seat, ())]

    def _tell(self, event: events.Event) -> str:
        return story.tell(event, self._sight.names, self._you)
