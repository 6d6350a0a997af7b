"""Dates, counts and the games' own terms, as the logbook says them."""

import time
from collections.abc import Sequence

from kraken_table_web.games import GAME_ENTRIES
from kraken_table_web.storage.summary import Summary
from kraken_table_web.text.language import _, ngettext


def day(when: int) -> str:
    at = time.localtime(when)
    month = _("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()[at.tm_mon - 1]
    date = _("{day} {month}").format(day=at.tm_mday, month=month)
    return date if at.tm_year == time.localtime().tm_year else f"{date} {at.tm_year}"


def moment(when: int) -> str:
    return f"{day(when)}, {time.strftime('%H:%M', time.localtime(when))}"


def days(first: int, last: int) -> str:
    ends = {"first": day(first), "last": day(last)}
    return ends["first"] if len({*ends.values()}) == 1 else _("{first} to {last}").format(**ends)


def games(count: int) -> str:
    return ngettext("{count} game", "{count} games", count).format(count=count)


def played(results: Sequence[Summary]) -> str:
    """Solo games are counted apart, as no swap carries them."""
    solo = sum(it.is_solo for it in results)
    if solo in (0, len(results)):
        return games(len(results))
    return _("{games} and {count} solo").format(games=games(len(results) - solo), count=solo)


def share(some: int, total: int) -> str:
    return _("{some} of {total}").format(some=some, total=total)


def title(game: str) -> str:
    return GAME_ENTRIES[game].full_title if game in GAME_ENTRIES else _("An unknown game")


def side(game: str, name: str) -> str:
    return GAME_ENTRIES[game].side_name(name) if game in GAME_ENTRIES else name


def award(game: str, kind: str) -> str:
    return GAME_ENTRIES[game].award_name(kind) if game in GAME_ENTRIES else kind
