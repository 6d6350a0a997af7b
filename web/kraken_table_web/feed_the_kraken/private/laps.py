"""Private screens about people: secret bids, searches and the rituals.

In a ritual, the Cult Leader's screen differs from the others only in the words behind the veil.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias

from htpy import Element, Node, div, span

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken.actions import Bid, Point, Read, Stash
from kraken_table.feed_the_kraken.board import aboard
from kraken_table.feed_the_kraken.notes import Converted, SawChip, Touched
from kraken_table.feed_the_kraken.pieces import Chip, Team
from kraken_table.feed_the_kraken.rituals import STASH, pointable
from kraken_table_web.play.private_turn import Private, Turn, veil
from kraken_table_web.text.language import _, ngettext, pgettext, say
from kraken_table_web.ui.drawing import Ui, art
from kraken_table_web.ui.markup import drawn_once
from kraken_table_web.ui.widgets import pick_button

from ..sight import KrakenSight, Play, just_told, own
from ..staging.props import open_hand, pistols
from ..text import words
from ..text.story import Story
from .role import chip_plate, reminder

_Choose: TypeAlias = Callable[[int], None]


def _message(ui: Ui, sight: KrakenSight, turn: Turn, headline: str, text: Node) -> Node:
    def content() -> Node:
        return [span(".headline")[headline], span(".line")[text], reminder(own(sight))]

    return veil(
        ui, content, hint=_("Your choice is hidden. Hold to check it.") if turn.draft else None
    )


def hidden_pick(ui: Ui, choice: int, draft: Sequence[int], choose: _Choose) -> Element:
    """The choice is a secret too: it is lit only while a finger is down."""
    pressing = ui.press(f"pick-{choice}", partial(choose, choice), peek=True)
    return pick_button(pressing, ui.viewing and choice in draft)


def chip_seen(saw: SawChip) -> str:
    name = words.chip_name(saw.chip)
    # Translators: {role} is “Sailor” or “Pirate”: what the player was dealt.
    return _("{role}, now a Cultist").format(role=name) if saw.converted else name


def bid(ui: Ui, sight: KrakenSight, turn: Turn, play: Play) -> Private:
    view, story = sight.view, Story(sight.names)
    team = story.all_of(Team(view.captain, view.lieutenant, view.navigator).members)
    text = say(
        ngettext(
            "The team is {team}. A mutiny takes {count} gun in all; if it fails, none are spent.",
            "The team is {team}. A mutiny takes {count} guns in all; if it fails, none are spent.",
            view.vote.threshold,
        ),
        team=team,
        count=view.vote.threshold,
    )
    bids = turn.scattered([action.guns for action in sight.legal if isinstance(action, Bid)])
    piles = [
        hidden_pick(ui, guns, turn.draft, turn.choose)[
            pistols(guns), words.guns(guns) if guns else pgettext("guns", "None")
        ]
        for guns in bids
    ]

    def opened() -> Node:
        guns = sum(turn.draft)
        return [open_hand(guns, str(guns) if turn.draft else ""), reminder(own(sight))]

    # One press fills it, with any number: a tap for each gun could be counted from next door.
    if turn.draft:
        fist = veil(ui, opened, "own-fist", _("Your fist is shut. Hold to peek."), "prop-fist")
    else:
        fist = veil(ui, opened, "own-fist", _("Press a pile to take it, unseen."), "prop-palm")
    return Private(
        _("Do you trust this team?"),
        [div(".line")[text], fist, div(".piles")[piles]],
        _("Confirm"),
        partial(play, Bid(sum(turn.draft))),
        None if turn.draft else _("Choose a number of guns first."),
        must_look=False,
    )


def search_result(ui: Ui, sight: KrakenSight, turn: Turn, play: Play) -> Private:
    saw = next(note for note in just_told(sight) if isinstance(note, SawChip))
    who = Story(sight.names).who(saw.seat)

    def content() -> Node:
        advice = _("Tell the table what you like, but never show this screen.")
        chip = Chip.CULTIST if saw.converted else saw.chip
        return chip_plate(chip, who, chip_seen(saw), not turn.is_solo and span(".line")[advice])

    title = say(_("In {name}’s cabin"), name=who)
    return Private(title, veil(ui, content), _("Done"), partial(play, Read()))


@drawn_once
def _pick_name(name: str) -> Node:
    return span(".pick-name")[name]


def hidden_names(
    ui: Ui, story: Story, seats: Sequence[Seat], draft: list[Seat], choose: _Choose, *, guns: bool
) -> Node:
    """With `guns`, each name shows how many it has been given."""

    def name(seat: Seat) -> Node:
        count = draft.count(seat)
        return hidden_pick(ui, seat, draft, choose)[
            _pick_name(story.who(seat)),
            guns and count > 0 and ui.secret(lambda: span(".guns")[art("gun"), count]),
        ]

    return div(class_=["picks", {"two": len(seats) <= 6}])[map(name, seats)]


def conversion(ui: Ui, sight: KrakenSight, turn: Turn, play: Play) -> Private:
    me, seats = own(sight), sight.view.seats
    names = pointable(seats, me.seat)
    mine = [noted.note.seat for noted in me.notes if isinstance(noted.note, Touched)]
    if me.chip is not Chip.CULT_LEADER:
        headline, text = _("Whom do you suspect?"), _("It changes nothing. It hides the Leader.")
    elif all(seat in mine or not seats[seat].convertible for seat in names):
        headline, text = _("Nobody is left to convert"), _("Pick any name, so as to stay hidden.")
    elif mine:
        headline = _("Choose your convert")
        text = say(_("Already yours: {who}."), who=Story(sight.names).all_of(mine))
    else:
        headline, text = _("Choose your convert"), _("They will join you, and know you.")

    def confirm() -> None:
        # Refused only on the tap: a greyed name would mark the Leader's screen for a neighbour.
        if Point(*turn.draft) in sight.legal:
            play(Point(*turn.draft))
        else:
            turn.refuse(_("Look again, then pick another name."))

    picks = hidden_names(ui, Story(sight.names), names, turn.draft, turn.choose, guns=False)
    return Private(
        _("Read, then pick a name"),
        [_message(ui, sight, turn, headline, text), picks],
        _("Confirm"),
        confirm,
        None if turn.draft else _("Pick a name first."),
    )


def conversion_note(ui: Ui, sight: KrakenSight, turn: Turn, play: Play) -> Private:
    story = Story(sight.names)
    headline = _("You were not chosen")
    text: str = _("No hand has touched yours tonight. You are on the same side as you were before.")
    for note in just_told(sight):
        if isinstance(note, Converted):
            headline = _("You have been chosen")
            sentence = _("{name} is the Cult Leader. From now on you win only with the Cult.")
            text = story.about(sentence, name=note.leader)
        elif isinstance(note, Touched):
            headline = _("Your choice is made")
            sentence = _("{name} is in your Cult from now on, and knows that you lead it.")
            text = story.about(sentence, name=note.seat)
    body = _message(ui, sight, turn, headline, text)
    return Private(_("A note for you"), body, _("Done"), partial(play, Read()))


def guns_stash(ui: Ui, sight: KrakenSight, turn: Turn, play: Play) -> Private:
    if own(sight).chip is Chip.CULT_LEADER:
        headline, text = _("Hand out your stash"), _("These guns are real. Any split will do.")
    else:
        headline, text = _("Whom would you arm?"), _("It changes nothing. It hides the Leader.")
    left = STASH - len(turn.draft)
    to_place = ngettext("{count} to place", "{count} to place", left).format(count=left)
    seats, place = aboard(sight.view.seats), partial(turn.choose, most=STASH)
    names = hidden_names(ui, Story(sight.names), seats, turn.draft, place, guns=True)
    return Private(
        _("Read, then place three guns"),
        [_message(ui, sight, turn, headline, text), names],
        to_place if left else _("Confirm"),
        partial(play, Stash(tuple(sorted(turn.draft)))),
        _("Tap a name for each gun.") if left else None,
    )


def cult_search(ui: Ui, sight: KrakenSight, turn: Turn, play: Play) -> Private:
    view, story = sight.view, Story(sight.names)
    seen = {note.seat: chip_seen(note) for note in just_told(sight) if isinstance(note, SawChip)}
    team = Team(view.captain, view.lieutenant, view.navigator)
    lines = [
        span(".finding")[span[story.who(seat)], span[seen.get(seat, _("Hidden from you"))]]
        for seat in team.members
        if view.seats[seat].aboard
    ]
    body = _message(ui, sight, turn, _("The navigation team"), lines)
    return Private(_("Read every line"), body, _("Done"), partial(play, Read()))
