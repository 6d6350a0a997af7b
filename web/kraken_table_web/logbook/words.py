"""Counts and the games' own terms, as the logbook says them."""

from collections.abc import Sequence

from kraken_table_web.games import GAME_ENTRIES
from kraken_table_web.storage.summary import Summary
from kraken_table_web.text.language import _, ngettext


def games(count: int) -> str:
    return ngettext("{count} game", "{count} games", count).format(count=count)


def played(results: Sequence[Summary]) -> str:
    """Solo games are counted apart, as no swap carries them."""
    solo = sum(it.is_solo for it in results)
    if solo in (0, len(results)):
        return games(len(results))
    # Translators: {games} is “5 games”, and {count} more were played alone.
    return ngettext("{games} and {count} solo", "{games} and {count} solo", solo).format(
        games=games(len(results) - solo), count=solo
    )


def share(some: int, total: int) -> str:
    return _("{some} of {total}").format(some=some, total=total)


def title(game: str) -> str:
    return GAME_ENTRIES[game].full_title if game in GAME_ENTRIES else _("An unknown game")


def side(game: str, name: str) -> str:
    return GAME_ENTRIES[game].side_name(name) if game in GAME_ENTRIES else name


def award(game: str, kind: str) -> str:
    return GAME_ENTRIES[game].award_name(kind) if game in GAME_ENTRIES else kind
