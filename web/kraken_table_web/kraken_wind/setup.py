"""Setting up: the crew, who of them sails, and whether later players get a head start."""

from dataclasses import dataclass
from functools import partial

from htpy import Node, button, div, h2, p, span

from kraken_table.kraken_wind.game import RULES
from kraken_table.kraken_wind.setup import FAIR_START_FROM, PLAYERS
from kraken_table_web.app import App, Screen
from kraken_table_web.play.session import Lobby, deal
from kraken_table_web.setup.crew import CrewScreen, levels
from kraken_table_web.storage.preferences import Remembered
from kraken_table_web.text.language import _, named, prose
from kraken_table_web.ui.drawing import Page, Ui
from kraken_table_web.ui.widgets import Field, actions, option, portrait, pressed, title_bar

from .learn.reference import open_rules, teach
from .pieces import crest
from .screen import WindScreen


def begin(app: App) -> None:
    def choose(names: list[str]) -> None:
        app.go(Choices(app, names))

    app.go(CrewScreen(app, PLAYERS, choose, partial(open_rules, app), may_sit_out=True, bots=True))


def host(lobby: Lobby) -> None:
    lobby.app.go(Choices(lobby.app, lobby.players, lobby))


@dataclass
class _Chosen(Remembered):
    key = RULES.name
    fair_start: bool = False
    fair_start_chosen: bool = False  # earlier releases stored "off" whether or not it was
    last_call: bool = True


class Choices(Screen):
    def __init__(self, app: App, names: list[str], lobby: Lobby | None = None) -> None:
        self._app = app
        self._lobby = lobby
        self._names = names
        self._sailing = set(range(min(len(names), PLAYERS[-1])))
        self._chosen = _Chosen.recall(app.storage)
        self.teach = not _Chosen.ever_chosen(app.storage)

    @property
    def _crew(self) -> list[str]:
        return [self._names[place] for place in sorted(self._sailing)]

    @property
    def _fair_start(self) -> bool:
        if self._chosen.fair_start or self._chosen.fair_start_chosen:
            return self._chosen.fair_start
        return len(self._sailing) >= FAIR_START_FROM

    def _flip_fair_start(self) -> None:
        self._chosen.fair_start, self._chosen.fair_start_chosen = not self._fair_start, True

    def back(self) -> None:
        if self._lobby:
            self._lobby.to_lobby()
        else:
            begin(self._app)

    def page(self, ui: Ui) -> Page:
        count, field = len(self._sailing), partial(Field, ui, self._chosen)
        fair = _("The third and fourth to play start with 1 gold, the fifth and sixth with 2.")
        if count >= FAIR_START_FROM:
            fair = prose(fair, _("Suggested for a fleet this size."))
        text, flip = (_("Fair start"), fair), self._flip_fair_start
        last_call = _("Last call"), _("Once the islands are bare, ten more rounds at most.")
        lesson = _("Teach the table"), _("One minute, in pictures, before the first roll.")
        too_few = _("It takes two to play.") if count < PLAYERS[0] else None
        if not too_few and not self._lobby and all(levels(self._app, self._crew)):
            too_few = _("Bots need somebody to play with. Add a player.")
        body = [
            title_bar(ui, _("The fleet"), self.back, partial(open_rules, self._app)),
            div(".scroll")[
                not self._lobby and self._berths(ui),
                h2[_("Before you sail")],
                div(".rows")[
                    (count > PLAYERS[0] or bool(self._lobby))
                    and option(
                        ui,
                        "fair-start",
                        "wind-coin",
                        text,
                        flip,
                        on=self._fair_start,
                        role="switch",
                    ),
                    field("last_call").switch("bell", *last_call),
                    not self._lobby and Field(ui, self, "teach").switch("help", *lesson),
                ],
            ],
            actions(ui.main(_("Cast off"), self._cast_off, too_few)),
        ]
        return Page("wind-choices", "form", body)

    def _berths(self, ui: Ui) -> Node:
        lead = _("These are your ships. Tap a name to sit this game out.")
        if len(self._names) > PLAYERS[-1]:
            lead = _("There are six ships. Tap a name to sit out, or to sail.")
        faces = dict(enumerate(ui.faces(self._names)))
        faces |= zip(sorted(self._sailing), ui.faces(self._crew), strict=True)
        berths = [self._berth(ui, place, face) for place, face in faces.items()]
        return [p(".lead")[lead], div(".picks.two")[berths]]

    def _berth(self, ui: Ui, place: int, face: str) -> Node:
        sails = place in self._sailing
        full = not sails and len(self._sailing) == PLAYERS[-1]
        why_not = _("All six ships are taken. Tap somebody to sit out first.") if full else None
        flip = partial(self._sailing.symmetric_difference_update, {place})
        return button(".wind-berth", ui.tap(f"berth-{place}", flip, why_not), pressed(sails))[
            crest(sorted(self._sailing).index(place), face) if sails else portrait(face),
            span(".who")[named(self._names[place])],
        ]

    def _cast_off(self) -> None:
        app = self._app
        options = {"fair_start": self._fair_start, "last_call": self._chosen.last_call}
        self._chosen.remember(app.storage)
        if self._lobby:
            self._lobby.start(RULES.name, options)
            return
        saved = deal(RULES, self._crew, options, {}, levels(app, self._crew))
        WindScreen.begin(app, saved)
        if self.teach:
            teach(app)
