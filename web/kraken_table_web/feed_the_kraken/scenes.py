"""All that a voyage's screen can be showing. An update picks one, and drawing only reads it."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken.pieces import Sighting
from kraken_table_web.play.private_turn import Turn
from kraken_table_web.ui.drawing import Handler

from .bots.pace import Stop
from .narrator.ceremony import Ceremony
from .private.hand_overs import HandOver
from .private.notebook import Notebook
from .public.layout import Prompt
from .public.news import News
from .staging.spotlights import Spotlight


class Plain(Enum):
    MUSTER = auto()
    ENDING = auto()


class Idle(Enum):
    SKIPPING = auto()
    WAITING = auto()  # for other phones
    WATCHING = auto()  # a bot


@dataclass(frozen=True, slots=True)
class Briefing:
    turn: Turn


@dataclass(frozen=True, slots=True)
class Answering:
    turn: Turn
    hand_over: HandOver


@dataclass(frozen=True, slots=True)
class Peeking:
    turn: Turn
    notebook: Notebook


@dataclass(frozen=True, slots=True)
class Night:
    ceremony: Ceremony | None  # None until the table begins it


@dataclass(frozen=True, slots=True)
class Spotlit:
    name: str
    spotlight: Spotlight
    onward: Handler | None  # None where it waits for another phone
    news: News | None = None


@dataclass(frozen=True, slots=True)
class Report:
    name: str
    news: News
    prompt: Prompt


@dataclass(frozen=True, slots=True)
class Asked:
    seat: Seat


InHand: TypeAlias = Briefing | Answering | Peeking
# A Sighting is one that a solo player is asked to claim, and a Stop is why the bots wait for a tap.
Public: TypeAlias = Idle | Report | Asked | Sighting | Stop
Scene: TypeAlias = Plain | InHand | Night | Spotlit | Public
