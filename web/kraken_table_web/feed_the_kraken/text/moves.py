"""What an undo says that it took back."""

from collections.abc import Sequence

from kraken_table.core.rules import Action, Seat
from kraken_table.feed_the_kraken import actions as do
from kraken_table.feed_the_kraken.pieces import Team
from kraken_table_web.text.language import pgettext

from .character_words import character
from .teller import Teller


def what_it_was(names: Sequence[str], seat: Seat, action: Action) -> str | None:
    """A name for each move that an undo can take back."""
    story = Teller(names)
    match action:
        case do.Appoint(lieutenant, navigator):
            return story.about_team(
                Team(seat, lieutenant, navigator),
                pgettext(
                    "taken back", "the team ({lieutenant} lieutenant and {navigator} navigator)"
                ),
                pgettext("taken back", "the team ({lieutenant} lieutenant)"),
                pgettext("taken back", "the team ({navigator} navigator)"),
            )
        case do.Pick(target) if phrase := _picks().get(type(action)):
            return story.about(phrase, name=target)
        case do.Aim(card) | do.Decide(card):
            return pgettext("taken back", "the choice for {character}").format(
                character=character(card).name
            )
        case do.Claim():
            return story.about(pgettext("taken back", "{name}’s claim"), name=seat)
        case do.Accuse():
            return story.about(pgettext("taken back", "{name}’s accusation"), name=seat)
    return {
        do.CallVote: pgettext("taken back", "calling the vote"),
        do.Bid: pgettext("taken back", "the show of fists"),
        do.SettleVote: pgettext("taken back", "settling the vote"),
        do.Deal: pgettext("taken back", "dealing the cards, which nobody has seen"),
    }.get(type(action))


def _picks() -> dict[type[do.Pick], str]:
    """Searches, floggings and feedings can be taken back only where the app keeps no secret."""
    return {
        do.Strike: pgettext("taken back", "ruling {name} out of the tie"),
        do.NameNavigator: pgettext("taken back", "naming {name} emergency navigator"),
        do.Search: pgettext("taken back", "searching {name}’s cabin"),
        do.Flog: pgettext("taken back", "flogging {name}"),
        do.CutTongue: pgettext("taken back", "cutting out {name}’s tongue"),
        do.Feed: pgettext("taken back", "feeding {name} to the Kraken"),
        do.ShowMermaid: pgettext("taken back", "showing {name} the Mermaid"),
        do.LendTelescope: pgettext("taken back", "lending {name} the Telescope"),
    }
