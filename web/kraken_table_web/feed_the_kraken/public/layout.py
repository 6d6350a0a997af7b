"""The public screen: the chart, the crew, whose move it is, and the one main action."""

from dataclasses import dataclass, replace

from htpy import Attribute, Node, button, div, p, section, span

from kraken_table.feed_the_kraken.steps import Step
from kraken_table.feed_the_kraken.views import View
from kraken_table_web.play.show import Moment
from kraken_table_web.text.language import _, ngettext, pgettext, prose
from kraken_table_web.ui.drawing import Handler, Ui, art
from kraken_table_web.ui.markup import drawn_once
from kraken_table_web.ui.widgets import heading

from ..bots.speech import Speech
from ..sight import KrakenSight
from ..staging.vote import ShowOfGuns
from ..text import words
from ..text.story import Story
from .chart import chart
from .crew_strip import Choice, crew_strip

# The screens during which the page keeps the chart and the crew out of sight, to bring them back.
_PARKS = {"data-parks": ".cover, .private, .spotlight, .voting"}
_SEA = div("#sea.sea", _PARKS)


@dataclass(frozen=True, slots=True)
class Prompt:
    title: str
    text: str
    button: Node
    choice: Choice | None = None
    card: Node = None  # lies on the chart's corner
    over: Node = None  # covers the chart
    guns: ShowOfGuns | None = None  # takes the chart's place
    moment: Moment | None = None
    sailing: bool = False
    feeding: bool = False
    speech: Speech | None = None  # a bot's, under the text or in place of it
    picks: Node = None  # buttons under the text
    is_a_speech: bool = False  # and nothing else
    shows_title: bool = True  # or else it is only for a screen reader, as the picture says it


@drawn_once
def _rail_button(icon: str, label: str, **control: Attribute) -> Node:
    return button(control)[art(icon), label]


@drawn_once
def _tallies(cards: int, threshold: int, **control: Attribute) -> Node:
    pile = ngettext("{count} card to draw.", "{count} cards to draw.", cards).format(count=cards)
    label = prose(pile, words.mutiny_takes(threshold), _("Show the cards not yet played."))
    return button(".tallies", control)[
        span(".unseen")[label],
        span(aria_hidden="true")[cards, art("cards")],
        # Translators: Beside the chart: the guns that a mutiny takes. About 10 letters.
        span(aria_hidden="true")[_("Mutiny {count}").format(count=threshold), art("gun")],
    ]


def rail(ui: Ui, view: View, use_character: Handler, claim: Handler, *, may_claim: bool) -> Node:
    """What a player has at hand whatever the prompt."""
    shut = None if view.window else _("No character can be played at this point in the round.")
    silent = None if may_claim else _("Claims come after a navigation or a secret look.")
    if silent and view.step is Step.VOTE:
        silent = _("Nothing goes on the record during a vote.")
    return div(".rail")[
        bool(view.characters)
        and _rail_button(
            "character", pgettext("button", "Character"), **ui.tap("character", use_character, shut)
        ),
        # Translators: Say what you saw, truly or not. About 9 letters.
        _rail_button("claim", pgettext("button", "Claim"), **ui.tap("claim", claim, silent)),
    ]


def sea(ui: Ui, view: View, prompt: Prompt, tools: Node, tracker: Handler) -> Node:
    corner = prompt.card and div(".played")[prompt.card]
    if not (corner or prompt.over):
        corner = _tallies(view.draw_pile, view.vote.threshold, **ui.tap("tracker", tracker))
    return _SEA[
        chart(view.journey, view.wake, sailing=prompt.sailing, feeding=prompt.feeding),
        prompt.over,
        tools,
        corner,
    ]


def crew(ui: Ui, sight: KrakenSight, choice: Choice) -> Node:
    return crew_strip(ui, sight, choice, **_PARKS)


def show_of_guns(ui: Ui, sight: KrakenSight, guns: ShowOfGuns, choice: Choice, skip: Node) -> Node:
    shown = {seat: count for seat, count in enumerate(guns.bids) if count}
    choice = replace(choice, guns_shown=shown, team=guns.team, signs_count=False)
    return guns.draw(crew_strip(ui, sight, choice, id="crew-ring"), skip)


def told(sight: KrakenSight, prompt: Prompt) -> Node:
    guns = prompt.guns
    looks = {"prompt": True, "spoken": prompt.is_a_speech, "untitled": not prompt.shows_title}
    return section(class_=looks, style=guns.timing() if guns else None)[
        heading(prompt.title),
        bool(prompt.text) and p(tabindex="0")[prompt.text],
        prompt.speech.draw(Story(sight.names)) if prompt.speech else None,
        prompt.picks,
    ]
