"""The games on the app's shelf."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from kraken_table.kraken_wind.setup import PLAYERS

from .app import App
from .feed_the_kraken import reference, setup, solo, voyage
from .feed_the_kraken.assistant import menu as assistant_menu
from .feed_the_kraken.assistant import screen as assistant_screen
from .feed_the_kraken.assistant import setup as assistant_setup
from .kraken_wind import reference as wind_reference
from .kraken_wind import screen as wind_screen
from .kraken_wind import setup as wind_setup
from .kraken_wind import solo as wind_solo
from .kraken_wind.assistant import setup as wind_assistant
from .language import _
from .linking.gathering import Gathering
from .stored import SavedGame


@dataclass(frozen=True, slots=True)
class Box:
    title: str
    blurb: Callable[[], str]
    seats: range
    set_up: Callable[[App], None]
    resume: Callable[[App, SavedGame], None]  # raises BadRecord
    rules: Callable[[App], None]
    host: Callable[[Gathering], None]  # its options, on the phone that deals
    join: Callable[[Gathering], None]
    solo: Callable[[App], None] | None = None
    assistant: bool = False  # played beside the real board

    @property
    def full_title(self) -> str:
        """Tells an assistant from its game."""
        return _("{game}, real board").format(game=self.title) if self.assistant else self.title


BOXES: Mapping[str, Box] = {
    "feed-the-kraken": Box(
        "Feed the Kraken",
        lambda: _("Hidden roles for 5 to 11"),
        setup.SEATS,
        setup.begin,
        voyage.embark,
        reference.open_rules,
        setup.host,
        voyage.join,
        solo=solo.begin,
    ),
    "kraken-wind": Box(
        "Kraken Wind",
        lambda: _("Trade and dodge, for 2 to 6"),
        PLAYERS,
        wind_setup.begin,
        wind_screen.embark,
        wind_reference.open_rules,
        wind_setup.host,
        wind_screen.join,
        solo=wind_solo.begin,
    ),
    "feed-the-kraken-assistant": Box(
        "Feed the Kraken",
        lambda: _("Checklist, narrator, keeper of secrets, tracker"),
        setup.SEATS,
        assistant_menu.begin,
        assistant_screen.embark,
        reference.open_rules,
        assistant_setup.host,
        assistant_screen.join,
        assistant=True,
    ),
    "kraken-wind-assistant": Box(
        "Kraken Wind",
        lambda: _("Moves the tentacles and keeps the gold"),
        PLAYERS,
        wind_assistant.begin,
        wind_assistant.embark,
        wind_reference.open_rules,
        wind_assistant.host,
        wind_assistant.join,
        assistant=True,
    ),
}
