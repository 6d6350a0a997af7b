"""Rituals on one phone with no hand-overs: it lies in the middle, eyes shut, and it narrates.

What is called, and when, follows from public facts and a die of the phone's own. The one exception
is a Cult Leader who lets both calls pass: they are asked again, as the die has anybody be.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from htpy import Node, div, p

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken.actions import Deed, Point, Read, Stash
from kraken_table.feed_the_kraken.board import aboard
from kraken_table.feed_the_kraken.pieces import Ritual
from kraken_table.feed_the_kraken.rituals import convertible
from kraken_table.feed_the_kraken.steps import Step
from kraken_table.feed_the_kraken.views import View
from kraken_table_web.play.session import GameSession
from kraken_table_web.text.language import _
from kraken_table_web.ui.drawing import Page, Ui, art
from kraken_table_web.ui.widgets import actions, heading, option

from ..controller import Controller
from ..narrator import cues, tasks
from ..narrator.ceremony import Ceremony, has_voice
from ..narrator.cues import Cue
from ..narrator.stage import chime_key, cut_short, no_voice, stage
from ..public.prompts.waiting import RITUAL_STEPS
from ..scenes import Night
from ..text import words
from ..text.story import Story

ENCORE_ONE_IN = 6


class EyesShut:
    def __init__(self, session: GameSession[View], controller: Controller) -> None:
        self._session, self._controller = session, controller
        self._app, self._phone = session.app, session.phone
        self._ceremony: Ceremony | None = None
        self._task: tuple[str, Callable[[Ui], Node]] | None = None
        self._lapped = 0  # which of the game's rituals the table would rather pass the phone for

    def pick(self) -> Night | None:
        """None unless a ritual is under way, or is the next thing to do."""
        running = self._ceremony if self._ceremony and self._ceremony.cue else None
        if running or self._is_due():
            return Night(running)
        self._ceremony = None
        return None

    def page(self, ui: Ui, running: Ceremony | None, bar: Callable[[Ui], Node]) -> Page:
        title, plate = words.ritual(self._ritual)[0], words.picture(self._ritual)
        if running is None:
            return self._ready(ui, bar(ui), title, plate)
        task = self._task and (self._task[0], self._task[1](ui))
        return stage(self._app, ui, running, title, plate, task)

    def row(self, ui: Ui) -> Node:
        """For the menu. A lap that has begun is still finished as a lap."""
        if not (self._session.whole_table and self._session.passed_round):
            return None
        if self._phone.sight().outcome:
            return None
        text = _("Rituals with eyes shut"), _("Or else the phone goes round.")
        switch, on = self._controller.switch_eyes_shut, self._controller.preferences.eyes_shut
        return option(ui, "eyes-shut", "eye-shut", text, switch, on=on, role="switch")

    def back(self) -> bool:
        """Returns whether there was a ritual to stop."""
        if not (self._ceremony and self._ceremony.cue):
            return False
        self._ceremony.stop()
        return True

    @property
    def _view(self) -> View:
        return self._phone.sight().view

    @property
    def _ritual(self) -> Ritual:
        return self._view.rituals[-1]

    @property
    def _people(self) -> list[Seat]:
        return [seat for seat in aboard(self._view.seats) if seat in self._phone.seats]

    @property
    def _bots_aboard(self) -> bool:
        return len(self._people) < len(aboard(self._view.seats))

    def _is_due(self) -> bool:
        if not (self._controller.preferences.eyes_shut and self._session.passed_round):
            return False
        sight = self._phone.sight()
        if sight.view.step not in RITUAL_STEPS or self._lapped == len(sight.view.rituals):
            return False
        if sight.view.step is Step.CONVERSION_NOTE and not self._can_tell_the_convert():
            return False
        # A lap that has begun is finished as a lap.
        untouched = bool(self._people) and set(self._people) <= set(sight.waiting_on)
        return untouched and not self._controller.news()

    def _can_tell_the_convert(self) -> bool:
        """A bot can neither touch a fist nor feel a touch, and chimes cannot call a name."""
        return not self._bots_aboard or has_voice(self._app)

    def _ready(self, ui: Ui, bar: Node, title: str, plate: str) -> Page:
        warning = cut_short(self._ceremony)
        if has_voice(self._app):
            how = _("Turn the sound up, and lay the phone flat where everybody can reach it.")
            middle = div(".centre")[
                art(f"plate-{plate}", "plate"), heading(title), p(".purpose")[how], warning
            ]
        else:
            key = chime_key(self._app, ui, self._programme())
            middle = div(".scroll")[heading(title), warning, no_voice(self._app), key]
        lap = ui.button("lap", _("Pass the phone round instead"), self._lap, "link")
        body = [bar, middle, lap, actions(ui.main(_("Begin"), self._begin))]
        return Page("eyes-shut", "narrator", body, title)

    def _lap(self) -> None:
        self._lapped = len(self._view.rituals)

    def _begin(self) -> None:
        # Now, so that no bot does its thinking between two cues.
        while move := next(filter(None, self._phone.ponder()), None):
            self._phone.play_bot(move)
            self._session.save()
        self._task = None
        self._ceremony = Ceremony(self._app, self._script())

    def _opening(self) -> list[Cue]:
        fists = self._ritual is Ritual.CONVERSION and not self._bots_aboard
        return [cues.fists_out() if fists else cues.phone_down(), cues.nightfall()]

    def _programme(self) -> list[Cue]:
        """The script without its encores, for the key to the chimes."""
        once = {Step.CULT_SEARCH: [cues.study()], Step.CONVERSION_NOTE: [cues.recall()]}
        wakes = once.get(self._view.step) or [cues.choose(self._ritual), cues.last_call()]
        rest = [cues.leader_sleeps()]
        if self._ritual is Ritual.CONVERSION and not self._bots_aboard:
            rest = [cues.touch(), cues.convert_wakes(), cues.both_sleep()]
        return [*self._opening(), *wakes, *rest, cues.dawn()]

    def _script(self) -> Iterator[Cue]:
        step, phone = self._view.step, self._phone
        choice = tasks.Choice(phone)
        yield from self._opening()
        if step is Step.CULT_SEARCH:
            yield from self._showing("findings", partial(tasks.findings, phone), cues.study())
            yield cues.leader_sleeps()
            self._enter(step, {})
        elif step is Step.GUNS_STASH:
            yield from self._choosing(choice)
            yield cues.leader_sleeps()
            self._enter(step, choice.made())
        else:
            if step is Step.CONVERSION:
                yield from self._choosing(choice)
                # Saved before the convert is told: after a restart, it is the same convert.
                self._enter(step, choice.made())
            telling = self._roll_call if self._bots_aboard else self._touching
            yield from telling(leader_awake=step is Step.CONVERSION)
        yield cues.dawn()

    def _showing(self, name: str, draw: Callable[[Ui], Node], *script: Cue) -> Iterator[Cue]:
        self._task = name, draw
        yield from script
        self._task = None

    def _choosing(self, choice: tasks.Choice) -> Iterator[Cue]:
        call = cues.choose(self._ritual)
        while True:
            yield from self._showing("choice", choice.draw, call, cues.last_call())
            if self._app.chance.below("encore", ENCORE_ONE_IN) and not choice.missing:
                return
            call = cues.encore()

    def _touching(self, *, leader_awake: bool) -> Iterator[Cue]:
        script = [cues.touch()] if leader_awake else [cues.recall(), cues.touch()]
        yield from self._showing("convert", partial(tasks.convert, self._phone), *script)
        yield cues.convert_wakes()
        yield cues.both_sleep()
        self._enter(Step.CONVERSION_NOTE, {})

    def _roll_call(self, *, leader_awake: bool) -> Iterator[Cue]:
        if leader_awake:
            yield cues.leader_sleeps()
        story = Story(self._phone.sight().names)
        for seat in [seat for seat in convertible(self._view.seats) if seat in self._people]:
            if not self._can_tell_the_convert():
                return  # the notes go round by hand
            note = partial(tasks.note_for, self._phone, seat)
            yield from self._showing(f"note-{seat}", note, cues.wake(story.who(seat)))
            yield cues.sleep(story.who(seat))
        self._enter(Step.CONVERSION_NOTE, {})

    def _enter(self, step: Step, real: Mapping[Seat, Deed]) -> None:
        """Answer for every person: the Cult Leader's choice, and a decoy for each of the rest."""
        for seat in self._people:
            sight = self._phone.sight(seat)
            if sight.view.step is step and seat in sight.waiting_on:
                decoy = next(act for act in sight.legal if isinstance(act, Point | Stash | Read))
                self._controller.play(seat, real.get(seat, decoy))
