"""The public screen: the chart, the crew, whose move it is, and the one main action."""

from dataclasses import dataclass

from htpy import Node, div, p, section, span

from kraken_table_web.language import _
from kraken_table_web.ui import Ui, art
from kraken_table_web.widgets import actions, heading

from .chart import chart
from .crew_strip import Choice, crew_strip
from .sight import KrakenSight


@dataclass(frozen=True, slots=True)
class Prompt:
    title: str
    text: str
    button: Node
    choice: Choice | None = None
    card: Node = None  # lies on the chart's corner
    sailing: bool = False
    feeding: bool = False


def deck(ui: Ui, sight: KrakenSight, prompt: Prompt, idle: Choice, undo: Node) -> Node:
    view = sight.view
    pile = _("{count} cards to draw").format(count=view.draw_pile)
    needed = _("{count} guns make a mutiny").format(count=view.guns_to_mutiny)
    return [
        div(".sea")[
            chart(view.journey, view.wake, sailing=prompt.sailing, feeding=prompt.feeding),
            prompt.card and div(".played")[prompt.card],
            div(".tallies")[
                span(role="img", aria_label=pile)[view.draw_pile, art("cards")],
                span(role="img", aria_label=needed)[
                    _("Mutiny {count}").format(count=view.guns_to_mutiny), art("gun")
                ],
            ],
        ],
        crew_strip(ui, sight, prompt.choice or idle),
        section(".prompt")[heading(prompt.title), p(tabindex="0")[prompt.text]],
        actions(undo, prompt.button),
    ]
