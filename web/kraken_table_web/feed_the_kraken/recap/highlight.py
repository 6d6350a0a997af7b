"""One moment of a voyage. Each is put in the present tense, as the log is."""

from dataclasses import dataclass

from htpy import Node, span

from kraken_table.core.rules import Seat
from kraken_table_web.ports.sounds import Sound
from kraken_table_web.ui.drawing import art


@dataclass(frozen=True, slots=True)
class Highlight:
    moment: int
    title: str
    text: str
    seats: tuple[Seat, ...]
    props: Node
    sound: Sound
    dated: bool = True  # it happened at that moment, and not all along
    scene: str = ""  # a picture to show instead of the chart


def plate(name: str) -> Node:
    return span(".story-plate")[art(f"plate-{name}", "plate")]
