"""The bots' names, and the temper that goes with each. Neither has anything to do with a side."""

from dataclasses import dataclass
from enum import IntEnum


class Nerve(IntEnum):
    CAREFUL = -1
    EVEN = 0
    BOLD = 1


@dataclass(frozen=True, slots=True)
class Temper:
    nerve: Nerve
    talkative: bool


PLAIN = Temper(Nerve.EVEN, talkative=True)  # of a bot that stands in for a person, or has no name

# Each has its own initial.
TEMPERS = {
    "Rowbot": Temper(Nerve.BOLD, talkative=True),
    "Tugbot": Temper(Nerve.CAREFUL, talkative=False),
    "Halibot": Temper(Nerve.CAREFUL, talkative=True),
    "Barnabot": Temper(Nerve.BOLD, talkative=False),
    "Jollybot": Temper(Nerve.BOLD, talkative=True),
    "Lifebot": Temper(Nerve.CAREFUL, talkative=True),
    "Steambot": Temper(Nerve.BOLD, talkative=True),
    "Ferrybot": Temper(Nerve.CAREFUL, talkative=True),
    "Keelbot": Temper(Nerve.CAREFUL, talkative=False),
    "Mailbot": Temper(Nerve.CAREFUL, talkative=True),
    "Dockbot": Temper(Nerve.BOLD, talkative=False),
}
NAMES = tuple(TEMPERS)


def bot_number(name: str) -> int | None:
    """The place of a bot's name in the list. "Rowbot 2" is a second Rowbot."""
    stem = name.rstrip("0123456789").removesuffix(" ")
    return NAMES.index(stem) if stem in NAMES else None


def temper_of(name: str) -> Temper:
    number = bot_number(name)
    return PLAIN if number is None else TEMPERS[NAMES[number]]
