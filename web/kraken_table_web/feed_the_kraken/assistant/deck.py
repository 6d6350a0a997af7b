"""The assistant's public screen: the chart or the keeper's errands, the chores, and the crew."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from htpy import Node, button, div, p, section, span

from kraken_table.feed_the_kraken.assistant.stages import Stage
from kraken_table_web.language import _
from kraken_table_web.ui import Ui, art
from kraken_table_web.widgets import actions, heading

from .. import words
from ..chart import chart
from ..crew_strip import Choice, crew_strip
from ..deck import Prompt
from . import corrections, sheets
from .chores import Chore, slip
from .prompts import NO_POSTS
from .scribe import Scribe

_NOTHING_TO_ENTER = (Stage.CHIPS, Stage.SECRET, Stage.FIRST_CAPTAIN)


def deck(scribe: Scribe, ui: Ui, prompt: Prompt, chores: Sequence[Chore], undo: Node) -> Node:
    view = scribe.view
    choice = replace(prompt.choice or Choice(None), counts_guns=False)
    if view.stage is Stage.CHIPS or (view.stage is Stage.SECRET and not view.tracker):
        choice = replace(choice, team=NO_POSTS)
    return [
        _sea(scribe, ui, prompt) if view.tracker else _errands(scribe, ui),
        slip(chores),
        crew_strip(ui, scribe.sight, choice),
        section(".prompt")[heading(prompt.title), p(tabindex="0")[prompt.text]],
        actions(undo, prompt.button),
    ]


def _sea(scribe: Scribe, ui: Ui, prompt: Prompt) -> Node:
    view = scribe.view
    drawn = chart(view.journey, view.wake, sailing=True, feeding=prompt.feeding)
    if view.stage in _NOTHING_TO_ENTER:
        return div(".sea", id="sea")[drawn]
    correct = partial(scribe.open, corrections.board)
    to_draw = _("{count} to draw").format(count=view.draw_pile)
    return div(".sea", id="sea")[
        drawn,
        div(".rail")[
            button(ui.tap("other", partial(scribe.open, sheets.other)))[art("more"), _("Other")]
        ],
        div(".rail.starboard")[
            span(".to-draw")[art("cards"), to_draw],
            button(ui.tap("correct", correct))[art("quill"), _("Correct")],
        ],
    ]


def _errands(scribe: Scribe, ui: Ui) -> Node:
    what = scribe.errand and scribe.errand.what
    if what or scribe.view.stage is not Stage.ON_CALL:
        return div(".sea.errands")[art(f"plate-{words.picture(what or 'cult-leader')}", "plate")]
    return div(".sea.errands")[
        (
            button(".errand", ui.tap(picture, begin))[art(f"plate-{picture}", "plate"), span[name]]
            for picture, name, begin in sheets.errands(scribe)
        )
    ]
