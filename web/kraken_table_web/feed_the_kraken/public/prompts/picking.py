"""One player names another, or turns the ritual card."""

from functools import partial

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken.actions import Pick, Reveal
from kraken_table.feed_the_kraken.navigation import CARDS_PER_NAVIGATION
from kraken_table.feed_the_kraken.steps import Step
from kraken_table_web.text.language import _

from ... import cards
from ...text.teller import Line
from ..crew_strip import Choice
from ..layout import Prompt
from .question import Question


def uprising(asked: Question) -> Prompt:
    text = asked.title(
        Line(
            _("A yellow card calls up a ritual. {name} turns a card to see which."),
            name=_("A yellow card calls up a ritual. Turn a card to see which."),
        )
    )
    button = asked.ui.main(_("Turn the ritual card"), partial(asked.play, Reveal()))
    return Prompt(_("The Cult stirs"), text, button, card=cards.back())


def pick(asked: Question) -> Prompt:
    view, draft, ui = asked.view, asked.draft, asked.ui
    picks = {action.target: action for action in asked.sight.legal if isinstance(action, Pick)}
    title, rule, verb, excluded = wordings()[view.step]

    def choose(seat: Seat) -> None:
        draft[:] = [] if seat in draft else [seat]

    def why_not(seat: Seat) -> str | None:
        return None if seat in picks else asked.why_not(seat, excluded)

    if not draft:
        button = ui.main(_("Tap a player"), draft.clear, _("Tap a player first."))
    else:
        label = asked.story.about(verb, name=draft[0])
        confirm = partial(asked.play, picks[draft[0]])
        fatal = view.step is Step.FEED_THE_KRAKEN
        button = ui.hold("main", label, confirm, "danger") if fatal else ui.main(label, confirm)
    if view.step is Step.TELESCOPE and 0 < view.draw_pile < CARDS_PER_NAVIGATION:
        rule = _("One player sees the top card and may discard it, but a shuffle is coming anyway.")
    choice = Choice(choose, why_not, tuple(draft), signs_count=False)
    return Prompt(asked.title(title), rule, button, choice)


def wordings() -> dict[Step, tuple[Line, str, str, str]]:
    """The title, the rule, the main button, and why a player may be out of the question."""
    not_self = _("The captain must pick somebody else.")
    return {
        Step.TIE: (
            Line(_("{name} breaks the tie"), name=_("You break the tie")),
            _("Rule out one of the tied. They rule out the next; the last one left is captain."),
            _("Rule out {name}"),
            _("{name} is not in the tie."),
        ),
        Step.EMERGENCY: (
            Line(_("{name} needs a navigator"), name=_("You need a navigator")),
            _("Anybody will do, even off duty. There is no vote, and fresh cards are drawn."),
            _("Appoint {name}"),
            _("{name} already has a post."),
        ),
        Step.CABIN_SEARCH: (
            Line(_("{name} searches a cabin"), name=_("You search a cabin")),
            _("The captain alone sees one player’s side. The Cult can never convert that player."),
            # Translators: A button: search this player’s cabin.
            _("Search {name}"),
            not_self,
        ),
        Step.FLOGGING: (
            Line(_("{name} orders a flogging"), name=_("You order a flogging")),
            _("All learn one side that a player is not on. The Cult can never convert them."),
            _("Flog {name}"),
            not_self,
        ),
        Step.OFF_WITH_THE_TONGUE: (
            Line(_("{name} takes a tongue"), name=_("You take a tongue")),
            _("One player may only grunt and point from now on, and can never be captain."),
            # Translators: A button: cut out this player’s tongue.
            _("Silence {name}"),
            not_self,
        ),
        Step.FEED_THE_KRAKEN: (
            Line(_("{name} feeds the Kraken"), name=_("You feed the Kraken")),
            _("Somebody must go overboard. If it is the Cult Leader, the Cult wins at once."),
            # Translators: A button: throw this player to the Kraken.
            _("Feed {name}"),
            not_self,
        ),
        Step.MERMAID: (
            Line(_("{name} picks who looks"), name=_("You pick who looks")),
            _("The Mermaid shows one player the last three discards. They may lie about them."),
            # Translators: A button: show the discards to this player.
            _("Show {name}"),
            not_self,
        ),
        Step.TELESCOPE: (
            Line(_("{name} lends the telescope"), name=_("You lend the telescope")),
            _("One player sees the next captain’s first card, and leaves it or discards it."),
            _("Lend it to {name}"),
            not_self,
        ),
    }
