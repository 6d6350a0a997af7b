"""The board in plain text, for a terminal."""

from .hexes import AXIAL, PORT, RADIUS, Hex
from .pieces import Good, Kind, Ship
from .position import Position

_LETTERS = {Good.BARREL: "b", Good.CRATE: "c", Good.BASKET: "k"}
_WIDTH = 4  # of a tile


def as_text(now: Position) -> str:
    rows = {row: " " * (abs(row) * _WIDTH // 2) for row in range(-RADIUS, RADIUS + 1)}
    for at, (_column, row) in AXIAL.items():
        rows[row] += _mark(now, at).ljust(_WIDTH)
    ships = (f"{seat:2}  {_about(ship)}" for seat, ship in enumerate(now.ships))
    heading = f"Round {now.round}: wind {now.wind}"
    return "\n".join([heading, *map(str.rstrip, rows.values()), *ships])


def _mark(now: Position, at: Hex) -> str:
    tile = now.tiles[at]
    text = {Kind.PORT: "P", Kind.WHIRLPOOL: " @&"[tile.eyes]}.get(tile.kind, "")
    if tile.makes and tile.loves:
        text = _LETTERS[tile.makes].upper() + _LETTERS[tile.loves]
    afloat = (str(seat) for seat, ship in enumerate(now.ships) if ship.at == at != PORT)
    return text + "T" * (at in now.tentacles) + "".join(afloat) or "."


def _about(ship: Ship) -> str:
    return ", ".join([f"at {ship.at}", f"gold {ship.gold}", f"banked {ship.banked}", *ship.cargo])
