"""Who a player is. Every role fills the same frame with the same number of lines."""

from htpy import Node, div, span

from kraken_table.feed_the_kraken.pieces import COURSE, Character, Chip
from kraken_table.feed_the_kraken.views import Me
from kraken_table_web.play.private_turn import Private, veil
from kraken_table_web.text.language import _, labelled, titled
from kraken_table_web.ui.drawing import Handler, Ui, art

from ..public.muster import head_counts
from ..sight import KrakenSight, own
from ..text import words
from ..text.character_words import character, emblem
from ..text.story import Story


def reminder(me: Me) -> Node:
    """One line, shown to everybody on every private screen, so that a re-check means nothing."""
    role = words.chip_name(words.current_chip(me))
    return span(".reminder")[art(me.faction), titled(role, words.side(me.faction).course)]


def _friends(sight: KrakenSight) -> tuple[str, str]:
    me, story = own(sight), Story(sight.names)
    fellows = [seat for seat in me.pirates if seat != me.seat]
    if me.leader is not None:
        return _("Your Cult Leader"), story.who(me.leader)
    if fellows:
        return _("Your fellow Pirates"), story.all_of(fellows)
    return _("Your friends aboard"), {
        Chip.SAILOR: _("You know none of the other Sailors. Find them by how they steer."),
        Chip.PIRATE: _("You are the only Pirate aboard. Nobody else can be sure of that."),
        Chip.CULT_LEADER: _("You know none yet. Yellow cards let you convert some."),
        Chip.CULTIST: _("You do not know the Cult Leader, who does not know you either."),
    }[me.chip]


def chip_plate(chip: Chip, eyebrow: str, name: str, below: Node = None) -> Node:
    plate = art(f"plate-{words.picture(chip)}", "plate")
    return span(class_=["role", COURSE[chip.faction]])[
        plate, span(".eyebrow")[eyebrow], span(".role-name")[name], below
    ]


def role_card(sight: KrakenSight) -> Node:
    me = own(sight)
    chip = words.current_chip(me)
    label, friends = _friends(sight)
    goal = words.side(me.faction).goal
    if chip is Chip.CULT_LEADER:
        goal = _("Sail north on yellow, or get fed to the Kraken.")
    # Translators: A small line above a role’s name, which is not inflected.
    was = _("Once a Pirate, now") if me.chip is Chip.PIRATE else _("Once a Sailor, now")
    # Translators: A small line above a role’s name, which is not inflected.
    eyebrow = _("You are") if chip is me.chip else was
    return [
        chip_plate(chip, eyebrow, words.chip_name(chip), span(".role-goal")[goal]),
        span(".aside")[
            span(".eyebrow")[label],
            span(".role-friends")[friends],
            me.character and _character(me.character),
        ],
    ]


def _character(which: Character) -> Node:
    card = character(which)
    return span(".role-character")[
        art(emblem(which), "role-emblem"),
        span(".row-text")[
            span(".row-title")[card.name], span[card.effect], span(".fine")[card.when]
        ],
    ]


def briefing(ui: Ui, sight: KrakenSight, done: Handler, *, solo: bool) -> Private:
    title, card = _("Your secret side"), veil(ui, lambda: role_card(sight), "sideways")
    if not solo:
        return Private(title, card, _("Done"), done)
    counts = (
        span(class_=COURSE[side])[art(side), labelled(words.side(side).name, count)]
        for side, count in head_counts(len(sight.names)).items()
    )
    return Private(title, [card, div(".facts.head-count")[counts]], _("Set sail"), done)
