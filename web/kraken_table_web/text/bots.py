"""How bots appear among the players: their names and their levels."""

from collections.abc import Container, Iterable, Sequence
from itertools import chain, count

from kraken_table.bots.tempers import NAMES
from kraken_table.bots.tempers import bot_number as bot_number
from kraken_table.core.rules import Seat

from .language import _, pgettext
from .names import likeness

LEVELS = ("easy", "medium", "hard")


def free_name(taken: Iterable[str]) -> str:
    """The first name for a bot that nobody aboard has."""
    used = set(map(likeness, taken))
    numbered = (f"{NAMES[0]} {number}" for number in count(2))
    return next(name for name in chain(NAMES, numbered) if likeness(name) not in used)


def is_bot_name(name: str) -> bool:
    """Or the bot stands in for the person whose name it has."""
    return bot_number(name) is not None


def names_for_bots(names: Sequence[str], bots: Container[Seat]) -> dict[Seat, str]:
    """For a new game, in which no bot stands in for anybody."""
    given: dict[Seat, str] = {}
    for seat, name in enumerate(names):
        if seat in bots and not is_bot_name(name):
            given[seat] = free_name([*names, *given.values()])
    return given


def level_name(level: str) -> str:
    return {
        "easy": pgettext("bot’s level", "Easy"),
        "medium": pgettext("bot’s level", "Medium"),
        "hard": pgettext("bot’s level", "Hard"),
    }.get(level, level)


def bot_label(level: str) -> str:
    labels = {"easy": _("Easy bot"), "medium": _("Medium bot"), "hard": _("Hard bot")}
    return labels.get(level, _("Bot"))


def level_too_new() -> str:
    return _("A phone at this table has an older app, without medium bots.")
