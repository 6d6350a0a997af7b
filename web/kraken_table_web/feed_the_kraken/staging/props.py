"""What moments are built from."""

from collections.abc import Sequence

from htpy import Node, span

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken.pieces import Team
from kraken_table_web.text.language import named
from kraken_table_web.ui.drawing import art
from kraken_table_web.ui.markup import drawn_once
from kraken_table_web.ui.widgets import portrait

from .. import cards

_MOST_DRAWN = 4  # pistols in one hand. Its number tells the rest


def prop(name: str, look: str = "") -> Node:
    return art(f"prop-{name}", f"prop prop-{name} {look}".strip())


def flipping(card: Node) -> Node:
    return span(".flipping")[span(".flipper")[cards.back(), card]]


def waves(look: str) -> Node:
    return span(class_=["waves", look])[[prop("waves")] * 4]


def pistols(guns: int) -> Node:
    """A pile of them, or an empty hand for none."""
    return span(".pistols")[[prop("pistol")] * min(guns, _MOST_DRAWN) or prop("palm")]


@drawn_once
def open_hand(guns: int, label: str) -> Node:
    return span(".open-hand")[
        prop("palm"), guns > 0 and pistols(guns), label and span(".held")[label]
    ]


@drawn_once
def _figure(name: str, face: str, look: str, *, hat: bool) -> Node:
    return span(class_=["figure", look])[
        span(".bust")[portrait(face), hat and prop("hat")],
        span(".figure-name.one-line")[named(name)],
    ]


class Players:
    def __init__(self, names: Sequence[str], faces: Sequence[str]) -> None:
        self._names, self._faces = names, faces

    def figure(self, seat: Seat, look: str = "", *, hat: bool = False) -> Node:
        return _figure(self._names[seat], self._faces[seat], look, hat=hat)

    def team(self, team: Team) -> Node:
        figures = (self.figure(seat, hat=seat == team.captain) for seat in team.members)
        return span(".team")[figures]
