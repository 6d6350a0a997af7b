"""The habits of choice that a fit varies, to see which way wins."""

from collections.abc import Mapping
from typing import TypeAlias

# Each has a kind of choice, and what one step adds to the weights of its traits, by their places.
Leanings: TypeAlias = Mapping[str, tuple[str, Mapping[int, float]]]

NUDGED: Leanings = {
    "shows guns early": ("bid", {4: 1, 5: -1}),
    "shows more guns late": ("bid", {21: 1}),
    "appoints friends": ("appoint", {1: 1, 11: 1}),
    "appoints the trusted": ("appoint", {7: 1.5, 17: 1.5}),
    "passes the helm to a friend": ("keep", {3: 1.5}),
    "keeps red early": ("keep", {5: 1.5, 6: -1.5}),
    "keeps yellow early": ("keep", {10: 1.5, 11: -1.5}),
    "converts Pirates": ("conversion", {1: 3}),
    "converts the captain": ("conversion", {7: 2}),
}
