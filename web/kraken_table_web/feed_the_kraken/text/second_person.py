"""Sentences about a player, and how each runs when that player is the only one who reads it."""

from collections.abc import Mapping
from string import Formatter
from typing import TypeAlias

from kraken_table_web.text.language import _, worded_once

_Pairs: TypeAlias = list[tuple[str, str]]


@worded_once
def second_person() -> Mapping[tuple[str, str], str]:
    """By a sentence and the part of it that becomes "you"."""
    return {
        (sentence, part): direct
        for sentence, direct in (*_prompts(), *_news(), *_characters())
        for part in _parts(sentence) - _parts(direct)
    }


def _parts(sentence: str) -> set[str]:
    return {part for _text, part, *_format in Formatter().parse(sentence) if part}


def _prompts() -> _Pairs:
    return [
        (_("Captain {name} appoints"), _("You appoint the team")),
        (_("{name} has named a team"), _("You have named a team")),
        (_("{name} breaks the tie"), _("You break the tie")),
        (_("{name} deals"), _("You deal")),
        (_("{name} needs a navigator"), _("You need a navigator")),
        (_("{name} has the card"), _("You have the card")),
        (_("{name} searches a cabin"), _("You search a cabin")),
        (_("{name} orders a flogging"), _("You order a flogging")),
        (_("{name} takes a tongue"), _("You take a tongue")),
        (_("{name} feeds the Kraken"), _("You feed the Kraken")),
        (_("{name} picks who looks"), _("You pick who looks")),
        (_("{name} lends the telescope"), _("You lend the telescope")),
        (_("{name} plays the {card}"), _("You play the {card}")),
        (_("{name} has only one gun"), _("You have only one gun")),
        (_("Will {name} go all in?"), _("Will you go all in?")),
        (_("{name} is not {what}"), _("You are not {what}")),
        (_("{name} jumps overboard"), _("You jump overboard")),
        (_("{name} goes over the side"), _("You go over the side")),
        (_("{name} is captain"), _("You are captain")),
        (_("{name} falls silent"), _("You fall silent")),
        (
            _("A yellow card calls up a ritual. {name} turns a card to see which."),
            _("A yellow card calls up a ritual. Turn a card to see which."),
        ),
        (_("{name} says that this is no Sailor:"), _("You say that this is no Sailor:")),
        (_("{name} claims to have held:"), _("You claim to have held:")),
        (_("{name} says that the discards were:"), _("You say that the discards were:")),
        (_("{name} says that the top card was:"), _("You say that the top card was:")),
        (_("{name} says that {other} is:"), _("You say that {other} is:")),
    ]


