"""The points that a bot can make, before they are put into words."""

from enum import StrEnum, auto
from typing import NamedTuple

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken.actions import Claim


class Topic(StrEnum):
    # A move
    APPOINT = auto()  # `other` navigates
    LIEUTENANT = auto()  # the other post stays empty
    NAVIGATOR = auto()
    RULE_OUT = auto()
    MERMAID = auto()
    TELESCOPE = auto()
    HELD = auto()
    AS_CAPTAIN = auto()
    AS_LIEUTENANT = auto()
    AS_NAVIGATOR = auto()
    DISCARDS = auto()
    TOP_CARD = auto()
    CABIN = auto()
    ACCUSE = auto()
    # Against the seat
    LASH_NO_SAILOR = auto()
    I_FOUND_FOE = auto()
    LIED_OF_ME = auto()  # after a search
    CONTRADICTS_ME = auto()
    NAMED = auto()  # by `other`, after a search
    CONTRADICTED = auto()
    PASSED_NO_BLUE = auto()
    RED_TWICE = auto()
    ACCUSED_ME = auto()
    STASH = auto()
    WENT_RED = auto()
    WENT_YELLOW = auto()
    ACCUSED = auto()  # by `other`
    DISTRUST = auto()
    # For the seat
    I_FOUND_SAILOR = auto()
    VOUCHED = auto()  # by `other`, after a search
    LASH_NO_PIRATE = auto()
    BLUE_TWICE = auto()
    WENT_BLUE = auto()
    ANOTHER_CHANCE = auto()
    TRUST = auto()
    # Owning what goes against earlier words
    RELENT = auto()
    TURN = auto()
    RECANT = auto()  # its claim of that cabin
    NO_CHOICE = auto()
    CONSULTED = auto()
    SAME_OFFICERS = auto()  # as those that it mutinied against
    # Taking no side
    UNTESTED = auto()
    MY_TURN = auto()
    TEST_THE_WATER = auto()
    GOADED = auto()
    # To what a person has put on the record
    DENY = auto()
    THANK = auto()
    CALL_LIE = auto()
    FITS = auto()
    MISFIT = auto()
    # To a question
    SURE_OF_NOBODY = auto()
    SUSPECT_NOBODY = auto()
    HUNCH = auto()
    WHEN = auto()
    NO_CARDS_YET = auto()
    NO_COMMENT = auto()
    ASKED_AGAIN = auto()
    # Filling
    ASIDE = auto()
    SIGNATURE = auto()  # makes a speech new when all its wordings have been heard


class Point(NamedTuple):
    """It has just the parts that its topic's wordings show, so equal sentences read alike."""

    topic: Topic
    seat: Seat | None = None
    other: Seat | None = None
    claim: Claim | None = None
    round: int | None = None


class Wording(NamedTuple):
    topic: Topic
    voice: str  # a bot's name, or "" for the plain voice
    number: int


class Sentence(NamedTuple):
    point: Point
    wording: Wording


class Utterance(NamedTuple):
    seat: Seat
    sentences: tuple[Sentence, ...]
