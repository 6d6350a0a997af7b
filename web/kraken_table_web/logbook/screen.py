"""The logbook's screen: standings for tonight, a trip and all time, and the history."""

import time
from functools import partial

from htpy import Node, button, div, h2, nav, p, span

from kraken_table_web.app import App, LogbookPage, Screen
from kraken_table_web.ports.device import StoreError
from kraken_table_web.storage.margins import Trip
from kraken_table_web.storage.standings import (
    NIGHT_SECONDS,
    Player,
    Standings,
    evening_of,
    of_trip,
    standings,
)
from kraken_table_web.text.language import _, named, ngettext, pgettext
from kraken_table_web.ui.drawing import Page, Sheet, Ui, art
from kraken_table_web.ui.widgets import actions, heading, pressed, row, row_text, top_bar

from . import words
from .backups import open_backups
from .board import board
from .history import History
from .people import Person
from .poster import open_trip_poster
from .swapping import Swapping
from .tallying import Tallying
from .trips import TripForm, span_of


def open_logbook(app: App, page: LogbookPage) -> None:
    place = app.screen

    async def read() -> None:
        try:
            await app.storage.book.open()
        except StoreError:
            app.toast(_("The browser would not read the logbook. Try again."))
        else:
            if app.screen is place:
                app.go(logbook := Logbook(app, page))
                if page == "swap":
                    logbook.swap()
        app.refresh()

    app.spawn(read())


