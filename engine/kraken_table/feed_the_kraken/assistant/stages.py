"""What the assistant expects to be told next."""

from enum import StrEnum


class Stage(StrEnum):
    CHIPS = "chips"
    SECRET = "secret"  # a step of the digital game is open, such as a ritual
    ON_CALL = "on_call"  # a keeper with no tracker cannot know what is due
    FIRST_CAPTAIN = "first_captain"
    ROUND = "round"
    MAP_ACTION = "map_action"
    WHO_WAS_FED = "who_was_fed"  # a tracker with no keeper has to ask
    RITUAL = "ritual"
    LANDFALL = "landfall"
    WINNERS = "winners"
    OVER = "over"
