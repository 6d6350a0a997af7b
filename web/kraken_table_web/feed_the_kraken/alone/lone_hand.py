"""All that a voyage does differently for a lone player, and news that moves on by itself."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from htpy import Node, aside, p, span

from kraken_table.core.rules import Action, Seat
from kraken_table.feed_the_kraken.actions import Claim, PlayCharacter, Read, Talk
from kraken_table.feed_the_kraken.events import Event
from kraken_table.feed_the_kraken.pieces import COURSE, Faction, Secret, Sighting
from kraken_table.feed_the_kraken.views import View
from kraken_table_web.language import _, plain
from kraken_table_web.table_screen import TableScreen
from kraken_table_web.ui import Handler, Page, Ui, art
from kraken_table_web.widgets import option

from .. import words
from ..bots.speech import Speech
from ..deck import Prompt
from ..helm import Helm
from ..sight import KrakenSight, own
from . import prompts
from .coach import Coach, lesson_for
from .hint import open_hint
from .marks import known_sides
from .wishes import Wishes, is_solo

_GLANCE_SECONDS = 1.6
_LETTERS_A_SECOND = 35


class LoneHand:
    def __init__(self, screen: TableScreen[View], helm: Helm) -> None:
        self._screen, self._helm = screen, helm
        self._coach = Coach(screen.app, lambda: own(self._sight))
        self._kept_quiet: set[tuple[int, Sighting]] = set()
        self._paused_at: object = None
        self._waits_for_taps = Wishes.of(screen.app).waits_for_taps

    @property
    def seat(self) -> Seat | None:
        seats = self._screen.phone.seats
        return seats[0] if seats and self._screen.sitting.alone else None

    @property
    def _sight(self) -> KrakenSight:
        return self._screen.phone.sight(self.seat)

    @property
    def holds_the_bots(self) -> bool:
        return self._unclaimed() is not None

    @property
    def is_halted(self) -> bool:
        return self._coach.lesson is not None or self._paused_at == self._place()

    def pause(self) -> None:
        """The player has looked away, and must not miss what the bots would do meanwhile."""
        if self._screen.sitting.alone:
            self._paused_at = self._place()

    def _place(self) -> object:
        return self._screen.saved.seen, self._sight.view.step

    def side_chip(self) -> Node:
        """For the top bar, so that the player's side is always in sight."""
        if self.seat is None:
            return None
        me = own(self._sight)
        role = words.chip_name(words.current_chip(me))
        return span(class_=["own-side", COURSE[me.faction]])[art(words.role_icon(me)), role]

    def known(self) -> dict[Seat, Faction]:
        return {} if self.seat is None else known_sides(own(self._sight))

    def page(self, ui: Ui, draw: Callable[[], Page]) -> Page:
        """With the coach's note on it, or word that the game is paused."""
        page = self._coached(ui, draw)
        if self._paused_at != self._place() or self._coach.lesson or self._screen.app.sheet:
            return page
        if not page.scene.startswith(("watching", "report", "spotlight")):
            return page
        resume = partial(setattr, self, "_paused_at", None)
        note = aside(".coach.paused", aria_label=_("Paused"))[
            p[_("Paused while you were away.")], ui.button("resume", _("Play on"), resume, "narrow")
        ]
        return replace(page, body=[note, page.body])

    def _coached(self, ui: Ui, draw: Callable[[], Page]) -> Page:
        self._coach.begin_page()
        if self.seat is None or not is_solo(self._screen.saved) or not self._helm.briefed:
            return draw()
        view = self._sight.view
        if not self._sight.outcome:
            self._coach.offer("start" if view.seats[self.seat].aboard else "overboard")
        page = draw()
        if self.seat in self._sight.waiting_on and page.scene.startswith(("deck", "turn")):
            self._coach.offer(lesson_for(view.step))
        return replace(page, body=[self._coach.note(ui), page.body])

    def hears(self, headline: Event) -> None:
        self._teach(lesson_for(headline))

    def linger(self, scene: str, text: str, onward: Handler, speech: Speech | None = None) -> None:
        """News moves on by itself, once there has been time to read it."""
        if self._screen.sitting.alone or not self._screen.people_are_playing():
            letters = len(plain(text)) + (len(plain(speech.text)) if speech else 0)
            self.move_on(scene, _GLANCE_SECONDS + letters / _LETTERS_A_SECOND, onward)

    def move_on(self, scene: str, seconds: float, onward: Handler) -> None:
        if self._screen.link or not self._waits_for_taps:
            self._screen.pacer.linger(scene, seconds, onward)

    def pace_row(self, ui: Ui) -> Node:
        """For the menu, at any table on one phone that has bots."""
        if self._screen.link or not self._screen.phone.sight().bots:
            return None
        text = _("Wait for my tap"), _("Or else the bots’ news moves on by itself.")
        on = self._waits_for_taps
        return option(ui, "pace", "history", text, self._switch_pace, on=on, role="switch")

    def _switch_pace(self) -> None:
        wishes = Wishes.of(self._screen.app)
        wishes.waits_for_taps = self._waits_for_taps = not self._waits_for_taps
        wishes.keep(self._screen.app)

    def claim(self, ui: Ui, give_floor: Callable[[Seat], None]) -> Prompt | None:
        """The bots act on what is said, so the player is asked after each secret look."""
        if (sighting := self._unclaimed()) is None:
            return None
        self._teach("claim" if sighting.of is Secret.HAND else None)
        bluff = partial(give_floor, sighting.seat)
        keep_quiet = partial(self._kept_quiet.add, (len(self._sight.view.wake), sighting))
        prompt = prompts.own_claim(ui, self._sight, sighting, self._play, bluff, keep_quiet)
        claims = [act for act in self._sight.legal if isinstance(act, Claim)]
        among = [claim for claim in claims if claim.of is sighting.of]
        return replace(prompt, button=[self._hint(ui, among), prompt.button])

    def helped(self, ui: Ui, prompt: Prompt) -> Prompt:
        """The player's own move on the chart."""
        if self.seat is None:
            return prompt
        among = [act for act in self._sight.legal if not isinstance(act, Talk)]
        return replace(prompt, button=[len(among) > 1 and self._hint(ui, among), prompt.button])

    def at_a_window(self, ui: Ui, prompt: Prompt) -> Prompt:
        if self.seat is None:
            return prompt
        self._teach("character")
        (card,) = (act for act in self._sight.legal if isinstance(act, PlayCharacter))
        prompt = prompts.own_character(ui, self._sight, prompt, partial(self._play, card))
        return replace(
            prompt, button=[self._hint(ui, [card], self._screen.pacer.hurry), prompt.button]
        )

    def private_hint(self, ui: Ui) -> Node:
        legal = () if self.seat is None else self._sight.legal
        return legal not in ((), (Read(),)) and self._hint(ui, legal)

    def _hint(self, ui: Ui, among: Sequence[Action], let_pass: Handler | None = None) -> Node:
        ask = partial(open_hint, self._screen.app, self._sight, among, self._play, let_pass)
        return ui.icon_button("hint", "hint", _("Give me a hint"), ask)

    def _play(self, action: Action) -> None:
        if self.seat is not None and action in self._sight.legal:
            self._helm.play(self.seat, action)

    def _teach(self, lesson: str | None) -> None:
        if self.seat is not None and is_solo(self._screen.saved):
            self._coach.offer(lesson)

    def _unclaimed(self) -> Sighting | None:
        if self.seat is None:
            return None
        sight = self._sight
        claimable = {act.of for act in sight.legal if isinstance(act, Claim)}
        for sighting in sight.view.sightings:
            passed_over = (len(sight.view.wake), sighting) in self._kept_quiet
            if sighting.seat == self.seat and sighting.of in claimable and not passed_over:
                return sighting
        return None
