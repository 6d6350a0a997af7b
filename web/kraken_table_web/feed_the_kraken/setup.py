"""Setting up a voyage: the crew, then the map and the way to vote."""

from functools import partial

from htpy import Node, div, h2

from kraken_table.feed_the_kraken.game import RULES
from kraken_table.feed_the_kraken.pieces import Journey
from kraken_table.feed_the_kraken.setup import CREW_CARDS, LONG_JOURNEY_FROM, usual_journey
from kraken_table_web.app import App, Screen
from kraken_table_web.crew_screen import CrewScreen
from kraken_table_web.language import _
from kraken_table_web.sitting import deal
from kraken_table_web.ui import Page, Ui
from kraken_table_web.widgets import actions, option, title_bar

from .reference import open_rules
from .voyage import embark


def begin(app: App) -> None:
    seats = range(min(CREW_CARDS), max(CREW_CARDS) + 1)
    app.go(
        CrewScreen(app, seats, lambda names: app.go(Choices(app, names)), partial(open_rules, app))
    )


class Choices(Screen):
    def __init__(self, app: App, names: list[str]) -> None:
        self._app = app
        self._names = names
        last = app.shelf.crew.choices.get(RULES.name)
        self._journey = usual_journey(len(names)) if last else Journey.QUICK
        self._secret_bids = bool(last and last.get("secret_bids"))

    def back(self) -> None:
        begin(self._app)

    def page(self, ui: Ui) -> Page:
        too_few = len(self._names) < LONG_JOURNEY_FROM

        def journey(which: Journey, icon: str, text: tuple[str, str], why_not: str | None) -> Node:
            choose = partial(setattr, self, "_journey", which)
            return option(ui, which, icon, text, choose, on=self._journey is which, why_not=why_not)

        def vote(name: str, icon: str, text: tuple[str, str], *, secret: bool) -> Node:
            choose = partial(setattr, self, "_secret_bids", secret)
            return option(ui, name, icon, text, choose, on=self._secret_bids is secret)

        quick = _("Quick journey"), _("Five to nine moves. Best for a first game.")
        long = _("Long journey"), _("Six to eleven moves, with floggings and a supply line.")
        fists = _("Real fists"), _("Count to three and show fingers. The captain taps them in.")
        bids = _("Secret bids"), _("The phone goes round for every vote. Slower, but exact.")
        seven = _("Takes seven or more players.") if too_few else None
        body = [
            title_bar(ui, _("The voyage"), self.back),
            div(".scroll")[
                h2(id="map")[_("Map")],
                div(".rows", role="radiogroup", aria_labelledby="map")[
                    journey(Journey.QUICK, "sail", quick, None),
                    journey(Journey.LONG, "supply", long, seven),
                ],
                h2(id="votes")[_("Voting on a mutiny")],
                div(".rows", role="radiogroup", aria_labelledby="votes")[
                    vote("fists", "fist", fists, secret=False),
                    vote("secret-bids", "phone", bids, secret=True),
                ],
            ],
            actions(ui.main(_("Cast off"), self._cast_off)),
        ]
        return Page("choices", "form", body)

    def _cast_off(self) -> None:
        shelf = self._app.shelf
        shelf.crew.choices[RULES.name] = customs = {"secret_bids": self._secret_bids}
        shelf.keep_crew()
        saved = deal(RULES, self._names, {"journey": self._journey.value}, customs)
        shelf.keep_game(saved)
        embark(self._app, saved)
