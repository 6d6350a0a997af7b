"""The highlights among the cards, and how the voyage ended. An assistant has seen no hand."""

from htpy import Node, span

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken import events, notes
from kraken_table.feed_the_kraken.maps import spaces
from kraken_table.feed_the_kraken.pieces import COURSE, Card, Color, Faction, Post
from kraken_table_web.text.language import _, pgettext, say

from .. import cards
from ..text import words
from ..text.story import Story
from .facts import Facts
from .highlight import Highlight, plate


def _laid_out(hand: tuple[Card, ...], kept: Card | None) -> Node:
    rest = [*hand]
    if kept:
        rest.remove(kept)
    return [
        [span(".spurned")[cards.face(card)] for card in rest],
        cards.face(kept) if kept else None,
    ]


def _last_hand(facts: Facts, seat: Seat | None) -> tuple[Card, ...]:
    hands = [note.hand for _at, by, note in facts.noted(notes.Chose) if by == seat]
    return hands[-1] if hands else ()


def ending(facts: Facts, story: Story) -> Highlight:
    if facts.won.leader_fed:
        return _meal(facts, story)
    ship = facts.view.ship
    sailings = facts.all(events.Sailed)
    has_landed = spaces(facts.view.journey)[ship].victory is facts.won.faction
    if sailings and has_landed and sailings[-1][1].to == ship:
        return _last_card(facts, story, *sailings[-1])
    return _victory(facts, story)


def _meal(facts: Facts, story: Story) -> Highlight:
    at, fed = facts.all(events.Fed)[-1]
    text = _("{by} feeds {name} to the Kraken, which is just what the Cult Leader wanted.")
    text = story.about(text, by=fed.by, name=fed.target)
    seats = fed.by, fed.target
    return Highlight(at, _("The meal that decided it"), text, seats, plate("cult-leader"), "feed")


def _last_card(facts: Facts, story: Story, at: int, sailed: events.Sailed) -> Highlight:
    title, card, seat = _("The card that decided it"), sailed.card, sailed.team.navigator
    if seat is None or not (hand := _last_hand(facts, seat)):
        seat = sailed.team.captain
        text = {
            Color.RED: _("Captain {name} turns up red, and the voyage is over."),
            Color.YELLOW: _("Captain {name} turns up yellow, and the voyage is over."),
            Color.BLUE: _("Captain {name} turns up blue, and the voyage is over."),
        }[card.color]
        text = story.about(text, name=seat)
        return Highlight(at, title, text, (seat,), cards.face(card), "card")
    board = spaces(facts.view.journey)
    arrows = board[facts.wake(at)[-2]].arrows
    ways_out = [it for it in hand if board[arrows[it.color]].victory is not facts.won.faction]
    text = _("{name} is handed two cards, and both end the voyage on the same shore.")
    if ways_out:
        text = _choice(card.color, ways_out[0].color)
    text = story.about(text, name=seat)
    return Highlight(at, title, text, (seat,), _laid_out(hand, card), "card")


def _choice(taken: Color, left: Color) -> str:
    red, yellow, blue = Color.RED, Color.YELLOW, Color.BLUE
    return {
        (red, yellow): _("{name} chooses red over yellow, and the voyage is over."),
        (red, blue): _("{name} chooses red over blue, and the voyage is over."),
        (yellow, red): _("{name} chooses yellow over red, and the voyage is over."),
        (yellow, blue): _("{name} chooses yellow over blue, and the voyage is over."),
        (blue, red): _("{name} chooses blue over red, and the voyage is over."),
        (blue, yellow): _("{name} chooses blue over yellow, and the voyage is over."),
    }[taken, left]


def _victory(facts: Facts, story: Story) -> Highlight:
    """The table has only told the assistant who won."""
    side = facts.won.faction
    at, title = len(facts.log) - 1, words.side(side).victory
    if facts.winners:
        text: str = say(_("The win goes to {names}."), names=story.all_of(facts.winners))
    elif facts.crew:
        title = _("Nobody wins")
        text = _("The ship is in port, but the Cult had converted all who were bound there.")
    else:
        text = _("No winners were entered.")
    return Highlight(at, title, text, (), None, "sail", dated=False, scene=f"landfall-{side}")


def sabotage(facts: Facts, story: Story) -> Highlight | None:
    """The last time that somebody secretly threw away what the Sailors wanted."""
    end = ending(facts, story).moment
    for at, by, chose in reversed(facts.noted(notes.Chose)):
        side, kept = facts.side(by, at), chose.kept
        if kept is None or side is Faction.SAILOR or (chose.post, at) == (Post.NAVIGATOR, end):
            continue
        if kept.color is COURSE[side] and any(card.color is Color.BLUE for card in chose.hand):
            text = {
                Color.RED: _("{name} quietly throws away a blue card, and keeps red."),
                Color.YELLOW: _("{name} quietly throws away a blue card, and keeps yellow."),
            }[kept.color]
            text = story.about(text, name=by)
            props = _laid_out(chose.hand, kept)
            # Just before whatever the table saw next.
            return Highlight(at - 1, _("Sabotage"), text, (by,), props, "card")
    return None


def jump(facts: Facts, story: Story) -> Highlight | None:
    for at, jumped in facts.all(events.Jumped):
        hand = _last_hand(facts, jumped.seat)
        text = _("{name} refuses both cards and jumps overboard.")
        if hand:
            # Translators: {hand} is cards by colour, such as “2 red”.
            text = _("{name} is handed {hand}, and would rather jump.")
        text = story.about(text, name=jumped.seat, hand=words.hand([it.color for it in hand]))
        return Highlight(
            at,
            pgettext("story title", "Overboard"),
            text,
            (jumped.seat,),
            _laid_out(hand, None),
            "jump",
        )
    return None


def casting_off(facts: Facts, story: Story) -> Highlight | None:
    match facts.all(events.Sailed):
        case [(at, sailed), _second, *_rest]:
            text = {
                Color.RED: _("Under Captain {name}, the first card of the voyage is red."),
                Color.YELLOW: _("Under Captain {name}, the first card of the voyage is yellow."),
                Color.BLUE: _("Under Captain {name}, the first card of the voyage is blue."),
            }[sailed.card.color]
            text = story.about(text, name=sailed.team.captain)
            props = cards.face(sailed.card)
            return Highlight(
                at, pgettext("story title", "Casting off"), text, sailed.team.members, props, "sail"
            )
    return None
