"""Setting up a voyage: the crew, then the map, the characters and the way to vote."""

from functools import partial

from htpy import Node, div, h2, p

from kraken_table.feed_the_kraken.game import RULES
from kraken_table.feed_the_kraken.pieces import Character, Journey
from kraken_table.feed_the_kraken.setup import (
    CREW_CARDS,
    LONG_JOURNEY_FROM,
    character_pool,
    usual_journey,
    usually_left_out,
)
from kraken_table_web.app import App, Screen
from kraken_table_web.crew_screen import CrewScreen, levels
from kraken_table_web.language import _
from kraken_table_web.linking.gathering import Gathering
from kraken_table_web.sitting import deal
from kraken_table_web.ui import Page, Sheet, Ui
from kraken_table_web.widgets import actions, option, title_bar

from .character_words import character, emblem
from .reference import open_rules
from .voyage import embark

SEATS = range(min(CREW_CARDS), max(CREW_CARDS) + 1)
_DEALT = character_pool({"characters": True, "leave_out": ()})


def begin(app: App) -> None:
    rules = partial(open_rules, app)
    app.go(CrewScreen(app, SEATS, lambda names: app.go(Choices(app, names)), rules, bots=True))


def host(gathering: Gathering) -> None:
    gathering.app.go(Choices(gathering.app, gathering.players, gathering))


class Choices(Screen):
    """Only what the players change is remembered: the rest follows the size of the crew."""

    def __init__(self, app: App, names: list[str], gathering: Gathering | None = None) -> None:
        self._app = app
        self._gathering = gathering
        self._names = names
        self._bots = [] if gathering else levels(app, names)
        last = app.shelf.crew.choices.get(RULES.name)
        self._first_game = last is None
        self._chosen = dict(last or {})
        self._journey = Journey.QUICK if self._first_game else usual_journey(len(names))

    @property
    def _characters(self) -> bool:
        return bool(self._chosen.get("characters", not self._first_game))

    @property
    def _secret_bids(self) -> bool:
        return bool(self._chosen.get("secret_bids"))

    @property
    def _eyes_shut(self) -> bool:
        return bool(self._chosen.get("eyes_shut"))

    @property
    def _left_out(self) -> list[Character]:
        names = self._chosen.get("leave_out", usually_left_out(len(self._names)))
        return [card for card in _DEALT if card in names]

    def back(self) -> None:
        if self._gathering:
            self._gathering.to_lobby()
        else:
            begin(self._app)

    def page(self, ui: Ui) -> Page:
        def journey(which: Journey, icon: str, text: tuple[str, str], why_not: str | None) -> Node:
            choose = partial(setattr, self, "_journey", which)
            return option(ui, which, icon, text, choose, on=self._journey is which, why_not=why_not)

        def vote(name: str, icon: str, text: tuple[str, str], *, secret: bool) -> Node:
            choose = partial(self._chosen.update, secret_bids=secret)
            return option(ui, name, icon, text, choose, on=self._secret_bids is secret)

        def ritual(name: str, icon: str, text: tuple[str, str], *, shut: bool) -> Node:
            choose = partial(self._chosen.update, eyes_shut=shut)
            return option(ui, name, icon, text, choose, on=self._eyes_shut is shut)

        lap = _("Pass the phone"), _("Everybody does the same on screen. Silent.")
        night = _("Eyes shut"), _("The phone lies in the middle and narrates.")
        quick = _("Quick journey"), _("5 to 9 moves. Best for a first game.")
        long = _("Long journey"), _("6 to 11 moves, with floggings.")
        fists = _("Real fists"), _("Show fingers on a count of three.")
        bids = _("Secret bids"), _("The phone goes round each time.")
        cast = _("Characters"), _("A secret power each. Not for a first game.")
        too_few = len(self._names) < LONG_JOURNEY_FROM
        left = len(_DEALT) - len(self._left_out)
        short = self._characters and left < len(self._names)
        switch = partial(self._chosen.update, characters=not self._characters)
        in_play = _("Choose the cards: {count} of {all}").format(count=left, all=len(_DEALT))
        body = [
            title_bar(ui, _("The voyage"), self.back, partial(open_rules, self._app)),
            div(".scroll")[
                div(".rows", role="radiogroup", aria_label=_("Map"))[
                    journey(Journey.QUICK, "sail", quick, None),
                    journey(
                        Journey.LONG, "supply", long, _("Takes 7 or more.") if too_few else None
                    ),
                ],
                self._bots.count("") > 1
                and [
                    h2(id="votes")[_("Voting on a mutiny")],
                    div(".rows", role="radiogroup", aria_labelledby="votes")[
                        vote("fists", "fist", fists, secret=False),
                        vote("secret-bids", "phone", bids, secret=True),
                    ],
                    h2(id="rituals")[_("Cult rituals")],
                    div(".rows", role="radiogroup", aria_labelledby="rituals")[
                        ritual("lap", "phone", lap, shut=False),
                        ritual("eyes-shut", "eye-shut", night, shut=True),
                    ],
                ],
                h2[_("Extras")],
                div(".rows")[
                    option(
                        ui,
                        "characters",
                        "character",
                        cast,
                        switch,
                        on=self._characters,
                        role="switch",
                    ),
                    self._characters
                    and ui.button("cast", in_play, partial(self._app.open, self._cast), "wide"),
                ],
            ],
            actions(
                ui.main(
                    _("Cast off"),
                    self._cast_off,
                    _("Leave in at least one character for each player.") if short else None,
                )
            ),
        ]
        return Page("choices", "form", body)

    def _cast(self, ui: Ui) -> Sheet:
        def leave_out(cards: set[Character]) -> None:
            self._chosen["leave_out"] = sorted(map(str, cards))

        def card(which: Character) -> Node:
            told, out = character(which), set(self._left_out)
            switch = partial(leave_out, out ^ {which})
            text = told.name, told.effect
            return option(
                ui, which, emblem(which), text, switch, on=which not in out, role="checkbox"
            )

        lead = _("Each player is dealt one of the ticked cards. The Captain card is always in.")
        buttons = [
            ui.button("none", _("Untick all"), partial(leave_out, {*_DEALT})),
            ui.button("all", _("Tick all"), partial(leave_out, set())),
        ]
        title = _("{count} of {all} characters").format(
            count=len(_DEALT) - len(self._left_out), all=len(_DEALT)
        )
        return Sheet(title, [p(".lead")[lead], div(".rows.cast")[map(card, _DEALT)]], buttons)

    def _cast_off(self) -> None:
        shelf = self._app.shelf
        options = {
            "journey": self._journey,
            "characters": self._characters,
            "leave_out": self._left_out,
        }
        shelf.crew.choices[RULES.name] = self._chosen
        shelf.keep_crew()
        if self._gathering:
            self._gathering.start(RULES.name, options)
        else:
            customs = {"secret_bids": self._secret_bids, "eyes_shut": self._eyes_shut}
            saved = deal(RULES, self._names, options, customs, self._bots)
            shelf.keep_game(saved)
            embark(self._app, saved)
