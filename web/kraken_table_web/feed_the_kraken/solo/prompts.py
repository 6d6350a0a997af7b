"""What a lone player decides on the chart itself, as there is nobody to hide it from."""

from dataclasses import replace
from functools import partial

from htpy import div, span

from kraken_table.feed_the_kraken.actions import Bid
from kraken_table.feed_the_kraken.claims import truth
from kraken_table.feed_the_kraken.pieces import Secret, Sighting
from kraken_table_web.text.language import _, ngettext, pgettext
from kraken_table_web.ui.drawing import Handler, Ui, art
from kraken_table_web.ui.widgets import pick_button

from .. import cards
from ..public.layout import Prompt
from ..public.prompts.question import Question
from ..sight import KrakenSight, Play, own
from ..staging.props import open_hand
from ..text import words
from ..text.character_words import character
from ..text.story import Story


def own_vote(asked: Question) -> Prompt:
    """For the one person at a table. The draft holds the number of guns."""
    view, draft, ui = asked.view, asked.draft, asked.ui
    bids = [action.guns for action in asked.sight.legal if isinstance(action, Bid)]

    def choose(guns: int) -> None:
        draft[:] = [guns]

    picks = (
        pick_button(ui.tap(f"bid-{guns}", partial(choose, guns)), guns in draft)[
            span(".unseen")[words.guns(guns)],
            span(".face", aria_hidden="true")[
                art("gun" if guns else "fist"), guns or pgettext("guns", "None")
            ],
        ]
        for guns in bids
    )
    text = ngettext(
        "If not, raise guns. A mutiny takes {count} gun in all.",
        "If not, raise guns. A mutiny takes {count} guns in all.",
        view.vote.threshold,
    )
    label = _("Open fists")
    if draft:
        raising = ngettext("Raise {count} gun", "Raise {count} guns", draft[0])
        label = raising.format(count=draft[0]) if draft[0] else _("Raise no gun")
    confirm = ui.main(
        label,
        partial(asked.play, Bid(sum(draft))),
        None if draft else _("Choose a number of guns first."),
    )
    return Prompt(
        _("Do you trust this team?"),
        text.format(count=view.vote.threshold),
        confirm,
        card=open_hand(sum(draft), str(sum(draft) or "")),
        picks=div(".picks.bids")[picks],
    )


def own_claim(
    ui: Ui, sight: KrakenSight, sighting: Sighting, claim: Play, bluff: Handler, keep_quiet: Handler
) -> Prompt:
    honest = truth(sighting, own(sight).notes, len(sight.view.log))
    sentence = {
        # Translators: {what} is cards by colour, such as “1 red, 1 blue”.
        Secret.HAND: _("You held {what}."),
        Secret.DISCARDS: _("The discards were {what}."),
        # Translators: {what} is “red”, “yellow” or “blue”.
        Secret.TOP_CARD: _("The top card was {what}."),
        Secret.CABIN: _("{name} is {what}."),
    }[sighting.of]
    text = Story(sight.names).about(sentence, name=sighting.cabin or 0, what=words.claimed(honest))
    shown = art(honest.faction) if honest.faction else map(cards.pip, honest.colors)
    picks = [
        pick_button(ui.tap("truth", partial(claim, honest)))[_("The truth"), span(".pips")[shown]],
        pick_button(ui.tap("bluff", bluff))[_("A lie…")],
    ]
    quiet = ui.button("main", _("Say nothing"), keep_quiet, "quiet")
    return Prompt(_("What do you tell the crew?"), text, quiet, picks=div(".picks.two")[picks])


def own_character(ui: Ui, sight: KrakenSight, watched: Prompt, play: Handler) -> Prompt:
    """A bot captain has stopped for it."""
    card = own(sight).character
    assert card is not None
    told = character(card)
    # Translators: {card} is a character’s bare name. Make it a title, as in “the card X”, if it
    # would need an article or a case.
    label = _("Play the {card}").format(card=told.name)
    pick = pick_button(ui.tap("play", play))[art("character"), label]
    return replace(watched, text=told.effect, speech=None, picks=div(".picks.one")[pick])
