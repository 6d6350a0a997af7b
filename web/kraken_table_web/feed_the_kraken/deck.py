"""The public screen: the chart, the crew, whose move it is, and the one main action."""

from dataclasses import dataclass, replace

from htpy import Node, button, div, p, section, span
from markupsafe import Markup

from kraken_table.feed_the_kraken.pieces import Journey
from kraken_table_web.language import _, worded_once
from kraken_table_web.ui import Handler, Ui, art
from kraken_table_web.widgets import actions, heading

from . import words
from .bots.speech import Speech
from .chart import chart
from .crew_strip import Choice, crew_strip
from .sight import KrakenSight
from .story import Story


@dataclass(frozen=True, slots=True)
class Prompt:
    title: str
    text: str
    button: Node
    choice: Choice | None = None
    card: Node = None  # lies on the chart's corner
    guns_shown: tuple[int | None, ...] = ()
    sailing: bool = False
    feeding: bool = False
    speech: Speech | None = None  # a bot's, under the text or in place of it
    picks: Node = None  # buttons under the text
    is_a_speech: bool = False  # and nothing else, so that the title is only for a screen reader


@dataclass(frozen=True, slots=True)
class Rail:
    """What is at hand whatever the prompt."""

    use_character: Handler | None  # None on a device with no seat
    claim: Handler
    may_claim: bool
    tracker: Handler
    undo: Node
    idle: Choice  # for a tap on a player when the prompt asks for none


@worded_once
def _chart(journey: Journey, wake: tuple[str, ...], sailing: bool, feeding: bool) -> Markup:
    return Markup(chart(journey, wake, sailing=sailing, feeding=feeding))


def deck(ui: Ui, sight: KrakenSight, prompt: Prompt, rail: Rail) -> Node:
    view = sight.view
    choice = prompt.choice or rail.idle
    if bids := prompt.guns_shown or view.vote.bids:
        choice = replace(choice, guns_shown={seat: n for seat, n in enumerate(bids) if n})
    if prompt.speech:
        choice = replace(choice, speaking=prompt.speech.seat)
    tallies = _("{cards} cards to draw, and a mutiny takes {guns}. Show the cards not yet played.")
    label = tallies.format(cards=view.draw_pile, guns=words.guns(view.vote.threshold))
    shut = None if view.window else _("No character can be played at this point in the round.")
    silent = None if rail.may_claim else _("Claims come after a navigation or a secret look.")
    corner = prompt.card and div(".played")[prompt.card]
    return [
        # With an id it lives on from scene to scene, and the browser need not build it again.
        div(".sea", id="sea")[
            _chart(view.journey, view.wake, prompt.sailing, prompt.feeding),
            rail.use_character
            and div(".rail")[
                bool(view.characters)
                and button(ui.tap("character", rail.use_character, shut))[
                    art("character"), _("Character")
                ],
                button(ui.tap("claim", rail.claim, silent))[art("claim"), _("Claim")],
            ],
            corner
            or button(".tallies", ui.tap("tracker", rail.tracker))[
                span(".unseen")[label],
                span(aria_hidden="true")[view.draw_pile, art("cards")],
                span(aria_hidden="true")[
                    _("Mutiny {count}").format(count=view.vote.threshold), art("gun")
                ],
            ],
        ],
        crew_strip(ui, sight, choice),
        section(class_=["prompt", {"spoken": prompt.is_a_speech}])[
            heading(prompt.title),
            bool(prompt.text) and p(tabindex="0")[prompt.text],
            prompt.speech.draw(Story(sight.names)) if prompt.speech else None,
            prompt.picks,
        ],
        actions(rail.undo, prompt.button),
    ]
