"""The choices that follow once a character is face up."""

from functools import partial

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken.actions import Aim, Decide
from kraken_table.feed_the_kraken.pieces import Character
from kraken_table.feed_the_kraken.steps import Step
from kraken_table_web.text.language import _, ngettext

from ... import cards
from ...text.character_words import character
from ...text.teller import Line
from ..crew_strip import Choice
from ..layout import Prompt
from .question import Question

# Their first two targets may be tapped in either order.
_PAIRS = Character.MINSTREL, Character.AGITATOR, Character.SPIRITUALIST


def _taps(played: Character) -> list[str]:
    """What to tap for each target."""
    second = _("Now tap the second.")
    return {
        Character.KLEPTOMANIAC: [_("Tap the player to steal a gun from.")],
        Character.MENTOR: [_("Tap the player whose character may be used again.")],
        Character.HERBALIST: [_("Tap who is off duty."), _("Now tap who gets the sign.")],
        Character.CONSULTANT: [_("Tap the lieutenant.")],
        Character.MINSTREL: [_("Two players will sit out this vote. Tap the first."), second],
        Character.AGITATOR: [_("Two players must each raise a gun. Tap the first."), second],
        Character.DEBT_COLLECTOR: [_("Tap who pays the rest of the team a gun each.")],
        Character.TROUBLEMAKER: [_("Tap the player whose guns count double.")],
        Character.PEACEMAKER: [_("Tap the player who takes their guns back.")],
        Character.INSTIGATOR: [_("Tap the player who may add all their guns.")],
        Character.SMUGGLER: [_("Tap the captain or lieutenant, to draw three cards.")],
        Character.ARCHIVIST: [_("Tap the captain or lieutenant, who may redraw.")],
        Character.SPIRITUALIST: [
            _("Two players must each give up a gun. Tap the first."),
            second,
            _("Now tap who gets both guns."),
        ],
    }[played]


def aim(asked: Question) -> Prompt:
    draft, legal = asked.draft, [act for act in asked.sight.legal if isinstance(act, Aim)]
    played = legal[0].character
    card = character(played).name
    title: str = asked.story.about(
        # Translators: {card} is a character’s bare name. Make it a title, as in “the card X”, if it
        # would need an article or a case.
        Line(_("{name} plays the {card}"), name=_("You play the {card}")),
        name=asked.seat,
        card=card,
    )
    taps = _taps(played)
    if asked.view.step is Step.PAY:
        title = asked.title(Line(_("{name} has only one gun"), name=_("You have only one gun")))
        taps = [_("Tap the teammate who gets it.")]
    options = {action.targets: action for action in legal}
    if played in _PAIRS:
        options |= {(b, a, *rest): action for (a, b, *rest), action in options.items()}
    # With every target chosen, a tap on somebody else changes the last.
    kept = tuple(draft[: len(taps) - 1])
    possible = {targets[len(kept)] for targets in options if targets[: len(kept)] == kept}

    def choose(seat: Seat) -> None:
        draft[:] = draft[: draft.index(seat)] if seat in draft else [*kept, seat]

    def why_not(seat: Seat) -> str | None:
        if seat in possible or seat in draft:
            return None
        return asked.why_not(seat, _("This card cannot be aimed at {name} now."))

    if action := options.get(tuple(draft)):
        text = character(played).effect
        button = asked.ui.main(_("Confirm"), partial(asked.play, action))
    else:
        text = taps[len(draft)]
        button = asked.ui.main(_("Confirm"), draft.clear, text)
    choice = Choice(choose, why_not, tuple(draft), signs_count=False)
    return Prompt(title, text, button, choice, card=cards.character_card(played))


def all_in(asked: Question) -> Prompt:
    decline, accept = (action for action in asked.sight.legal if isinstance(action, Decide))
    spare = asked.view.seats[asked.seat].guns - asked.view.vote.shown(asked.seat)
    label = ngettext("Add {count} gun", "Add {count} guns", spare).format(count=spare)
    text = _("Add every gun you have left, or decline and let the Instigator be used again.")
    if not spare:
        label = _("Accept")
        text = _("You have no gun to add. Accept, or decline and let the Instigator be used again.")
    buttons = [
        asked.ui.button("decline", _("Decline"), partial(asked.play, decline), "narrow"),
        asked.ui.main(label, partial(asked.play, accept)),
    ]
    title = asked.title(Line(_("Will {name} go all in?"), name=_("Will you go all in?")))
    return Prompt(title, text, buttons, card=cards.character_card(accept.character))
