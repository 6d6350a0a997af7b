"""How a table on one phone plays, where the rules do not care."""

from dataclasses import dataclass

from kraken_table_web.storage.preferences import Preferences


@dataclass
class VoyagePreferences(Preferences):
    secret_bids: bool = False  # or else real fists
    eyes_shut: bool = False  # or else the phone goes round in a ritual
    had_eyes_shut: bool = False  # earlier in this game, so that some decoys are the app's