def _news() -> _Pairs:
    return [
        (_("{name} is captain."), _("You are captain.")),
        (_("Captain {name} makes {posts}."), _("You make {posts}.")),
        (_("{name} lieutenant"), _("you lieutenant")),
        (_("{name} navigator"), _("you navigator")),
        (_("{by} rules out {name}."), _("You rule out {name}.")),
        (_("{by} rules out {name}."), _("{by} rules you out.")),
        (
            _("Nobody can take over, so {name} stays captain."),
            _("Nobody can take over, so you stay captain."),
        ),
        (
            _("{old} is drunk, and {new} is now captain."),
            _("You are drunk, and {new} is now captain."),
        ),
        (
            _("{old} is drunk, and {new} is now captain."),
            _("{old} is drunk, and you are now captain."),
        ),
        (_("{new} takes over from {old} as captain."), _("You take over from {old} as captain.")),
        (_("{new} takes over from {old} as captain."), _("{new} takes over from you as captain.")),
        (
            _("{name} refuses both cards and jumps overboard."),
            _("You refuse both cards and jump overboard."),
        ),
        (_("{name} is the emergency navigator."), _("You are the emergency navigator.")),
        (_("{card} joins {name}’s résumé."), _("{card} joins your résumé.")),
        (
            _("The ship sails on {card}, which joins {name}’s résumé."),
            _("The ship sails on {card}, which joins your résumé."),
        ),
        (_("{by} searches {name}’s cabin."), _("You search {name}’s cabin.")),
        (_("{by} searches {name}’s cabin."), _("{by} searches your cabin.")),
        (
            _("{by} has {name} flogged, who proves not to be {what}."),
            _("You have {name} flogged, who proves not to be {what}."),
        ),
        (
            _("{by} has {name} flogged, who proves not to be {what}."),
            _("{by} has you flogged, and you prove not to be {what}."),
        ),
        (_("{by} takes {name}’s tongue."), _("You take {name}’s tongue.")),
        (_("{by} takes {name}’s tongue."), _("{by} takes your tongue.")),
        (_("{by} feeds {name} to the Kraken."), _("You feed {name} to the Kraken.")),
        (_("{by} feeds {name} to the Kraken."), _("{by} feeds you to the Kraken.")),
        (_("{by} lets {name} see the last discards."), _("You let {name} see the last discards.")),
        (_("{by} lets {name} see the last discards."), _("{by} lets you see the last discards.")),
        (_("{by} lends {name} the telescope."), _("You lend {name} the telescope.")),
        (_("{by} lends {name} the telescope."), _("{by} lends you the telescope.")),
        (_("{name} discards the top card."), _("You discard the top card.")),
        (_("{name} leaves the top card where it is."), _("You leave the top card where it is.")),
        (_("{name}’s guns stay as they are."), _("Your guns stay as they are.")),
        (_("{name} gains a gun."), _("You gain a gun.")),
        (_("{name} loses a gun."), _("You lose a gun.")),
        (_("{name} claims to have held {what}."), _("You claim to have held {what}.")),
        (
            _("{name} claims that the discards were {what}."),
            _("You claim that the discards were {what}."),
        ),
        (
            _("{name} claims that the top card was {what}."),
            _("You claim that the top card was {what}."),
        ),
        (_("{name} claims that {other} is {what}."), _("You claim that {other} is {what}.")),
        (_("{name} claims that {other} is {what}."), _("{name} claims that you are {what}.")),
        (_("{by} accuses {name} of being no Sailor."), _("You accuse {name} of being no Sailor.")),
        (_("{by} accuses {name} of being no Sailor."), _("{by} accuses you of being no Sailor.")),
    ]


def _characters() -> _Pairs:
    return [
        (_("{name} plays the {card}."), _("You play the {card}.")),
        (_("{name} draws a new hand."), _("You draw a new hand.")),
        (_("{name} keeps their hand."), _("You keep your hand.")),
        (_("{name} goes all in."), _("You go all in.")),
        (_("{name} declines."), _("You decline.")),
        (_("{name}’s {card} can be used again."), _("Your {card} can be used again.")),
        (_("{first}’s off-duty sign goes to {last}."), _("Your off-duty sign goes to {last}.")),
        (_("{first}’s off-duty sign goes to {last}."), _("{first}’s off-duty sign goes to you.")),
        (_("{first} will be lieutenant."), _("You will be lieutenant.")),
        (_("{first} and {last} sit out this vote."), _("You and {last} sit out this vote.")),
        (
            _("{first} and {last} must each raise a gun."),
            _("You and {last} must each raise a gun."),
        ),
        (_("{first} must pay the team."), _("You must pay the team.")),
        (_("{first}’s guns count double."), _("Your guns count double.")),
        (_("{first} takes their guns back."), _("You take your guns back.")),
        (_("{first} is dared to go all in."), _("You are dared to go all in.")),
        (_("{first} will draw three cards."), _("You will draw three cards.")),
        (_("{first} may draw a new hand."), _("You may draw a new hand.")),
        (_("{taker} gets {guns} from the supply."), _("You get {guns} from the supply.")),
        (_("{giver} has no gun to spare."), _("You have no gun to spare.")),
        (_("{giver} pays {guns} to the supply."), _("You pay {guns} to the supply.")),
        (_("{giver} hands {guns} to {taker}."), _("You hand {guns} to {taker}.")),
        (_("{giver} hands {guns} to {taker}."), _("{giver} hands you {guns}.")),
    ]
