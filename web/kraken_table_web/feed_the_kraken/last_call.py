"""With a phone each: the countdown that closes a window, which anybody may hold open.

Calls and holds are signals, and their sender may die or restart at any moment. So whatever a signal
begins here ends by itself: a call soon after its countdown, and a hold unless it is renewed.

Two pairs of windows share a press and a countdown: the one before the team is named with the one
after, and the one after a failed vote with the one before the deal. The second of a pair stays
open for a beat, in which bots, and whoever asked during the countdown, play their characters.
"""

from collections.abc import Callable, Mapping
from typing import Any

from kraken_table.core.ids import PhoneId
from kraken_table.core.rules import Action
from kraken_table.feed_the_kraken.actions import Appoint
from kraken_table.feed_the_kraken.pieces import Team, Window
from kraken_table.feed_the_kraken.steps import Step
from kraken_table.feed_the_kraken.views import View
from kraken_table_web.play.session import GameSession, Signals
from kraken_table_web.text.language import _, titled
from kraken_table_web.ui.drawing import Handler, Ui

from .public.crew_strip import Choice
from .public.layout import Prompt
from .text import words

_SECONDS = 3
_BEAT_SECONDS = 2
_GRACE_SECONDS = 2  # after the countdown, for the caller's move to arrive
_RENEW_SECONDS = 2
_HOLD_SECONDS = 5
_UNRENEWED_HOLD_SECONDS = 60  # an older app says it only once


def _what_follows(view: View) -> str:
    if view.window is Window.GUNS_SHOWN:
        then = (
            _("Then the mutiny is settled.") if view.vote.mutiny else _("Then the cards are dealt.")
        )
        return titled(words.tally(view.vote), then)
    return {
        Window.BEFORE: _("Then everybody bids on this team."),
        Window.APPOINTED: _("Then everybody bids."),
        Window.DRAW: _("Then the cards are dealt."),
    }.get(view.window or Window.YELLOW, _("Then the ritual card is turned."))


class LastCall:
    """It runs in full whoever holds what, and never says who is holding it."""

    def __init__(
        self, session: GameSession[View], signals: Signals, occasion: Callable[[], str]
    ) -> None:
        self._session, self._signals = session, signals
        self._occasion = occasion  # changes whenever the game moves
        self._now = signals.now
        self._called: str | None = None  # the occasion for which the captain has called
        self._then: Handler | None = None
        self._left = 0
        self._is_a_beat = False
        self._team: Team | None = None  # that the captain is about to name
        self._counted_down: str | None = None  # the latest occasion that had a countdown
        self.runs_on = False  # this window shares the press that closed the last
        self._holds: dict[PhoneId, float] = {}  # by phone, when its hold lapses
        self.holding = False
        self._renewed = 0.0
        self._timer: object = None
        signals.listeners.append(self._heard)

    @property
    def is_on(self) -> bool:
        return self._called is not None and self._called == self._occasion()

    def moved_on_from(self, occasion: str) -> None:
        """An undo may bring the occasion back, but not its call."""
        is_second = self._view.step in (Step.APPOINTED, Step.DRAW)
        is_first = occasion.startswith((f"{Step.APPOINT}-", f"{Step.GUNS_SHOWN}-"))
        self.runs_on = is_first and is_second and occasion == self._counted_down
        if occasion == self._called:
            self._called = self._then = None

    @property
    def next_window(self) -> Window | None:
        """The one that shares this countdown, and whose characters may be asked for now."""
        view = self._view
        if view.step is Step.APPOINT and self.is_on:
            return Window.APPOINTED
        return Window.DRAW if view.step is Step.GUNS_SHOWN and not view.vote.mutiny else None

    @property
    def _view(self) -> View:
        return self._session.phone.sight().view

    def hold(self, *, busy: bool) -> None:
        """Nothing is sent before the captain calls, so an earlier look goes unnoticed."""
        if self.holding != (busy and self.is_on):
            self.holding = not self.holding
            self._send_hold()

    def begin(self, then: Handler, action: Action) -> None:
        call: dict[str, object] = {"call": self._occasion(), "beat": self.runs_on}
        if isinstance(action, Appoint):
            call["team"] = [action.lieutenant, action.navigator]
        self._signals.signal(call)
        self._start(call, then)

    def over(self, prompt: Prompt, ui: Ui, hold: Handler | None) -> Prompt:
        title, button = prompt.title, hold and ui.button("hold", _("Wait! Hold it open"), hold)
        if self._is_held:
            title = _("Somebody holds the window open")
            button = ui.button("nudge", _("Nudge the table"), self._session.nudge, "quiet")
        elif self.is_on and not self._is_a_beat:
            # Translators: {count} is the seconds that are left.
            title = _("Last call for characters: {count}").format(count=max(self._left, 1))
        choice = Choice(None, team=self._team if self.is_on else None)
        return Prompt(title, _what_follows(self._view), button, choice, guns=prompt.guns)

    @property
    def _is_held(self) -> bool:
        near, now = self._signals.in_reach(), self._now()
        return self.holding or any(it in near and now < end for it, end in self._holds.items())

    def _send_hold(self) -> None:
        self._renewed = self._now()
        self._signals.signal({"hold": self.holding, "renews": True})

    def _heard(self, phone: PhoneId, data: Any) -> None:
        match data:
            case {"call": str()} if not (self._then and self.is_on):
                self._start(data, None)
            case {"hold": True}:
                lasts = _HOLD_SECONDS if "renews" in data else _UNRENEWED_HOLD_SECONDS
                self._holds[phone] = self._now() + lasts
            case {"hold": False}:
                self._holds.pop(phone, None)

    @property
    def _seconds(self) -> int:
        return _BEAT_SECONDS if self._is_a_beat else _SECONDS

    def _start(self, call: Mapping[str, Any], then: Handler | None) -> None:
        self._is_a_beat, self._team = call.get("beat") is True, None
        self._called, self._then, self._left = call["call"], then, self._seconds
        if not self._is_a_beat:
            self._counted_down = self._called
        match call.get("team"):
            case [int() | None as lieutenant, int() | None as navigator]:
                self._team = Team(self._view.captain, lieutenant, navigator)
        self._tick_soon()

    def _tick_soon(self) -> None:
        """A tick that was due for an earlier call would shorten this one's first second."""
        self._timer = timer = object()
        self._session.app.after(1, self._tick, lambda: self._timer is timer)

    def _tick(self) -> None:
        self._left = self._seconds if self._is_held else self._left - 1
        if not self._session.is_live():
            self.holding, self._left = False, -_GRACE_SECONDS
        if self._left <= -_GRACE_SECONDS:
            self._called = self._then = None
        self.hold(busy=self.holding)  # the game's screen may not be the one that is drawn
        if self.holding and self._now() - self._renewed >= _RENEW_SECONDS:
            self._send_hold()
        if self._called is not None:
            self._tick_soon()
        if self._left <= 0 and self._then and self.is_on:
            then, self._then = self._then, None
            then()
