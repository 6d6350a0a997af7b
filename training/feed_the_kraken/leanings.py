"""The habits of choice that a fit varies, to see which way wins."""

from collections.abc import Mapping
from typing import TypeAlias

# Each has a kind of choice, and what one step adds to the weights of its traits, by their places.
Leanings: TypeAlias = Mapping[str, tuple[str, Mapping[int, float]]]

_CARDS_AND_CONVERTS: Leanings = {
    "passes the helm to a friend": ("keep", {3: 1.5}),
    "keeps red early": ("keep", {5: 1.5, 6: -1.5}),
    "keeps yellow early": ("keep", {10: 1.5, 11: -1.5}),
    "converts Pirates": ("conversion", {1: 3}),
    "converts the captain": ("conversion", {7: 2}),
}
NUDGED: Leanings = {
    "shows guns early": ("bid", {4: 1, 5: -1}),
    "shows more guns late": ("bid", {21: 1}),
    "appoints friends": ("appoint", {1: 1, 11: 1}),
    "appoints the trusted": ("appoint", {7: 1.5, 17: 1.5}),
    **_CARDS_AND_CONVERTS,
}
CLIMBED: Leanings = {
    "shows guns early": ("bid", {4: 0.3, 5: -0.3}),
    "shows guns late": ("bid", {5: 0.5}),
    "shows guns as an officer": ("bid", {13: 0.5}),
    "shows guns at a friend": ("bid", {9: 0.5}),
    "shows more guns": ("bid", {20: 0.3}),
    "keeps enough guns": ("bid", {3: 0.4}),
    "seeks the helm": ("bid", {52: 0.6}),
    "appoints a friend as lieutenant": ("appoint", {1: 1.5}),
    "appoints a friend as navigator": ("appoint", {11: 1.5}),
    "appoints friends late": ("appoint", {2: 2, 12: 2}),
    "appoints the trusted": ("appoint", {7: 1.5, 17: 1.5}),
    "appoints the trusted late": ("appoint", {8: 2, 18: 2}),
    "appoints armed foes": ("appoint", {9: 1, 19: 1}),
    **_CARDS_AND_CONVERTS,
}
