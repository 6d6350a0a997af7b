"""Boards drawn as text, and games begun from them.

. ocean   P port   @ one-eyed whirlpool   & two-eyed whirlpool   T tentacle   0-5 a seat's ship
An island is what it makes and then what it loves: Bc makes Barrels and loves crates; k is a
basket. Marks combine, as in `Bc0` or `@T`. A ship that is not drawn is in port.
"""

from dataclasses import replace

from kraken_table.core.referee import Referee, agree_terms
from kraken_table.kraken_wind.actions import EndTurn
from kraken_table.kraken_wind.as_text import as_text
from kraken_table.kraken_wind.game import RULES, KrakenWind
from kraken_table.kraken_wind.hexes import AXIAL, Direction
from kraken_table.kraken_wind.pieces import Good, Kind, Ship, Tile, Tiles
from tests.stacked import Stacked

NE, E, SE, SW, W, NW = range(1, 7)  # faces of the die
GOODS = {"b": Good.BARREL, "c": Good.CRATE, "k": Good.BASKET}

COAST = """
       .   .   .   Cb
     .   .   .   .   .
   .   .   .   .   .   .
 .   .   .   P   Bc  .   .
   .   .   .   .   .   .
     .   .   .   .   .
       @   .   .   &
"""


def marks(drawing):
    return dict(zip(AXIAL, drawing.split(), strict=True))


def _tile(mark, stock):
    if mark[0].lower() in GOODS:
        return Tile(Kind.ISLAND, stock, GOODS[mark[0].lower()], GOODS[mark[1]])
    if mark[0] in "@&":
        return Tile(Kind.WHIRLPOOL, eyes=1 + "@&".index(mark[0]))
    return Tile(Kind.PORT if mark[0] == "P" else Kind.OCEAN)


class Game:
    """Starts from a drawing, just before a roll. Seat 0 is first; `ships` sets Ship's fields."""

    def __init__(
        self,
        drawing,
        dice=(),
        *,
        players=2,
        wind=Direction.EAST,
        stock=3,
        ships=None,
        options=None,
        **changes,
    ):
        drawn = marks(drawing)
        berths = {int(mark[-1]): at for at, mark in drawn.items() if mark[-1].isdigit()}

        def begin(terms, chance):
            play = KrakenWind(terms, chance)
            self.start = play.now = replace(
                play.now,
                tiles=Tiles({at: _tile(mark, stock) for at, mark in drawn.items()}),
                wind=wind,
                tentacles=tuple(at for at, mark in drawn.items() if "T" in mark),
                ships=tuple(
                    Ship(berths.get(seat, "0,0"), **(ships or {}).get(seat, {}))
                    for seat in range(players)
                ),
                **changes,
            )
            return play

        chance = Stacked({"kraken": [*dice, *[SE] * 100], "first": [0]})
        terms = agree_terms(RULES, players, 0, options or {})
        self.referee = Referee(replace(RULES, begin=begin), terms, chance)

    @property
    def view(self):
        return self.referee.view(None)

    @property
    def outcome(self):
        return self.referee.outcome

    @property
    def due(self):
        (seat,) = self.referee.waiting_on()
        return seat

    def legal(self, kind=object):
        return [act for act in self.referee.legal_actions(self.due) if isinstance(act, kind)]

    def told(self, kind):
        return [event for event in self.view.log if isinstance(event, kind)]

    def play(self, *actions):
        for action in actions:
            self.referee.apply(self.due, action)
        return self

    def end_turns(self, count):
        return self.play(*[EndTurn()] * count)

    def looks_like(self, drawing):
        return marks(" ".join(as_text(self.view).splitlines()[1:8])) == marks(drawing)
