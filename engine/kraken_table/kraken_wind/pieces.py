"""Tiles, goods and ships."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property, lru_cache

from kraken_table.core.codec import read_as

from .hexes import PORT, Hex

HOLD = 2  # goods that a ship can carry


class Good(StrEnum):
    BARREL = "barrel"
    CRATE = "crate"
    BASKET = "basket"


class Kind(StrEnum):
    OCEAN = "ocean"
    ISLAND = "island"
    WHIRLPOOL = "whirlpool"
    PORT = "port"


@dataclass(frozen=True, slots=True)
class Tile:
    kind: Kind
    stock: int = 0
    makes: Good | None = None
    loves: Good | None = None
    eyes: int = 0  # a whirlpool's: the face of the die that raises a tentacle from it


@dataclass(frozen=True, slots=True)
class Ship:
    at: Hex = PORT
    cargo: tuple[Good, ...] = ()
    gold: int = 0  # not yet banked
    banked: int = 0

    @property
    def fortune(self) -> int:
        return self.gold + self.banked

    def sailed(self, to: Hex) -> "Ship":
        return _ship(to, self.cargo, self.gold, self.banked)

    def paid(self, gold: int) -> "Ship":
        return Ship(self.at, self.cargo, self.gold + gold, self.banked)

    def holding(self, cargo: Iterable[Good]) -> "Ship":
        return Ship(self.at, tuple(cargo), self.gold, self.banked)

    def after_banking(self) -> "Ship":
        return Ship(self.at, self.cargo, 0, self.fortune)

    def after_a_hit(self) -> "Ship":
        return Ship(banked=self.banked)


_ship = lru_cache(maxsize=4096)(Ship)  # looking one up is quicker than making it


class Tiles(Mapping[Hex, Tile]):
    """The tiles as they lie. It cannot be changed, so views can share it."""

    def __init__(self, tiles: Mapping[Hex, Tile]) -> None:
        self._tiles = dict(tiles)

    def __getitem__(self, at: Hex) -> Tile:
        return self._tiles[at]

    def __iter__(self) -> Iterator[Hex]:
        return iter(self._tiles)

    def __len__(self) -> int:
        return len(self._tiles)

    def __hash__(self) -> int:
        return hash(frozenset(self._tiles.items()))

    def __repr__(self) -> str:
        return f"Tiles({self._tiles!r})"

    @cached_property
    def islands(self) -> Mapping[Hex, Tile]:
        return {at: tile for at, tile in self._tiles.items() if tile.kind is Kind.ISLAND}

    @cached_property
    def whirlpools(self) -> Mapping[int, Hex]:
        """By their eyes."""
        return {tile.eyes: at for at, tile in self._tiles.items() if tile.kind is Kind.WHIRLPOOL}

    @cached_property
    def stock(self) -> int:
        return sum(island.stock for island in self.islands.values())

    def less_one(self, at: Hex) -> "Tiles":
        return Tiles(self._tiles | {at: replace(self[at], stock=self[at].stock - 1)})


read_as(Tiles, dict[Hex, Tile])
