"""What only a big screen has room for: the last round, and each player's latest claim."""

from collections.abc import Sequence

from htpy import Node, section, span

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken import events
from kraken_table.feed_the_kraken.events import Event
from kraken_table.feed_the_kraken.pieces import Card, Secret, Team
from kraken_table_web.text.language import _, pgettext
from kraken_table_web.ui.drawing import art
from kraken_table_web.ui.markup import lasting

from ..cards import card_name, pip
from ..staging.props import Players
from ..text import words
from ..text.story import Story


def latest_claims(log: Sequence[Event], story: Story) -> dict[Seat, str]:
    claims = {it.sighting.seat: it for it in log if isinstance(it, events.Claimed)}
    return {seat: lasting(_claim(claimed, story)) for seat, claimed in claims.items()}


def _claim(claimed: events.Claimed, story: Story) -> Node:
    claim = claimed.claim
    if claim.faction:
        # Translators: {what} is “a Sailor”, “a Pirate” or “in the Cult”, in its form for after
        # “is”.
        told = _("{name} is {what}.")
        said = story.about(told, name=claimed.sighting.cabin or 0, what=words.claimed(claim))
        return [art("claim"), span(".one-line")[said]]
    of = {
        Secret.HAND: pgettext("a claim’s subject", "Held"),
        Secret.DISCARDS: pgettext("a claim’s subject", "Discards"),
    }.get(claim.of, pgettext("a claim’s subject", "Top card"))
    return [art("claim"), of, span(".pips")[map(pip, claim.colors)]]


def last_round(log: Sequence[Event], players: Players) -> Node:
    """Its team, its guns, and the card that sailed or the mutiny that sank it."""
    team, vote = Team(0, None, None), None
    ended: tuple[Team, events.Voted | None, Card | None] | None = None
    for event in log:
        match event:
            case events.Appointed():
                team, vote = event.team, None
            case events.Voted(mutiny=True):
                ended = team, event, None
            case events.Voted():
                vote = event
            case events.Sailed():
                ended = event.team, vote, event.card
    if ended is None:
        return None
    team, vote, card = ended
    return section(".glance", aria_label=_("Last round"))[
        players.team(team),
        span(".row-text")[
            span(".eyebrow")[_("Last round")],
            span(".sailed")[[pip(card.color), card_name(card)] if card else _("Mutiny!")],
            span(".fine")[
                words.count_of(vote.bids, vote.total, vote.threshold) if vote else _("No vote")
            ],
        ],
    ]
