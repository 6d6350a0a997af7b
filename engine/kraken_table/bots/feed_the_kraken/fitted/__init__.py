"""The numbers that self-play has fitted. `python -m training.feed_the_kraken.fit` writes them."""

import json
from enum import StrEnum
from importlib.resources import files
from typing import NotRequired, TypedDict


class Company(StrEnum):
    """The kinds of table, each with numbers of its own. `silence.py` tells them apart."""

    TALKING = "talking"
    QUIET = "quiet"  # simple players
    GUARDED = "guarded"  # simple players who claim their hands, except as navigator


class Numbers(TypedDict):
    # What others do. A list of three is by faction, or by colour; one of four is by role.
    tastes: dict[str, list[list[float]]]  # by place: see course.Tastes
    candour: dict[str, list[float]]  # how often the truth is told of a thing
    tells: dict[str, list[float]]  # by kind: see tells.py
    bidding: dict[str, float]
    # Of simple players only. By kind and mood, the same two rates: see rebellion/bidders.py
    bidders: NotRequired[dict[str, list[list[float]]]]
    # What positions are worth
    sails: dict[str, list[float]]  # by place: how often each colour sails from it
    feeds_the_leader: list[float]  # by the captain's role, and last for any captain
    ritual: float  # what an uprising adds to the Cult's chances
    # By kind of choice and by role, a weight for each trait: see the package `choices`
    weights: dict[str, list[list[float]]]


# Read it only within functions: the fitting replaces its contents before it plays.
NUMBERS: dict[Company, Numbers] = {
    company: json.loads(files(__package__).joinpath(f"{company}.json").read_bytes())
    for company in Company
}
