"""Landfall, the last guesses, and who was who."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from htpy import Node, div, p, strong

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken.events import Won
from kraken_table.feed_the_kraken.pieces import Faction
from kraken_table.feed_the_kraken.views import View
from kraken_table_web.play.session import solo_seat
from kraken_table_web.play.show import Moment
from kraken_table_web.play.table_screen import TableScreen
from kraken_table_web.ports.sounds import Sound
from kraken_table_web.text.language import _, listed, named, pgettext, say, titled
from kraken_table_web.ui.drawing import Page, Sheet, Ui, art
from kraken_table_web.ui.widgets import actions, heading, row

from .sight import KrakenSight
from .text import words
from .unmasking.guessing import Guessing
from .unmasking.progress import REPEAT_SECONDS, Progress
from .unmasking.seats import Seats, in_turning_order

_TUNES: dict[Faction, Sound] = {
    Faction.SAILOR: "tune-sailor",
    Faction.PIRATE: "tune-pirate",
    Faction.CULT: "tune-cult",
}
_TUNE_SECONDS = 8.5
# A seat's sound, and seconds until its card turns and until the end. The Cult Leader's is longer.
_SEAT: tuple[Sound, float, float] = "character", 0.5, 1.6
_LAST_SEAT: tuple[Sound, float, float] = "cult", 1.6, 6


class Ending:
    def __init__(self, screen: TableScreen[View, Any]) -> None:
        self._screen, self._session = screen, screen.session
        self._progress = Progress(screen.session)
        self._guessing: list[Guessing] = []  # the one on screen, and the rest of its lap
        self._shown = self._progress.turned  # as at the last update
        self._on_show: int | None = None  # the place in the turning order of the seat being turned
        self._repeats = 0

    def back(self) -> bool:
        """Returns whether a guess was being made."""
        was_open, self._guessing = bool(self._guessing), []
        return was_open

    # Picking

    def update(self) -> None:
        screen, progress = self._screen, self._progress
        self._session.score()  # the landfall is on screen from now on
        progress.arrive()
        if self._guessing and progress.turned:
            screen.app.toast(_("Too late to guess: the seats are being turned."))
        self._guessing = [it for it in self._guessing if {*it.by} <= {*progress.due_here}]
        turned, before, self._shown = progress.turned, self._shown, progress.turned
        if turned != before:
            self._on_show = before if turned == before + 1 else None
        if turned == progress.seats:
            self._session.finish()
        screen.show.stage(self._moment())
        if self._on_show == progress.seats - 1:
            screen.pacer.linger(
                "last-seat", _LAST_SEAT[2], partial(setattr, self, "_on_show", None)
            )
        elif not self._session.saved.over:
            screen.linger(f"ending-{self._repeats}", REPEAT_SECONDS, self._repeat)
        else:
            screen.story_unasked()

    def _timing(self) -> tuple[Sound, float, float]:
        return _LAST_SEAT if self._on_show == self._progress.seats - 1 else _SEAT

    def _moment(self) -> Moment | None:
        if self._on_show is not None:
            sound, _turn, seconds = self._timing()
            return Moment(f"seat-{self._on_show}", seconds, ((0, sound),))
        tune = _TUNES[_won(self._session.phone.sight().view).faction]
        return None if self._progress.turned else Moment("landfall", _TUNE_SECONDS, ((0, tune),))

    def _repeat(self) -> None:
        self._repeats += 1
        if self._progress.leader is not None:
            return
        if self._session.is_big_screen:  # no player's phone is left to lead
            self._progress.turn(1)
        else:
            self._progress.tell()

    # Guessing

    def _ask_to_guess(self) -> None:
        if len(due := self._progress.due_here) == 1:
            self._begin([due])
        else:
            self._session.app.open(self._ways_to_guess)

    def _ways_to_guess(self, ui: Ui) -> Sheet:
        due = self._progress.due_here
        lap, together = partial(self._begin, [[it] for it in due]), partial(self._begin, [due])
        rows = [
            row(ui, "each-guesses", "phone", _("Each in turn"), lap),
            row(ui, "table-guesses", "crew", _("One guess for us all"), together),
        ]
        return Sheet(_("Who guesses?"), div(".rows")[rows])

    def _begin(self, guessers: Sequence[Sequence[Seat]]) -> None:
        self._session.app.close()
        self._guessing = [Guessing(by, self._progress.seats) for by in guessers if by]

    def _hand_in(self) -> None:
        done = self._guessing.pop(0)
        self._progress.guess(done.by, done.marks)

    def _pass(self) -> None:
        self._progress.guess(self._progress.due_here, [""] * self._progress.seats)

    # Drawing

    def page(self, ui: Ui) -> Page:
        screen, progress, sight = self._screen, self._progress, self._session.phone.sight()
        if self._guessing:
            return self._guessing[0].page(ui, sight.names, self._hand_in, self.back)
        everybody, over = sight.view.unmasked, self._session.saved.over
        seats = Seats(sight.names, ui.faces(sight.names), self._session.saved.guesses)
        turned = in_turning_order(everybody)[: progress.turned]
        ready = () if turned else progress.answered
        crew = seats.all(everybody, turned, _won(sight.view).faction, ready)
        if self._on_show is None:
            text = [self._own_result(sight), how_it_ended(sight) if over else self._status(sight)]
            said = verdict(sight) if over else words.side(_won(sight.view).faction).victory
            told = landfall(sight.view, said, text, self._session.trust_mark(ui), crew)
        else:
            me, skip = turned[self._on_show], screen.show.skip_button(ui)
            timed = div(".scroll", tabindex="0", style=f"--turn:{self._timing()[1]}s")
            told = timed[seats.turning(me, skip), crew]
            said = titled(seats.title(me), seats.guessed_by(me))
        footer = screen.parting(ui) if over else self._footer(ui)
        return Page(
            "unmasked" if over else "ending", "ending", [screen.bar(ui, ""), told, footer], said
        )

    def _own_result(self, sight: KrakenSight) -> Node:
        if not self._session.is_solo:
            return None
        wins = sight.view.unmasked[solo_seat(sight) or 0].faction is _won(sight.view).faction
        return strong(".own-result")[_("You win!") if wins else _("You lose."), " "]

    def _status(self, sight: KrakenSight) -> str:
        progress = self._progress
        if progress.due_here or (self._session.is_big_screen and progress.awaited):
            return _("Make your last guesses.")
        if progress.awaited and not progress.turned:
            names = listed(named(sight.names[seat]) for seat in progress.awaited)
            return say(_("Still guessing: {names}."), names=names)
        if progress.leader is not None:
            return say(_("{name} turns the seats over."), name=named(sight.names[progress.leader]))
        return _("Who was who?")

    def _footer(self, ui: Ui) -> Node:
        progress = self._progress
        leads, may_guess = progress.leader is None, bool(progress.due_here)
        if self._session.is_big_screen or not (leads or may_guess):
            return None
        guess = may_guess and ui.button(
            "guess", _("Guess who was what"), self._ask_to_guess, "brass"
        )
        if not leads:
            return actions(
                ui.button("no-guess", pgettext("leave a step out", "Skip"), self._pass, "narrow"),
                guess,
            )
        is_early = bool(progress.awaited) and not progress.turned
        label = _("Start without them") if is_early and not may_guess else _("Turn a seat over")
        turning = actions(
            ui.button("all", _("Show all"), partial(progress.turn, progress.seats), "narrow"),
            ui.button(
                "main", label, partial(progress.turn, 1), "" if may_guess or is_early else "brass"
            ),
        )
        return [guess and div(".actions.upper")[guess], turning]


def _won(view: View) -> Won:
    return next(event for event in view.log[::-1] if isinstance(event, Won))


def landfall(view: View, title: str, text: Node, *below: Node) -> Node:
    picture = div(".vista")[art(f"landfall-{_won(view).faction}", "landfall")]
    return div(".scroll", tabindex="0")[picture, heading(title), p(".purpose")[text], below]


def _nobody_wins(sight: KrakenSight) -> bool:
    """An assistant with no keeper knows only whom the table has entered."""
    return bool(sight.view.unmasked and sight.outcome and not sight.outcome.winners)


def verdict(sight: KrakenSight) -> str:
    return _("Nobody wins") if _nobody_wins(sight) else words.side(_won(sight.view).faction).victory


def how_it_ended(sight: KrakenSight) -> str:
    won = _won(sight.view)
    if _nobody_wins(sight):
        return _("The ship is in port, but the Cult had converted all who were bound there.")
    if won.leader_fed:
        return _("The Kraken has been given its own priest.")
    return {
        Faction.SAILOR: _("The ship lies safe in Bluewater Bay."),
        Faction.PIRATE: _("The ship is a prize in Crimson Cove."),
        Faction.CULT: _("The ship has sailed into the Kraken’s arms."),
    }[won.faction]
