"""The vote: a count of three, fists that open against the threshold, and what comes of it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from htpy import Node, div, span

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken import events
from kraken_table.feed_the_kraken.events import Event
from kraken_table.feed_the_kraken.pieces import Team
from kraken_table.feed_the_kraken.steps import Step
from kraken_table.feed_the_kraken.views import View
from kraken_table_web.play.show import Moment
from kraken_table_web.ports.sounds import Sound
from kraken_table_web.text.language import _
from kraken_table_web.ui.drawing import art
from kraken_table_web.ui.markup import drawn_once
from kraken_table_web.ui.ring import place, seated

from .props import open_hand, prop

E = TypeVar("E", bound=Event)

_COUNT_SECONDS = 1.8
_TALLY_SECONDS = 1.1  # from the fists to the verdict
_HAT_SECONDS = 0.8  # from the shot to the hat
_AT_ONCE = 0.1
_LONG_AGO = -9  # an animation that began then is over
_PASSING = (events.Claimed, events.Accused, events.Reshuffled)


@dataclass(frozen=True, slots=True)
class ShowOfGuns:
    team: Team  # with whoever wears the hat in the end
    bids: tuple[int | None, ...]
    total: int
    threshold: int
    mutiny: bool | None = None  # None while a character may change it
    old_captain: Seat | None = None
    # Seconds into the moment, or None for what has been seen before.
    opens: float | None = None
    verdict: float | None = None
    hat: float | None = None

    @property
    def turn(self) -> float:
        """When the result may be told."""
        tallied = 0 if self.opens is None else self.opens + _TALLY_SECONDS
        return self.verdict or tallied

    @property
    def _counts(self) -> bool:
        """Whether the app counts to three, as it does when there were no real fists."""
        return self.opens == _COUNT_SECONDS

    def moment(self, name: str) -> Moment | None:
        timed: list[tuple[float | None, Sound]] = [
            (0 if self._counts else None, "count"),
            (self.opens, "fists"),
            (self.verdict, "shot" if self.mutiny else "calm"),
            (self.hat, "hat"),
        ]
        cues = tuple((when, sound) for when, sound in timed if when is not None)
        return Moment(name, cues[-1][0] + 1.8, cues) if cues else None

    def timing(self) -> str:
        """For the style attribute of all that keeps this time."""
        times = {"opens": self.opens, "verdict": self.verdict, "hat": self.hat, "turn": self.turn}
        return ";".join(f"--{it}:{round(times[it] or _LONG_AGO, 1)}s" for it in times)

    def draw(self, crew: Node, skip: Node) -> Node:
        seats = len(self.bids)
        x, y = place(self.team.captain, seats)
        from_x, from_y = (x, y) if self.old_captain is None else place(self.old_captain, seats)
        fists = (
            _fist(seat, seats, guns, counted=self._counts)
            for seat, guns in enumerate(self.bids)
            if guns is not None
        )
        look = {None: "", True: "mutiny", False: "calm"}[self.mutiny]
        flight = f"--from-x:{from_x - x:.2f};--from-y:{from_y - y:.2f}"
        return div(class_=["arena", look], id="arena", style=f"{self.timing()};{flight}")[
            div(".table-top")[
                div(".fists", aria_hidden="true")[fists],
                _tally(self.total, self.threshold, self.mutiny, counted=self._counts),
                skip,
            ],
            crew,
        ]


@drawn_once
def _fist(seat: Seat, seats: int, guns: int, *, counted: bool) -> Node:
    return span(class_=["fist", {"empty": not guns}], style=seated(seat, seats))[
        counted and prop("fist"), open_hand(guns, str(guns or ""))
    ]


def _beats() -> Node:
    return span(".beats")[(span(".beat")[beat] for beat in (1, 2, 3))]


@drawn_once
def _tally(total: int, threshold: int, mutiny: bool | None, *, counted: bool) -> Node:
    verdict = _("Mutiny!") if mutiny else _("No mutiny")
    needed = (span(class_={"met": gun < total})[art("gun")] for gun in range(threshold))
    return div(".tally", aria_hidden="true")[
        mutiny is not None and prop("blast" if mutiny else "gull"),
        counted and _beats(),
        mutiny is not None and span(".outcome")[verdict],
        span(".total")[total, span[f"/{threshold}"]],
        span(".needed")[needed],
    ]


def count_of_three(name: str) -> Moment:
    """For real fists."""
    return Moment(name, _COUNT_SECONDS + 1.2, ((0, "count"), (_COUNT_SECONDS, "fists")))


def counting(name: str) -> Node:
    return div(".counting", id=name, role="img", aria_label=_("One, two, three, open!"))[
        # Translators: Called after “1, 2, 3”: open your fists.
        prop("fist"), prop("palm"), _beats(), span(".outcome")[_("Open!")]
    ]


def _latest(log: Sequence[Event], kind: type[E]) -> E:
    return next(event for event in reversed(log) if isinstance(event, kind))


def _last_deed(view: View) -> Event:
    return next(event for event in reversed(view.log) if not isinstance(event, _PASSING))


def _opens(*, hidden: bool) -> float:
    return _COUNT_SECONDS if hidden else _AT_ONCE


def is_calm_on_show(view: View) -> bool:
    """While the deal waits for characters, a failed vote stays on screen without being news."""
    return view.step is Step.DRAW and isinstance(_last_deed(view), events.Voted)


def at_this_step(view: View, *, hidden: bool) -> ShowOfGuns | None:
    """With `hidden`, the table has not seen the bids in real fists."""
    if is_calm_on_show(view):
        return settled(view.log, (), hidden=hidden)
    if view.step is not Step.GUNS_SHOWN:
        return None
    vote, team = view.vote, Team(view.captain, view.lieutenant, view.navigator)
    opens = _opens(hidden=hidden) if isinstance(_last_deed(view), events.GunsShown) else None
    return ShowOfGuns(team, vote.bids, vote.total, vote.threshold, opens=opens)


def settled(log: Sequence[Event], since: Sequence[Event], *, hidden: bool) -> ShowOfGuns:
    """The latest vote of that log, with the new captain if `since` has one."""
    vote = _latest(log, events.Voted)
    marks = (it for it in reversed(log) if isinstance(it, events.GunsShown | events.Appointed))
    opens = None if isinstance(next(marks), events.GunsShown) else _opens(hidden=hidden)
    verdict = _AT_ONCE if opens is None else opens + _TALLY_SECONDS
    team = _latest(log, events.Appointed).team
    shown = ShowOfGuns(
        team, vote.bids, vote.total, vote.threshold, vote.mutiny, None, opens, verdict
    )
    change = next((it for it in since if isinstance(it, events.CaptainChanged)), None)
    if not (vote.mutiny and change):
        return shown
    shown = replace(shown, team=replace(team, captain=change.new), old_captain=change.old)
    if since[0] is change:  # a tie came between
        return replace(shown, opens=None, verdict=None, hat=_AT_ONCE)
    return replace(shown, hat=verdict + _HAT_SECONDS)
