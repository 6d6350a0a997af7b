"""What the characters do, for the public log."""

from collections.abc import Sequence

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken import events
from kraken_table.feed_the_kraken.pieces import Character
from kraken_table_web.text.language import _, ngettext

from .character_words import character
from .teller import Line, Teller


def tell(story: Teller, event: events.Event) -> str | None:
    match event:
        case events.CharacterPlayed(seat, card):
            # Translators: {card} is a character’s bare name. Make it a title, as in “the card X”,
            # if it would need an article or a case.
            line = Line(_("{name} plays the {card}."), name=_("You play the {card}."))
            return story.about(line, name=seat, card=character(card).name)
        case events.Aimed(_, card, targets):
            return _aimed(story, card, targets)
        case events.Decided(seat, Character.ARCHIVIST, accepted):
            draws = Line(_("{name} draws a new hand."), name=_("You draw a new hand."))
            keeps = Line(_("{name} keeps their hand."), name=_("You keep your hand."))
            return story.about(draws if accepted else keeps, name=seat)
        case events.Decided(seat, _, accepted):
            dares = Line(_("{name} goes all in."), name=_("You go all in."))
            declines = Line(_("{name} declines."), name=_("You decline."))
            return story.about(dares if accepted else declines, name=seat)
        case events.GunsMoved(giver, taker, guns):
            return _guns_moved(story, giver, taker, guns)
        case events.TurnedDown(seat, card):
            line = Line(
                # Translators: {card} is a character’s bare name. Make it a title, as in “the card
                # X”, if it would need an article or a case.
                _("{name}’s {card} can be used again."),
                name=_("Your {card} can be used again."),
            )
            return story.about(line, name=seat, card=character(card).name)
    return None


def _aimed(story: Teller, card: Character, targets: Sequence[Seat]) -> str | None:
    """The other characters' effects are told by the events that follow."""
    line = {
        Character.HERBALIST: Line(
            _("{first}’s off-duty sign goes to {last}."),
            first=_("Your off-duty sign goes to {last}."),
            last=_("{first}’s off-duty sign goes to you."),
        ),
        Character.CONSULTANT: Line(
            _("{first} will be lieutenant."), first=_("You will be lieutenant.")
        ),
        Character.MINSTREL: Line(
            _("{first} and {last} sit out this vote."), first=_("You and {last} sit out this vote.")
        ),
        Character.AGITATOR: Line(
            _("{first} and {last} must each raise a gun."),
            first=_("You and {last} must each raise a gun."),
        ),
        Character.DEBT_COLLECTOR: Line(
            _("{first} must pay the team."), first=_("You must pay the team.")
        ),
        Character.TROUBLEMAKER: Line(
            _("{first}’s guns count double."), first=_("Your guns count double.")
        ),
        Character.PEACEMAKER: Line(
            _("{first} takes their guns back."), first=_("You take your guns back.")
        ),
        Character.INSTIGATOR: Line(
            _("{first} is dared to go all in."), first=_("You are dared to go all in.")
        ),
        Character.SMUGGLER: Line(
            _("{first} will draw three cards."), first=_("You will draw three cards.")
        ),
        Character.ARCHIVIST: Line(
            _("{first} may draw a new hand."), first=_("You may draw a new hand.")
        ),
    }.get(card)
    return story.about(line, first=targets[0], last=targets[-1]) if line else None


def _guns_moved(story: Teller, giver: Seat | None, taker: Seat | None, guns: int) -> str:
    if giver is None:
        line = Line(
            ngettext(
                "{taker} gets {count} gun from the supply.",
                "{taker} gets {count} guns from the supply.",
                guns,
            ),
            taker=ngettext(
                "You get {count} gun from the supply.",
                "You get {count} guns from the supply.",
                guns,
            ),
        )
    elif not guns:
        line = Line(_("{giver} has no gun to spare."), giver=_("You have no gun to spare."))
    elif taker is None:
        line = Line(
            ngettext(
                "{giver} pays {count} gun to the supply.",
                "{giver} pays {count} guns to the supply.",
                guns,
            ),
            giver=ngettext(
                "You pay {count} gun to the supply.", "You pay {count} guns to the supply.", guns
            ),
        )
    else:
        line = Line(
            ngettext(
                "{giver} hands {count} gun to {taker}.",
                "{giver} hands {count} guns to {taker}.",
                guns,
            ),
            giver=ngettext(
                "You hand {count} gun to {taker}.", "You hand {count} guns to {taker}.", guns
            ),
            taker=ngettext(
                "{giver} hands you {count} gun.", "{giver} hands you {count} guns.", guns
            ),
        )
    parties = {"giver": giver, "taker": taker}
    seats = {part: seat for part, seat in parties.items() if seat is not None}
    return story.about(line, count=str(guns), **seats)
