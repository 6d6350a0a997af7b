"""The assistant's public screen: the chart or the keeper's errands, the chores, and the crew."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from htpy import Node, button, div, span

from kraken_table.feed_the_kraken.assistant.stages import Stage
from kraken_table_web.text.language import ngettext, pgettext
from kraken_table_web.ui.drawing import Ui, art
from kraken_table_web.ui.widgets import actions, prompt_panel

from ..public.chart import chart
from ..public.crew_strip import Choice, crew_strip
from ..public.layout import Prompt
from ..text import words
from . import corrections, sheets
from .chores import Chore, slip
from .controller import AssistantController
from .prompts import NO_POSTS

_NOTHING_TO_ENTER = (Stage.CHIPS, Stage.SECRET, Stage.FIRST_CAPTAIN)


def deck(
    controller: AssistantController, ui: Ui, prompt: Prompt, chores: Sequence[Chore], undo: Node
) -> Node:
    view = controller.view
    choice = replace(prompt.choice or Choice(None), counts_guns=False)
    if view.stage is Stage.CHIPS or (view.stage is Stage.SECRET and not view.tracker):
        choice = replace(choice, team=NO_POSTS)
    return [
        _sea(controller, ui, prompt) if view.tracker else _errands(controller, ui),
        slip(chores),
        crew_strip(ui, controller.sight, choice),
        prompt_panel("", prompt.title, prompt.text),
        actions(undo, prompt.button),
    ]


def _sea(controller: AssistantController, ui: Ui, prompt: Prompt) -> Node:
    view = controller.view
    drawn = chart(view.journey, view.wake, sailing=True, feeding=prompt.feeding)
    if view.stage in _NOTHING_TO_ENTER:
        return div(".sea", id="sea")[drawn]
    other = ui.tap("other", partial(controller.open, sheets.other))
    correct = ui.tap("correct", partial(controller.open, corrections.board))
    # Translators: Cards in the draw pile.
    pile = ngettext("{count} to draw", "{count} to draw", view.draw_pile)
    to_draw = span(".to-draw")[art("cards"), pile.format(count=view.draw_pile)]
    return div(".sea", id="sea")[
        drawn,
        div(".rail")[button(other)[art("more"), pgettext("button", "Other")]],
        div(".rail.starboard")[to_draw, button(correct)[art("quill"), pgettext("verb", "Correct")]],
    ]


def _errands(controller: AssistantController, ui: Ui) -> Node:
    what = controller.errand and controller.errand.what
    if what or controller.view.stage is not Stage.ON_CALL:
        return div(".sea.errands")[art(f"plate-{words.picture(what or 'cult-leader')}", "plate")]
    return div(".sea.errands")[
        (
            button(".errand", ui.tap(picture, begin))[art(f"plate-{picture}", "plate"), span[name]]
            for picture, name, begin in sheets.errands(controller)
        )
    ]
