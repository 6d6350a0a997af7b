"""A turn on screen: at the helm, with a hint or a lesson, or watching another ship."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from htpy import Node, p, section

from kraken_table.bots.kraken_wind.hints import hint
from kraken_table.core.rules import Action
from kraken_table.kraken_wind import events
from kraken_table.kraken_wind.actions import Sail
from kraken_table.kraken_wind.game import View
from kraken_table.kraken_wind.hexes import Hex
from kraken_table.kraken_wind.position import Turn
from kraken_table.kraken_wind.tentacles import danger
from kraken_table.table.phone import Sight
from kraken_table_web.bot_crew import lone_seat
from kraken_table_web.language import _, say
from kraken_table_web.ui import Ui
from kraken_table_web.widgets import heading

from . import story, words
from .advice import advice
from .board import Marks
from .chapters import latest_turns
from .fleet import fleet
from .guide import Lesson
from .helm import Helm
from .sea import sea


class TurnPage:
    def __init__(
        self,
        ui: Ui,
        sight: Sight[View],
        turn: Turn,
        explain: Callable[[str], None],
        odds: Mapping[Hex, int],
        corner: Node,
    ) -> None:
        self._ui, self._sight, self._view, self._turn = ui, sight, sight.view, turn
        self._explain, self._odds, self._corner = explain, odds, corner
        self._advice: str | None = None
        self._you = lone_seat(sight)
        self._turns = latest_turns(sight.view.log)
        self._so_far = self._turns.get(turn.seat, ())

    def at_the_helm(self, play: Callable[[Action], None], undo: Node, *, hinting: bool) -> Node:
        tip = hint(self._view) if hinting else None
        helm = Helm(self._ui, self._sight, self._turn, play, tip.order if tip else None)
        here = self._view.ships[self._turn.seat].at
        marks = Marks(
            helm.courses,
            self._odds,
            news=() if self._so_far else self._bots_wakes(),
            lee=helm.lee,
            extra=helm.takings(),
            advised=tip.order.to if tip and isinstance(tip.order, Sail) else None,
            goal=tip.goal if tip and tip.goal != here else None,
        )
        self._advice = advice(tip, self._view, self._turn) if tip else None
        return [
            self._chart(marks, lambda to: play(Sail(to))),
            helm.prompt(self._advice),
            helm.business(),
            helm.footer(undo),
        ]

    def watching(self) -> Node:
        helm = self._idle_helm()
        marks = Marks(danger=self._odds, news=self._so_far, extra=helm.takings())
        deeds = words.sentences(filter(None, map(self._tell, self._so_far)))
        return [
            self._chart(marks),
            helm.prompt(deeds or _("Their turn has just begun."), tall=True),
        ]

    def teaching(self, lesson: Lesson) -> Node:
        odds = danger(self._view.tentacles) if lesson.name == "danger" else self._odds
        self._advice = f"{lesson.title}. {lesson.text}"
        return [
            self._chart(Marks(self._idle_helm().courses, odds)),
            section(".prompt.wind-lesson")[heading(lesson.title), p(tabindex="0")[lesson.text]],
        ]

    def said(self) -> str:
        """For the live region, once the page is drawn."""
        latest = self._tell(self._view.log[-1]) or story.whose_turn(
            self._turn.seat, self._sight.names, self._you
        )
        said = say(
            _("{news} {actions} left."), news=latest, actions=words.actions(self._turn.actions)
        )
        return words.sentences(filter(None, (said, self._advice)))

    def _idle_helm(self) -> Helm:
        return Helm(self._ui, self._sight, self._turn, lambda _action: None)

    def _chart(self, marks: Marks, sail: Callable[[Hex], None] | None = None) -> Node:
        view, names = self._view, self._sight.names
        draw = partial(sea, explain=self._explain, sail=sail, corner=self._corner)
        return [draw(self._ui, view, names, marks), fleet(view, names, self._sight.bots)]

    def _bots_wakes(self) -> Sequence[events.Event]:
        """So that a player who hurried them, or looked away, can see where they went."""
        return [deed for seat in self._sight.bots for deed in self._turns.get(seat, ())]

    def _tell(self, event: events.Event) -> str:
        return story.tell(event, self._sight.names, self._you)
