"""Private screens with cards on them: a navigation, the Mermaid and the Telescope."""

from collections.abc import Sequence
from functools import partial

from htpy import Node, button, div, span

from kraken_table.feed_the_kraken.actions import Decide, Jump, Keep, Look, Read
from kraken_table.feed_the_kraken.notes import SawDiscards, SawTopCard
from kraken_table.feed_the_kraken.pieces import Card, Color
from kraken_table_web.play.private_turn import Private, Turn, veil
from kraken_table_web.text.language import _
from kraken_table_web.ui.drawing import Ui, art
from kraken_table_web.ui.markup import drawn_once
from kraken_table_web.ui.widgets import pick_button

from .. import cards
from ..public.chart import chart, destination
from ..sight import KrakenSight, Play, own
from .role import reminder


@drawn_once
def _caption(place: int, fate: str) -> Node:
    return span(".unseen")[_("Card {number}").format(number=place + 1)], span(".fate")[fate]


def choose_card(ui: Ui, sight: KrakenSight, turn: Turn, play: Play) -> Private:
    view, me = sight.view, own(sight)
    hand = turn.scattered(me.hand)
    kept: int | None = turn.draft[0] if turn.draft else None
    is_navigator = Jump() in sight.legal
    if is_navigator:
        title, how = _("One card sails the ship"), _("Press to sail")
        # Translators: Stamped over a card: a verb of about 8 letters.
        goes = _("SAIL")
        undecided = _("First press the card that you want to sail.")
    else:
        title, how = _("One card goes to the navigator"), _("Press to pass on")
        # Translators: Stamped over a card: a verb of about 8 letters.
        goes = _("PASS ON")
        undecided = _("First press the card that you want to pass on.")

    def fate(place: int) -> str:
        if kept is None:
            return ""
        # Translators: Stamped over a card: a verb of about 8 letters.
        return goes if place == kept else _("DISCARD")

    def slot(place: int, card: Card) -> Node:
        def shown() -> Node:
            leads = destination(view.journey, view.ship, card.color)
            return [cards.face(card), span(".leads")[leads]]

        state = {"sails": place == kept, "sinks": kept not in (None, place)}
        return button(
            ui.press(f"card-{place}", partial(turn.choose, place), peek=True),
            class_=["slot", state],
            aria_pressed=str(place == kept).lower(),
        )[_caption(place, fate(place) or how), span(".slot-card")[ui.secret(shown) or cards.back()]]

    def courses() -> Node:
        # Where both cards share a colour, the one that is kept has the last word.
        places = sorted(range(len(hand)), key=lambda place: place == kept)
        marks: dict[Color, str] = {hand[place].color: fate(place) for place in places}
        return [span(".courses")[chart(view.journey, view.wake, marks=marks)], reminder(me)]

    refuse = _("Refuse both: jump overboard for good")
    jump = is_navigator and ui.hold("jump", refuse, partial(play, Jump()), "slim")
    return Private(
        title,
        [div(".hand")[(slot(*held) for held in enumerate(hand))], veil(ui, courses), jump],
        _("Confirm"),
        partial(play, Keep(hand[kept or 0])),
        undecided if kept is None else None,
    )


def _spread(sight: KrakenSight, seen: Sequence[Card], caption: str) -> Node:
    return [span(".spread")[map(cards.face, seen)], span(".line")[caption], reminder(own(sight))]


def mermaid(ui: Ui, sight: KrakenSight, _turn: Turn, play: Play) -> Private:
    seen = next(n.note for n in reversed(own(sight).notes) if isinstance(n.note, SawDiscards))
    caption = _("In no particular order. Tell the table what you like.")
    body = veil(ui, lambda: _spread(sight, seen.cards, caption))
    return Private(_("The last discards"), body, _("Done"), partial(play, Read()))


def telescope(ui: Ui, sight: KrakenSight, turn: Turn, play: Play) -> Private:
    seen = next(n.note for n in reversed(own(sight).notes) if isinstance(n.note, SawTopCard))
    caption = _("The table will see what you do with it, but not what it was.")
    body = veil(ui, lambda: _spread(sight, [seen.card], caption))
    return Private(
        _("The top of the draw pile"),
        [body, _keep_or_not(ui, turn, _("Leave it on top"), _("Discard it"))],
        _("Confirm"),
        partial(play, Look(discard=1 in turn.draft)),
        None if turn.draft else _("Leave it or discard it first."),
    )


def redraw(ui: Ui, sight: KrakenSight, turn: Turn, play: Play) -> Private:
    caption = _("The table will see whether you drew again. Your choice of card comes next.")
    body = veil(ui, lambda: _spread(sight, turn.scattered(own(sight).hand), caption))
    decisions = [action for action in sight.legal if isinstance(action, Decide)]
    return Private(
        _("The Archivist offers a new hand"),
        [body, _keep_or_not(ui, turn, _("Keep these"), _("Draw two new"))],
        _("Confirm"),
        partial(play, decisions[1 in turn.draft]),
        None if turn.draft else _("Keep these or draw again first."),
    )


def _keep_or_not(ui: Ui, turn: Turn, keep: str, discard: str) -> Node:
    fates = (("cards", keep), ("trash", discard))
    buttons = [
        pick_button(ui.press(f"pick-{at}", partial(turn.choose, at)), at in turn.draft)[
            art(icon), label
        ]
        for at, (icon, label) in enumerate(fates)
    ]
    return div(".picks.two")[buttons]
