"""Naming a trip, and saying which days it takes in."""

import secrets
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta
from datetime import time as clock
from functools import partial

from htpy import Node, div, p, span

from kraken_table_web.app import App
from kraken_table_web.storage.margins import Trip
from kraken_table_web.text import names
from kraken_table_web.text.language import _, labelled, pgettext
from kraken_table_web.ui.drawing import Sheet, Ui
from kraken_table_web.ui.widgets import deletion, row

from . import words
from .parts import name_field

_DAWN = 5  # o'clock: a game that ends before it belongs to the evening before
_LONGEST_LULL = timedelta(days=3)


def _day_of(when: float) -> date:
    return date(*time.localtime(max(when - _DAWN * 3600, 0))[:3])


def _dawn(day: date) -> int:
    return max(int(datetime.combine(day, clock(_DAWN)).timestamp()), 0)


def span_of(app: App, trip: Trip) -> str:
    if trip.last is None:
        # Translators: {day} is a short date, such as “3 Jan”.
        return _("Since {day}").format(day=app.device.write_days(trip.first, trip.first))
    return app.device.write_days(trip.first, _dawn(_day_of(trip.last)))


class TripForm:
    """For a new trip, or one to change. `chosen` is given the trip once it is kept."""

    def __init__(self, app: App, trip: Trip | None, chosen: Callable[[Trip], None]) -> None:
        self._app, self._book, self._trip, self._chosen = app, app.storage.book, trip, chosen
        self._ended = [it.saved_at for it in self._book.results().values()]
        self._typed = trip.name if trip else ""
        played = sorted({*map(_day_of, self._ended)})
        self._first = _day_of(trip.first) if trip else self._likely_start(played)
        self._last = _day_of(trip.last) if trip and trip.last is not None else None
        self._days = sorted({*played, _day_of(time.time()), self._first, self._last or self._first})
        app.focusing = trip is None
        app.open(self._sheet)

    def _likely_start(self, played: list[date]) -> date:
        """Of the run of evenings that leads up to today, as far back as no other trip has it."""
        first, trips = _day_of(time.time()), self._book.margins.trips
        for day in reversed(played):
            if first - day > _LONGEST_LULL or any(it.has(_dawn(day)) for it in trips):
                break
            first = min(first, day)
        return first

    def _as_typed(self) -> Trip:
        last = _dawn(self._last + timedelta(days=1)) - 1 if self._last else None
        changed = max(int(time.time()), self._trip.changed + 1 if self._trip else 0)
        id_ = self._trip.id if self._trip else ""
        return Trip(id_, names.tidy(self._typed), _dawn(self._first), last, changed)

    def _sheet(self, ui: Ui) -> Sheet:
        trip = self._as_typed()
        [problem] = names.problems([trip.name])
        firsts = [it for it in self._days if it <= (self._last or it)]
        lasts = [*(it for it in self._days if it >= self._first), None]
        keep = partial(setattr, self, "_typed")
        body = [
            name_field(self._app, ui, _("The trip’s name"), self._typed, keep, problem),
            self._stepper(ui, "first", _("First day"), firsts),
            self._stepper(ui, "last", _("Last day"), lasts),
            p(".lead.trip-count", role="status")[words.games(sum(map(trip.has, self._ended)))],
            bool(self._trip) and row(ui, "delete", "trash", _("Delete"), self._ask_to_delete),
        ]
        why_not = problem if trip.name else pgettext("of a trip", "Type a name first.")
        title = _("Change the trip") if self._trip else _("Name a trip")
        return Sheet(title, body, ui.main(_("Done"), self._keep, why_not))

    def _stepper(self, ui: Ui, end: str, label: str, days: Sequence[date | None]) -> Node:
        at = days.index(day := getattr(self, f"_{end}"))

        def go(to: int) -> None:
            setattr(self, f"_{end}", days[to])

        def step(name: str, icon: str, said: str, to: int) -> Node:
            why_not = None if 0 <= to < len(days) else _("There is no other day that way.")
            choose = partial(go, to)
            return ui.icon_button(f"{end}-{name}", icon, labelled(label, said), choose, why_not)

        written = day and self._app.device.write_days(_dawn(day), _dawn(day))
        return div(".day-stepper")[
            step("earlier", "back", _("Earlier"), at - 1),
            p[span(".fine")[label], written or _("Still going")],
            step("later", "forward", _("Later"), at + 1),
        ]

    def _keep(self) -> None:
        trip, margins = self._as_typed(), self._book.margins
        if not self._trip:
            trip = replace(trip, id=secrets.token_hex(8))
            for earlier in [
                it for it in margins.trips if it.last is None and it.first < trip.first
            ]:
                margins.put_trip(replace(earlier, last=trip.first - 1, changed=trip.changed))
        margins.put_trip(trip)
        self._book.keep_margins()
        self._app.close()
        self._chosen(trip)

    def _ask_to_delete(self) -> None:
        def forget() -> None:
            margins = self._book.margins
            margins.trips = [it for it in margins.trips if it != self._trip]
            self._book.keep_margins()

        note = p[_("Its games stay in the logbook.")]
        self._app.open(partial(deletion, _("Delete this trip?"), note, forget, self._app.close))
