"""The games that the app has."""

from .feed_the_kraken import poster
from .feed_the_kraken import screen as voyage
from .feed_the_kraken.assistant import menu as assistant_menu
from .feed_the_kraken.assistant import screen as assistant_screen
from .feed_the_kraken.assistant import setup as assistant_setup
from .feed_the_kraken.learn import reference
from .feed_the_kraken.recap import awards
from .feed_the_kraken.setup import choices as setup
from .kraken_wind import poster as wind_poster
from .kraken_wind import screen as wind_screen
from .kraken_wind import setup as wind_setup
from .kraken_wind.assistant import screen as wind_assistant
from .kraken_wind.learn import reference as wind_reference
from .kraken_wind.recap import awards as wind_awards
from .play.exporting import warn_of_roles, warn_of_rolls
from .play.game_entry import GameEntries, GameEntry
from .text.language import _

GAME_ENTRIES: GameEntries = {
    "feed-the-kraken": GameEntry(
        "Feed the Kraken",
        lambda: _("Hidden roles for 5 to 11"),
        setup.begin,
        reference.open_rules,
        setup.host,
        voyage.VoyageScreen,
        warn_of_roles,
        awards.tally,
        awards.award_name,
        awards.side_name,
        wakes=poster.wakes,
        solo=voyage.begin_solo,
        cover="landfall-cult",
    ),
    "kraken-wind": GameEntry(
        "Kraken Wind",
        lambda: _("Trade and dodge, for 2 to 6"),
        wind_setup.begin,
        wind_reference.open_rules,
        wind_setup.host,
        wind_screen.WindScreen,
        warn_of_rolls,
        wind_awards.tally,
        wind_awards.award_name,
        wakes=wind_poster.wakes,
        solo=wind_screen.begin_solo,
        cover="wind-landfall",
    ),
    "feed-the-kraken-assistant": GameEntry(
        "Feed the Kraken",
        lambda: _("Checklist, narrator, keeper of secrets, tracker"),
        assistant_menu.begin,
        reference.open_rules,
        assistant_setup.host,
        assistant_screen.AssistantScreen,
        warn_of_roles,
        awards.tally,
        awards.award_name,
        awards.side_name,
        wakes=poster.wakes,
        assistant=True,
        cover="landfall-cult",
    ),
    "kraken-wind-assistant": GameEntry(
        "Kraken Wind",
        lambda: _("Moves the tentacles and keeps the gold"),
        wind_assistant.begin,
        wind_reference.open_rules,
        wind_assistant.host,
        wind_assistant.AssistantScreen,
        warn_of_rolls,
        wind_awards.tally,
        wind_awards.award_name,
        wakes=wind_poster.wakes,
        assistant=True,
        cover="wind-landfall",
    ),
}
