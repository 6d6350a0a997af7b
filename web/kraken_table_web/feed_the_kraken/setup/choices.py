"""Setting up a voyage: the crew, then the map, the characters and the way to vote."""

from dataclasses import dataclass
from functools import partial

from htpy import Node, div, h2, p

from kraken_table.feed_the_kraken import setup
from kraken_table.feed_the_kraken.game import RULES
from kraken_table.feed_the_kraken.pieces import Character, Journey
from kraken_table_web.app import App, Screen
from kraken_table_web.play.session import Lobby, deal
from kraken_table_web.setup.crew import CrewScreen, levels
from kraken_table_web.storage.preferences import Remembered
from kraken_table_web.text.language import _, ngettext, pgettext, prose
from kraken_table_web.ui.drawing import Page, Sheet, Ui
from kraken_table_web.ui.widgets import Field, actions, option, radio_group, title_bar

from ..learn.reference import open_rules
from ..preferences import VoyagePreferences
from ..screen import VoyageScreen
from ..text.character_words import character, emblem

_DEALT = setup.character_pool({"characters": True, "leave_out": ()})
_EYES_SHUT_FROM = 8  # players. A conversion by hand takes up to two hand-overs for each


def begin(app: App) -> None:
    rules = partial(open_rules, app)
    app.go(CrewScreen(app, RULES.seats, lambda crew: app.go(Choices(app, crew)), rules, bots=True))


def host(lobby: Lobby) -> None:
    lobby.app.go(Choices(lobby.app, lobby.players, lobby))


@dataclass
class _Chosen(Remembered):
    """What the players have left at None follows their experience and the size of the crew."""

    key = RULES.name
    secret_bids: bool = False
    eyes_shut: bool | None = None
    characters: bool | None = None
    leave_out: tuple[str, ...] | None = None


class Choices(Screen):
    def __init__(self, app: App, names: list[str], lobby: Lobby | None = None) -> None:
        self._app = app
        self._lobby = lobby
        self._names = names
        self._bots = [] if lobby else levels(app, names)
        self._first_game = not app.storage.has_finished(RULES.name)
        self._chosen = _Chosen.recall(app.storage)
        self._journey = Journey.QUICK if self._first_game else setup.usual_journey(len(names))

    @property
    def _characters(self) -> bool:
        chosen = self._chosen.characters
        return not self._first_game if chosen is None else chosen

    @property
    def _is_a_crowd(self) -> bool:
        return self._bots.count("") >= _EYES_SHUT_FROM

    @property
    def eyes_shut(self) -> bool:
        return self._is_a_crowd if self._chosen.eyes_shut is None else self._chosen.eyes_shut

    @eyes_shut.setter
    def eyes_shut(self, chosen: bool) -> None:
        self._chosen.eyes_shut = chosen

    @property
    def _left_out(self) -> list[Character]:
        kept = self._chosen.leave_out
        names = setup.usually_left_out(len(self._names)) if kept is None else kept
        return [card for card in _DEALT if card in names]

    def back(self) -> None:
        if self._lobby:
            self._lobby.to_lobby()
        else:
            begin(self._app)

    def page(self, ui: Ui) -> Page:
        journey = Field(ui, self, "_journey")
        quick = _("Quick journey"), _("5 to 9 moves. Best for a first game.")
        long = _("Long journey"), _("6 to 11 moves, with floggings.")
        cast = _("Characters"), _("A secret power each. Not for a first game.")
        too_few = _("Takes 7 or more.") if len(self._names) < setup.LONG_JOURNEY_FROM else None
        on, left = self._characters, len(_DEALT) - len(self._left_out)
        short = on and left < len(self._names)
        why_not = _("Leave in at least one character for each player.") if short else None
        switch = partial(setattr, self._chosen, "characters", not on)
        in_play = _("Choose the cards: {count} of {all}").format(count=left, all=len(_DEALT))
        body = [
            title_bar(ui, _("The voyage"), self.back, partial(open_rules, self._app)),
            div(".scroll")[
                div(".rows", role="radiogroup", aria_label=pgettext("noun", "Map"))[
                    journey.radio("quick", Journey.QUICK, "sail", *quick),
                    journey.radio("long", Journey.LONG, "supply", *long, too_few),
                ],
                self._bots.count("") > 1 and self._ways_to_play(ui),
                h2[_("Extras")],
                div(".rows")[
                    option(ui, "characters", "character", cast, switch, on=on, role="switch"),
                    on and ui.button("cast", in_play, partial(self._app.open, self._cast), "wide"),
                ],
            ],
            actions(ui.main(_("Cast off"), self._cast_off, why_not)),
        ]
        return Page("choices", "form", body)

    def _ways_to_play(self, ui: Ui) -> Node:
        """For several people round one phone."""
        vote, ritual = Field(ui, self._chosen, "secret_bids"), Field(ui, self, "eyes_shut")
        fists = _("Real fists"), _("Show fingers on a count of three.")
        bids = _("Secret bids"), _("The phone goes round each time.")
        lap = _("Pass the phone"), _("Everybody does the same on screen. Silent.")
        narrates = _("The phone lies in the middle and narrates.")
        if self._is_a_crowd:
            narrates = prose(narrates, _("Suggested for a crew this size."))
        night = pgettext("way to hold rituals", "Eyes shut"), narrates
        votes = [
            vote.radio("fists", False, "fist", *fists),
            vote.radio("secret-bids", True, "phone", *bids),
        ]
        rituals = [
            ritual.radio("lap", False, "phone", *lap),
            ritual.radio("eyes-shut", True, "eye-shut", *night),
        ]
        return [
            radio_group("votes", _("Voting on a mutiny"), votes),
            radio_group("rituals", _("Cult rituals"), rituals),
        ]

    def _cast(self, ui: Ui) -> Sheet:
        out = set(self._left_out)

        def leave_out(cards: set[Character]) -> None:
            self._chosen.leave_out = tuple(sorted(cards))

        def card(which: Character) -> Node:
            told, switch = character(which), partial(leave_out, out ^ {which})
            text, on = (told.name, told.effect), which not in out
            return option(ui, which, emblem(which), text, switch, on=on, role="checkbox")

        lead = _("Each player is dealt one of the ticked cards. The Captain card is always in.")
        buttons = [
            ui.button("none", _("Untick all"), partial(leave_out, {*_DEALT})),
            ui.button("all", _("Tick all"), partial(leave_out, set())),
        ]
        title = ngettext("{count} of {all} character", "{count} of {all} characters", len(_DEALT))
        title = title.format(count=len(_DEALT) - len(out), all=len(_DEALT))
        return Sheet(title, [p(".lead")[lead], div(".rows.cast")[map(card, _DEALT)]], buttons)

    def _cast_off(self) -> None:
        options = {
            "journey": self._journey,
            "characters": self._characters,
            "leave_out": self._left_out,
        }
        self._chosen.remember(self._app.storage)
        if self._lobby:
            self._lobby.start(RULES.name, options)
        else:
            preferences = VoyagePreferences(self._chosen.secret_bids, self.eyes_shut)
            saved = deal(RULES, self._names, options, preferences.stored(), self._bots)
            VoyageScreen.begin(self._app, saved)
