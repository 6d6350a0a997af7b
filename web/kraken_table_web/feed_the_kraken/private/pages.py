"""Whenever one player has the phone alone: the roles, a secret step, or their notebook."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from htpy import Node, div, p

from kraken_table.core.rules import Action, Seat
from kraken_table.feed_the_kraken.views import View
from kraken_table_web.play.private_turn import Cover, Private
from kraken_table_web.play.table_screen import TableScreen
from kraken_table_web.text.language import _
from kraken_table_web.ui.drawing import Page, Sheet, Ui
from kraken_table_web.ui.widgets import bare_bar, name_button

from ..controller import Controller
from ..scenes import Answering, Briefing, InHand, Peeking
from ..sight import KrakenSight, without_decoys
from .hand_overs import HandOver
from .notebook import Notebook, Tab
from .role import briefing


class InPrivate:
    def __init__(self, screen: TableScreen[View, Any], controller: Controller) -> None:
        self._screen = screen
        self._controller = controller
        self._who_plays = partial(self._whose, "character")
        self.notebook: Notebook | None = None

    @property
    def at_a_character(self) -> bool:
        """Whether somebody here is looking at their character, or on the way to it."""
        on_the_way = self._screen.app.sheet is self._who_plays
        return on_the_way or (self.notebook is not None and self.notebook.tab == "character")

    def back(self) -> bool:
        """Returns whether there was anything to put away."""
        if self._screen.cover_again():
            return True
        if was_open := self.notebook is not None:
            self._close_notebook()
        return was_open

    def changed_hands(self, seat: Seat) -> None:
        """Whoever takes a seat from a bot starts at its notebook, behind the cover."""
        self._close_notebook()
        if seat in self._screen.phone.seats and self._screen.session.whole_table:
            self._open_notebook(seat, "role")

    def peeking(self) -> Peeking | None:
        if (notebook := self.notebook) is None:
            return None
        seat = notebook.seat
        return Peeking(self._screen.private_turn(seat, f"notebook-{seat}", peek=True), notebook)

    def briefing(self) -> Briefing | None:
        turn = self._screen.briefing()
        return Briefing(turn) if turn else None

    def answering(self, hand_over: HandOver) -> Answering:
        name = self._controller.scene(f"turn-{hand_over.seat}")
        return Answering(self._screen.private_turn(hand_over.seat, name), hand_over)

    def page(self, ui: Ui, scene: InHand, bar: Callable[[Ui], Node], aside: Node = None) -> Page:
        cover = partial(self._cover, ui, scene, bar)
        return scene.turn.page(ui, cover, partial(self._private, ui, scene, aside))

    def _cover(self, ui: Ui, scene: InHand, bar: Callable[[Ui], Node]) -> Cover:
        match scene:
            case Briefing():
                return Cover(bar(ui), _("To see your secret side. Let nobody else look."))
            case Answering(hand_over=due):
                return Cover(bar(ui), due.purpose, due.aside, self._screen.undo_button(ui))
            case Peeking():
                bare = bare_bar(ui, self._screen.open_rules, back=self._close_notebook)
                listed = not self._controller.at_once
                told = listed and p(".fine")[_("The table is told that you looked.")]
                return Cover(bare, _("To open your notebook."), told)

    def _private(self, ui: Ui, scene: InHand, aside: Node, sight: KrakenSight) -> Private:
        turn = scene.turn
        match scene:
            case Briefing():
                done = self._screen.briefed
                return replace(briefing(ui, sight, done, solo=turn.is_solo), aside=aside)
            case Answering(hand_over=due):
                play = partial(self._play, turn.seat)
                return replace(due.screen(ui, sight, turn, play), aside=aside)
            case Peeking(notebook=notebook):
                own = sight if self._controller.decoys_by_hand else without_decoys(sight)
                return notebook.draw(ui, own, turn, self._controller, self._close_notebook)

    def _play(self, seat: Seat, action: Action) -> None:
        self._screen.end_turn()
        self._controller.play(seat, action)

    def notebook_button(self, ui: Ui, *, in_port: bool) -> Node:
        """For the top bar."""
        wait = _("Notebooks open once everybody has seen their side.") if in_port else None
        whose = partial(self.ask_for_notebook, "role")
        seated = bool(self._screen.phone.seats)
        return seated and ui.icon_button("notebooks", "notebook", _("Notebooks"), whose, wait)

    def ask_for_notebook(self, tab: Tab) -> None:
        if self._screen.session.passed_round:
            self._screen.app.open(
                self._who_plays if tab == "character" else partial(self._whose, tab)
            )
        else:
            self._open_notebook(self._screen.phone.seats[0], tab)

    def _whose(self, tab: Tab, ui: Ui) -> Sheet:
        phone, names = self._screen.phone, self._screen.phone.sight().names
        buttons = (
            name_button(ui, f"notebook-{it}", names[it], partial(self._open_notebook, it, tab))
            for it in phone.seats
        )
        title = _("Who takes the phone?") if tab == "character" else _("Whose notebook?")
        hint = _("Check your side, character and notes at any time.")
        return Sheet(title, [p(".lead")[hint], div(".picks.two")[buttons]])

    def _open_notebook(self, seat: Seat, tab: Tab) -> None:
        screen = self._screen
        self.notebook = Notebook(seat, tab, screen.saved.suspicions[seat], screen.save)
        screen.app.close()

    def _close_notebook(self) -> None:
        self.notebook = None
        self._screen.end_turn()
