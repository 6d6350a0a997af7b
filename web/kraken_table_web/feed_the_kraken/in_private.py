"""Whenever one player has the phone alone: the roles, a secret step, or their notebook."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from htpy import Node, button, div, p, span

from kraken_table.core.rules import Action, Seat
from kraken_table.feed_the_kraken.views import View
from kraken_table_web.language import _, named
from kraken_table_web.table_screen import TableScreen
from kraken_table_web.turn import Cover, Private, Turn
from kraken_table_web.ui import Page, Sheet, Ui
from kraken_table_web.widgets import bare_bar

from .hand_overs import HandOver
from .helm import Helm
from .my_character import my_character
from .notebook import Notebook, Tab
from .role import briefing
from .sight import KrakenSight, without_decoys


class InPrivate:
    def __init__(self, screen: TableScreen[View], helm: Helm) -> None:
        self._screen = screen
        self._helm = helm
        self._turn: Turn | None = None
        self._who_plays = partial(self._whose, "character")
        self.notebook: Notebook | None = None

    @property
    def _shared(self) -> bool:
        return self._screen.sitting.passed_round

    @property
    def at_a_character(self) -> bool:
        """Whether somebody here is looking at their character, or on the way to it."""
        on_the_way = self._screen.app.sheet is self._who_plays
        return on_the_way or (self.notebook is not None and self.notebook.tab == "character")

    def cover(self) -> None:
        self._turn = None

    def back(self) -> bool:
        """Returns whether there was anything to put away."""
        if self._shared and self._turn and self._turn.is_open:
            self.cover()
        elif self.notebook:
            self._close_notebook()
        else:
            return False
        return True

    def changed_hands(self, seat: Seat) -> None:
        """Whoever takes a seat from a bot starts at its notebook, behind the cover."""
        self._close_notebook()
        if seat in self._screen.phone.seats and not self._screen.link:
            self._open_notebook(seat, "role")

    def briefing(self, ui: Ui, seat: Seat, bar: Node, aside: Node = None) -> Page:
        saved, alone = self._screen.saved, self._screen.sitting.alone

        def done() -> None:
            saved.briefed += 1
            if saved.briefed == len(self._screen.phone.seats):
                saved.briefed = len(saved.table.names)  # also if a bot's seat is taken later
            self.cover()
            self._screen.save()

        cover = Cover(bar, _("To see your secret side. Let nobody else look."))

        def draw(sight: KrakenSight, _turn: Turn) -> Private:
            return replace(briefing(ui, sight, done, alone=alone), aside=aside)

        return self._page(ui, seat, f"briefing-{seat}", cover, draw)

    def hand_over(self, ui: Ui, hand_over: HandOver, bar: Node, aside: Node = None) -> Page:
        seat = hand_over.seat

        def play(action: Action) -> None:
            self.cover()
            self._helm.play(seat, action)

        cover = Cover(bar, hand_over.purpose, hand_over.aside, self._screen.undo_button(ui))

        def draw(sight: KrakenSight, turn: Turn) -> Private:
            return replace(hand_over.screen(ui, sight, turn, play=play), aside=aside)

        return self._page(ui, seat, self._helm.scene(f"turn-{seat}"), cover, draw)

    def peek(self, ui: Ui, notebook: Notebook) -> Page:
        bar = bare_bar(ui, self._screen.open_rules, back=self._close_notebook)
        told = None if self._screen.link else p(".fine")[_("The table is told that you looked.")]
        cover = Cover(bar, _("To open your notebook."), told)

        def draw(sight: KrakenSight, turn: Turn) -> Private:
            own = sight if self._helm.decoys_by_hand else without_decoys(sight)
            return notebook.draw(ui, own, turn, self._close_notebook)

        return self._page(ui, notebook.seat, f"notebook-{notebook.seat}", cover, draw)

    def ask_for_notebook(self, tab: Tab) -> None:
        if self._shared:
            self._screen.app.open(
                self._who_plays if tab == "character" else partial(self._whose, tab)
            )
        else:
            self._open_notebook(self._screen.phone.seats[0], tab)

    def _whose(self, tab: Tab, ui: Ui) -> Sheet:
        phone = self._screen.phone
        buttons = (
            button(".pick", ui.tap(f"notebook-{seat}", partial(self._open_notebook, seat, tab)))[
                span(".pick-name")[named(phone.sight().names[seat])]
            ]
            for seat in phone.seats
        )
        title = _("Who takes the phone?") if tab == "character" else _("Whose notebook?")
        hint = _("Check your side, character and notes at any time.")
        return Sheet(title, [p(".lead")[hint], div(".picks.two")[buttons]])

    def _open_notebook(self, seat: Seat, tab: Tab) -> None:
        screen = self._screen
        character = partial(my_character, helm=self._helm, played=self._close_notebook)
        self.notebook = Notebook(seat, tab, screen.saved.suspicions[seat], screen.save, character)
        screen.app.close()

    def _close_notebook(self) -> None:
        self.notebook = self._turn = None

    def _note_peek(self, seat: Seat) -> None:
        self._screen.phone.peek(seat)
        self._screen.save()

    def _page(
        self,
        ui: Ui,
        seat: Seat,
        scene: str,
        cover: Cover,
        draw: Callable[[KrakenSight, Turn], Private],
    ) -> Page:
        screen = self._screen
        if self._turn is None or self._turn.scene != scene:
            # With a phone each, a listed look would name whoever holds a window open.
            listed = self.notebook and not (screen.link or screen.sitting.alone)
            noted = partial(self._note_peek, seat) if listed else None
            hide = self.cover if self._shared else screen.open_menu
            self._turn = Turn(screen.sitting, seat, scene, hide, screen.open_rules, noted)
        turn = self._turn
        return turn.page(ui, cover, lambda: draw(screen.phone.sight(seat), turn))
