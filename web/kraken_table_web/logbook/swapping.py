"""Asking a phone's owner whether to swap a trip's results, and showing how far that has come."""

from collections.abc import Callable
from functools import partial

from htpy import Node, div, li, p, span, ul

from kraken_table.core.ids import PhoneId
from kraken_table_web.app import App
from kraken_table_web.linking.routing.router import Router
from kraken_table_web.linking.screens import words as table_words
from kraken_table_web.linking.table.client import TableClient
from kraken_table_web.linking.table.swap import MOST_GAMES
from kraken_table_web.storage.margins import Trip
from kraken_table_web.text.language import _, named, ngettext, pgettext, say
from kraken_table_web.ui.drawing import Handler, Sheet, Ui, art
from kraken_table_web.ui.widgets import row_text

from . import words
from .trips import TripForm, span_of


class Swapping:
    def __init__(self, app: App, client: TableClient) -> None:
        self._app, self._client, self._swap = app, client, client.swap

    @staticmethod
    def at(app: App) -> "Swapping | None":
        """If this phone is at a table."""
        seated = isinstance(router := app.table, Router) and router.client.at_table and router
        return Swapping(app, seated.client) if seated else None

    def _offered(self) -> tuple[PhoneId, Trip] | None:
        """A trip that another phone is swapping, and this one is not."""
        return next((it for it in self._swap.offers.items() if it[1] != self._swap.trip), None)

    def button(self, ui: Ui, ask: Handler) -> Node:
        if not self._client.at_table or len(self._client.lobby.phones) < 2:
            return None
        return ui.button("swap", _("Swap results"), ask, "brass" if self._offered() else "")

    def open(self, own: Trip | None, show: Callable[[Trip], None]) -> None:
        """The question is about one trip, whatever is offered while it stands open."""
        offered = self._offered()
        if self._swap.trip:
            self._app.open(partial(self._progress, show))
        elif offered or own:
            self._ask(show, *(offered[::-1] if offered else (own,)))
        else:
            TripForm(self._app, None, partial(self._ask, show))

    def _ask(self, show: Callable[[Trip], None], trip: Trip, phone: PhoneId | None = None) -> None:
        asker = phone and table_words.whose(self._client.lobby, phone)
        self._app.open(partial(self._question, show, trip, asker))

    def _question(
        self, show: Callable[[Trip], None], trip: Trip, asker: str | None, ui: Ui
    ) -> Sheet:
        def agree() -> None:
            self._swap.agree(trip)
            show(trip)
            self._app.open(partial(self._progress, show))

        count = len(self._swap.results_of(trip))
        sends = _(
            "This phone sends its results of those days ({games}): names, sides, winners, awards"
            " and guesses. It takes in those of every phone here whose owner says yes too."
        )
        too_many = ngettext(
            "A swap takes {count} game at most. Shorten the trip.",
            "A swap takes {count} games at most. Shorten the trip.",
            MOST_GAMES,
        )
        body = [
            # Translators: {phone} is “Ana’s phone”, “Phone 2” or “Host’s phone”, and is not
            # inflected: it may go after a colon.
            asker and p(".lead")[say(_("Offered by {phone}."), phone=asker)],
            div(".row.swapped")[
                art("sail"), row_text(span[named(trip.name)], span_of(self._app, trip))
            ],
            p[sends.format(games=words.games(count))],
        ]
        why_not = too_many.format(count=MOST_GAMES) if count > MOST_GAMES else None
        buttons = [
            ui.button("no", _("Not now"), self._app.close),
            ui.main(pgettext("verb", "Swap"), agree, why_not),
        ]
        return Sheet(_("Swap results?"), body, buttons)

    def _progress(self, show: Callable[[Trip], None], ui: Ui) -> Sheet:
        swap, client = self._swap, self._client
        if not (swap.trip and client.at_table):
            return Sheet(_("Swap results"), p[_("This phone is no longer at the table.")])

        def stop() -> None:
            swap.agree(None)
            self._app.close()

        gained = ngettext("{count} game is new here.", "{count} games are new here.", swap.gained)
        phones = (it.id for it in client.lobby.others(client.member.id) if not it.left)
        offered = self._offered()
        body = [
            p(".lead", role="status")[gained.format(count=swap.gained)],
            ul(".rows")[map(self._phone, phones)],
            offered
            and ui.button(
                "theirs",
                _("Swap their trip instead"),
                partial(self._ask, show, *offered[::-1]),
                "link",
            ),
        ]
        buttons = [ui.button("stop", _("Stop swapping"), stop), ui.main(_("Done"), self._app.close)]
        return Sheet(named(swap.trip.name), body, buttons)

    def _phone(self, phone: PhoneId) -> Node:
        swap = self._swap
        if phone not in swap.offers:
            icon, told = "history", _("Has not said yes. An older app cannot.")
        elif swap.offers[phone] != swap.trip:
            icon, told = "warning", _("Offers another trip")
        elif swap.is_level_with(phone):
            icon, told = "check", _("Has the same standings")
        elif swap.has_given_up_on(phone):
            icon, told = "warning", _("Still differs. Stop, and swap again.")
        else:
            icon, told = "link", _("Swapping…")
        whose = table_words.whose(self._client.lobby, phone)
        return li(".row")[art(icon), row_text(span[whose], told)]