class Logbook(Screen):
    def __init__(self, app: App, page: LogbookPage) -> None:
        self._app, self._book, self._came_from = app, app.storage.book, app.screen
        self._tab = "trip" if page == "swap" else page
        self._trip_id = ""
        self._everybody = False
        self._counted: object = None
        self._ending = self._book.rows().get(app.storage.settings.open_game or "")
        self._history, self._swapping = History(app, self._why_locked), Swapping.at(app)
        self._tallying = Tallying(app, lambda: app.screen is self)

    def back(self) -> None:
        self._app.go(self._came_from)

    def _why_locked(self, id_: str) -> str | None:
        if self._swapping:
            return _("Leave the table first. Then open the logbook from the home screen.")
        if id_ == self._app.storage.settings.open_game:
            return _("That game is open. Close the logbook to see it.")
        return None

    @property
    def _trip(self) -> Trip | None:
        trips = self._book.margins.trips
        return next((it for it in trips if it.id == self._trip_id), trips[0] if trips else None)

    def update(self) -> None:
        book, trip = self._book, self._trip
        self._tallying.update()
        if self._tab == "games":
            self._history.update()
        elif self._counted != (now := (book.revision, self._tab, trip)):
            self._counted, games = now, [*book.results().values()]
            tallied = {it.deal for it in games if it.tallied}
            self._veiled = sum(it.veiled and it.deal not in tallied for it in book.rows().values())
            if self._tab == "tonight":
                games = evening_of(games, self._ending.deal if self._ending else "")
            if self._tab == "trip":
                self._standings = of_trip(book, trip) if trip else standings(book, [])
            else:
                self._standings = standings(book, games)

    def page(self, ui: Ui) -> Page:
        tabs = {
            "tonight": pgettext("logbook tab", "Tonight"),
            "trip": pgettext("logbook tab", "Trip"),
            "all-time": pgettext("logbook tab", "All time"),
            "games": pgettext("logbook tab", "Games"),
        }
        backups = partial(open_backups, self._app)
        body = [
            top_bar(
                ui.icon_button("close", "back", _("Back"), self.back),
                heading(_("Logbook")),
                ui.icon_button("backup", "install", _("Save or merge the logbook"), backups),
            ),
            nav(".book-tabs", aria_label=_("Logbook"))[
                (
                    button(
                        ui.tap(tab, partial(setattr, self, "_tab", tab)), pressed(tab == self._tab)
                    )[label]
                    for tab, label in tabs.items()
                )
            ],
            self._history.body(ui) if self._tab == "games" else self._leaf(ui, self._standings),
        ]
        return Page("logbook", "logbook", body)

    def _leaf(self, ui: Ui, standings: Standings) -> Node:
        trip = self._trip if self._tab == "trip" else None
        swap = self._swapping.button(ui, self.swap) if self._swapping else None
        if self._tab == "trip" and not trip:
            told = _("Give your days together a name, and they get standings and a champion.")
            return [
                div(".centre")[art("sail"), p(".purpose")[told]],
                actions(swap, ui.main(_("Name a trip"), partial(self._change_trip, None))),
            ]
        show_all = None if self._everybody else partial(setattr, self, "_everybody", True)
        buttons = [swap, self._poster_button(ui, trip, standings) if trip else None]
        return [
            div(".scroll.leaf", id=f"leaf-{self._tab}", tabindex="0")[
                self._trip_heading(ui, trip, standings) if trip else self._caption(standings),
                board(ui, standings, self._show_person, show_all),
                not standings.games and p(".lead")[_("No game has ended yet.")],
                self._small_print(),
            ],
            any(buttons) and actions(*buttons),
        ]

    def _poster_button(self, ui: Ui, trip: Trip, standings: Standings) -> Node:
        is_early = self._tallying.due and not all(it.tallied for it in standings.games)
        wait = _("The sides and awards are still being worked out.") if is_early else None
        show = partial(open_trip_poster, self._app, trip.name, standings)
        return bool(standings.people) and ui.button("poster", _("Poster"), show, why_not=wait)

    def _caption(self, standings: Standings) -> Node:
        if not (games := standings.games):
            return None
        first, write_days = games[0].saved_at, self._app.device.write_days
        when = write_days(first, games[-1].saved_at)
        if self._tab == "tonight":
            when = write_days(first, first)
            if time.time() - games[-1].saved_at > NIGHT_SECONDS:
                # Translators: {day} is a short date, such as “3 Jan”.
                when = _("The evening of {day}").format(day=when)
        return div(".caption")[p[f"{when} · {words.played(games)}"]]

    def _trip_heading(self, ui: Ui, trip: Trip, standings: Standings) -> Node:
        told = f"{span_of(self._app, trip)} · {words.played(standings.games)}"
        change, trips = partial(self._change_trip, trip), partial(self._app.open, self._trips)
        return div(".caption")[
            div[h2[named(trip.name)], p[told]],
            ui.icon_button("change-trip", "quill", _("Change the trip"), change),
            ui.icon_button("trips", "more", _("Other trips"), trips),
        ]

    def _small_print(self) -> Node:
        veiled = ngettext(
            "{count} game counts in full once you turn its seats over.",
            "{count} games count in full once you turn their seats over.",
            self._veiled,
        )
        due = len(self._tallying.due)
        # Translators: {games} is “5 games”.
        reading = _("Working out sides and awards: {games} to go.").format(games=words.games(due))
        notes = [self._veiled and veiled.format(count=self._veiled), due and reading]
        return [p(".fine.footnote")[note] for note in notes if note]

    def _show_person(self, player: Player) -> None:
        self._app.open(Person(self._app, self._standings, player).record)

    def _show_trip(self, trip: Trip) -> None:
        self._tab, self._trip_id = "trip", trip.id

    def _change_trip(self, trip: Trip | None) -> None:
        TripForm(self._app, trip, self._show_trip)

    def _trips(self, ui: Ui) -> Sheet:
        def choose(trip: Trip) -> None:
            self._show_trip(trip)
            self._app.close()

        rows = (
            button(".row", ui.tap(f"trip-{at}", partial(choose, trip)))[
                art("sail"), row_text(span[named(trip.name)], span_of(self._app, trip))
            ]
            for at, trip in enumerate(self._book.margins.trips)
        )
        new = row(ui, "new-trip", "plus", _("Name a trip"), partial(self._change_trip, None))
        return Sheet(_("Trips"), div(".rows")[new, rows])

    def swap(self) -> None:
        if self._swapping:
            self._swapping.open(self._trip, self._show_trip)
