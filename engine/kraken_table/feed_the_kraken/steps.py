"""The points at which the game waits for somebody."""

from enum import StrEnum


class Step(StrEnum):
    APPOINT = "appoint"
    VOTE = "vote"
    TIE = "tie"
    OFFICERS_CHOOSE = "officers_choose"
    NAVIGATOR_CHOOSES = "navigator_chooses"
    EMERGENCY = "emergency"
    REVEAL = "reveal"
    CABIN_SEARCH = "cabin_search"
    SEARCH_RESULT = "search_result"
    FLOGGING = "flogging"
    OFF_WITH_THE_TONGUE = "off_with_the_tongue"
    FEED_THE_KRAKEN = "feed_the_kraken"
    MERMAID = "mermaid"
    MERMAID_CARDS = "mermaid_cards"
    TELESCOPE = "telescope"
    TELESCOPE_CARD = "telescope_card"
    UPRISING = "uprising"
    CONVERSION = "conversion"
    CONVERSION_NOTE = "conversion_note"
    GUNS_STASH = "guns_stash"
    CULT_SEARCH = "cult_search"
    OVER = "over"
