"""How somebody likes their solo games, and dealing one to suit."""

from dataclasses import asdict, dataclass, field
from typing import Self

from kraken_table.core.codec import from_json
from kraken_table.core.errors import BadRecord
from kraken_table.feed_the_kraken.game import RULES
from kraken_table.feed_the_kraken.pieces import Chip, Journey
from kraken_table.feed_the_kraken.setup import CREW_CARDS, LONG_JOURNEY_FROM
from kraken_table.table.dealer import Dealer
from kraken_table_web import names
from kraken_table_web.app import App
from kraken_table_web.bot_crew import LEVELS, free_name
from kraken_table_web.language import _
from kraken_table_web.sitting import LocalSitting, deal
from kraken_table_web.stored import SavedGame

from ..sight import KrakenSitting

SIDES = ("", Chip.SAILOR.value, Chip.PIRATE.value, Chip.CULT_LEADER.value)

_KEY = f"{RULES.name}/solo"


@dataclass(slots=True)
class Wishes:
    side: str = ""  # empty leaves it to the deal
    level: str = "hard"
    players: int = 7
    long: bool = False
    characters: bool = False
    name: str = ""
    waits_for_taps: bool = False  # or else news moves on by itself
    coached: bool = True
    taught: list[str] = field(default_factory=list)  # the coach's lessons so far

    @classmethod
    def of(cls, app: App) -> Self:
        try:
            kept = from_json(dict(app.shelf.crew.choices.get(_KEY, {})), cls)
        except BadRecord:
            return cls()
        sound = kept.side in SIDES and kept.level in LEVELS and kept.players in CREW_CARDS
        return kept if sound else cls()

    def keep(self, app: App) -> None:
        app.shelf.crew.choices[_KEY] = asdict(self)
        app.shelf.keep_crew()

    @property
    def journey(self) -> Journey:
        return Journey.LONG if self.long and self.players >= LONG_JOURNEY_FROM else Journey.QUICK

    @property
    def called(self) -> str:
        return names.tidy(self.name)[: names.MAX_NAME] or _("Matey")


def is_solo(saved: SavedGame) -> bool:
    return bool(saved.customs.get("solo"))


def sit_down(app: App) -> KrakenSitting:
    """A new game. It takes the place of any that was dealt and never begun."""
    for old in [*app.shelf.games.values()]:
        if is_solo(old) and old.table.terms.game == RULES.name and not old.briefed:
            app.shelf.forget_game(old)
    wishes = Wishes.of(app)
    crew = [wishes.called]
    while len(crew) < wishes.players:
        crew.append(free_name(crew))
    options = {"journey": wishes.journey, "characters": wishes.characters}
    bots = ["", *[wishes.level] * (wishes.players - 1)]
    # Whole deals are thrown away, so the one that stays is as random as any with that side.
    while True:
        saved = deal(RULES, crew, options, {"solo": True}, bots)
        dealer = Dealer(RULES, saved.table)
        me = dealer.referee.view(0).me
        if me and wishes.side in ("", me.chip):
            break
    saved.seen = 1  # there is no table to read the muster to
    app.shelf.keep_game(saved)
    return LocalSitting(app, dealer, saved)
