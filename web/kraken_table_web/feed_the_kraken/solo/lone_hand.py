"""All that a voyage does differently for a lone player, and news that moves on by itself."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from htpy import Node, aside, p, span

from kraken_table.core.rules import Action, Seat
from kraken_table.feed_the_kraken import notes
from kraken_table.feed_the_kraken.actions import Claim, PlayCharacter, Read, Talk
from kraken_table.feed_the_kraken.pieces import COURSE, Chip, Faction, Secret, Sighting
from kraken_table.feed_the_kraken.views import View
from kraken_table_web.play.table_screen import TableScreen
from kraken_table_web.text.language import _, reading_length
from kraken_table_web.ui.drawing import Handler, Ui, art
from kraken_table_web.ui.widgets import option

from ..bots.pace import Stop
from ..bots.speech import Speech
from ..controller import Controller
from ..public.layout import Prompt
from ..scenes import Answering, Asked, Idle, Report, Scene, Spotlit
from ..sight import KrakenSight, own
from ..text import words
from . import prompts
from .coach import Coach, lesson_for
from .hint import open_hint
from .wishes import Wishes

_GLANCE_SECONDS = 1.6
_LETTERS_A_SECOND = 35


class LoneHand:
    def __init__(self, screen: TableScreen[View, Scene], controller: Controller) -> None:
        self._screen, self._controller = screen, controller
        self._coach = Coach(screen.app, lambda: own(self._sight))
        self._kept_quiet: set[tuple[int, Sighting]] = set()
        self._paused_at: object = None
        self._waits_for_taps = Wishes.of(screen.app).waits_for_taps

    @property
    def seat(self) -> Seat | None:
        seats = self._screen.phone.seats
        return seats[0] if seats and self._screen.session.is_solo else None

    @property
    def _sight(self) -> KrakenSight:
        return self._screen.phone.sight(self.seat)

    @property
    def is_halted(self) -> bool:
        return self._coach.lesson is not None or self._paused_at == self._place()

    def pause(self) -> None:
        """The player has looked away, and must not miss what the bots would do meanwhile."""
        if self._screen.session.is_solo:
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
        """Sides as last seen: a Pirate who has been converted since is still marked a Pirate."""
        if self.seat is None:
            return {}
        me = own(self._sight)
        known = dict.fromkeys(me.pirates, Faction.PIRATE)
        for noted in me.notes:
            match noted.note:
                case notes.SawChip(seat, chip, converted) if known.get(seat) is not Faction.CULT:
                    known[seat] = (Chip.CULTIST if converted else chip).faction
                case notes.Touched(seat) | notes.Converted(seat):
                    known[seat] = Faction.CULT
        return known | {me.seat: me.faction}

    def update(self, scene: Scene) -> None:
        coached = self._screen.session.dealt_by_solo and self._controller.briefed
        self._coach.teach(
            self._lessons(self.seat, scene) if coached and self.seat is not None else ()
        )

    def _lessons(self, seat: Seat, scene: Scene) -> Iterator[str | None]:
        sight = self._sight
        if not sight.outcome:
            yield "start" if sight.view.seats[seat].aboard else "overboard"
        match scene:
            case Report(news=news):
                yield lesson_for(news.headline, sight.legal)
            case Sighting(of=Secret.HAND):
                yield "claim"
            case Stop():
                yield "character"
            case Asked() | Answering():
                yield lesson_for(sight.view.step, sight.legal)

    def note(self, ui: Ui, scene: Scene) -> Node:
        """The coach's, or word that the game is paused."""
        moves_on = scene is Idle.WATCHING or isinstance(scene, Report | Spotlit)
        paused = moves_on and self._paused_at == self._place() and not self._screen.app.sheet
        if self._coach.lesson or not paused:
            return self._coach.note(ui)
        resume = partial(setattr, self, "_paused_at", None)
        return aside(".coach.paused", aria_label=_("Paused"))[
            p[_("Paused while you were away.")], ui.button("resume", _("Play on"), resume, "narrow")
        ]

    def linger(
        self, scene: str, build_up: float, text: str, onward: Handler, speech: Speech | None = None
    ) -> None:
        """News moves on by itself, once there has been time to read it."""
        if self._screen.session.is_solo or not self._screen.people_are_playing():
            letters = reading_length(text) + (reading_length(speech.text) if speech else 0)
            self.move_on(scene, build_up + _GLANCE_SECONDS + letters / _LETTERS_A_SECOND, onward)

    def move_on(self, scene: str, seconds: float, onward: Handler) -> None:
        if not (self._screen.session.can_pause and self._waits_for_taps):
            self._screen.pacer.linger(scene, seconds, onward)

    def pace_row(self, ui: Ui) -> Node:
        """For the menu, at any table on one phone that has bots."""
        if not (self._screen.session.can_pause and self._screen.phone.sight().bots):
            return None
        text = _("Wait for my tap"), _("Or else the bots’ news moves on by itself.")
        on = self._waits_for_taps
        return option(ui, "pace", "history", text, self._switch_pace, on=on, role="switch")

    def _switch_pace(self) -> None:
        wishes = Wishes.of(self._screen.app)
        wishes.waits_for_taps = self._waits_for_taps = not self._waits_for_taps
        wishes.keep(self._screen.app)

    def claim(self, ui: Ui, sighting: Sighting, give_floor: Callable[[Seat], None]) -> Prompt:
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
        (card,) = (act for act in self._sight.legal if isinstance(act, PlayCharacter))
        prompt = prompts.own_character(ui, self._sight, prompt, partial(self._play, card))
        hint = self._hint(ui, [card], self._screen.pacer.hurry)
        return replace(prompt, button=[hint, prompt.button])

    def private_hint(self, ui: Ui) -> Node:
        legal = () if self.seat is None else self._sight.legal
        return legal not in ((), (Read(),)) and self._hint(ui, legal)

    def _hint(self, ui: Ui, among: Sequence[Action], let_pass: Handler | None = None) -> Node:
        ask = partial(open_hint, self._screen.app, self._sight, among, self._play, let_pass)
        return ui.icon_button("hint", "hint", _("Give me a hint"), ask)

    def _play(self, action: Action) -> None:
        if self.seat is not None and action in self._sight.legal:
            self._controller.play(self.seat, action)

    def unclaimed(self) -> Sighting | None:
        """The bots act on what is said, so the player is asked after each secret look."""
        if self.seat is None:
            return None
        sight = self._sight
        claimable = {act.of for act in sight.legal if isinstance(act, Claim)}
        for sighting in sight.view.sightings:
            passed_over = (len(sight.view.wake), sighting) in self._kept_quiet
            if sighting.seat == self.seat and sighting.of in claimable and not passed_over:
                return sighting
        return None
