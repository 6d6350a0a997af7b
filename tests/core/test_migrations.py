import json
from dataclasses import dataclass

import pytest

from kraken_table.core.errors import BadRecord
from kraken_table.core.formats import Format, only_additions


@dataclass
class Chest:
    version: int
    coins: int
    locked: bool = False  # new in version 4


def rename(chest):
    chest["purses"] = chest.pop("bags")


def count(chest):
    chest["coins"] = sum(chest.pop("purses"))


def read(**fields):
    text = json.dumps({"format": "chest", **fields})
    return Format("chest", {2: count, 1: rename, 3: only_additions}).parse(text, Chest)


@pytest.mark.parametrize(
    "stored",
    [
        {"version": 1, "bags": [3, 4]},
        {"version": 2, "purses": [3, 4]},
        {"version": 3, "coins": 7},
        {"version": 4, "coins": 7, "locked": False},
    ],
)
def test_every_version_is_read_as_the_newest(stored):
    assert read(**stored) == Chest(4, 7)


@pytest.mark.parametrize("damage", [{}, {"bags": None}, {"bags": ["three"]}])
def test_what_a_migration_cannot_read_is_a_bad_record(damage):
    with pytest.raises(BadRecord, match="does not fit format version 1"):
        read(version=1, **damage)
