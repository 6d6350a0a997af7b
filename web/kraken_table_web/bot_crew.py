"""How bots appear among the players: their names, their levels and their badge."""

from collections.abc import Iterable
from itertools import chain, count

from htpy import Element, span

from kraken_table.core.rules import Seat
from kraken_table.table.journal import Handed
from kraken_table.table.phone import Sight

from .language import _
from .names import likeness
from .ui import art

LEVELS = ("easy", "hard")

# Each has its own initial, and none hints at a side.
_NAMES = (
    "Rowbot",
    "Tugbot",
    "Halibot",
    "Barnabot",
    "Jollybot",
    "Lifebot",
    "Steambot",
    "Ferrybot",
    "Keelbot",
    "Mailbot",
    "Dockbot",
)


def free_name(taken: Iterable[str]) -> str:
    """The first name for a bot that nobody aboard has."""
    used = set(map(likeness, taken))
    numbered = (f"{_NAMES[0]} {number}" for number in count(2))
    return next(name for name in chain(_NAMES, numbered) if likeness(name) not in used)


def lone_seat(sight: Sight[object]) -> Seat | None:
    """The one person among bots, who can be called "you", unless another has ever sat here."""
    if len(sight.names) - len(sight.bots) != 1:
        return None
    seat = next(seat for seat in range(len(sight.names)) if seat not in sight.bots)
    entries = (notice.entry for notice in sight.notices)
    return None if any(isinstance(it, Handed) and it.seat != seat for it in entries) else seat


def level_name(level: str) -> str:
    return {"easy": _("Easy"), "hard": _("Hard")}.get(level, level)


def bot_label(level: str) -> str:
    return {"easy": _("Easy bot"), "hard": _("Hard bot")}.get(level, _("Bot"))


def bot_badge() -> Element:
    return span(".bot-badge", role="img", aria_label=_("Bot"))[art("bot")]
