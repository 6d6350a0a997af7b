"""The full rules of Feed the Kraken, in our own words."""

from kraken_table_web.language import worded_once
from kraken_table_web.reference import Topic

from . import characters, controls, pieces, rounds, sides, table_talk


@worded_once
def topics() -> tuple[Topic, ...]:
    """In the order that a newcomer should read them."""
    return (
        sides.goal(),
        rounds.a_round(),
        rounds.mutiny(),
        rounds.navigation(),
        rounds.overboard(),
        pieces.spaces(),
        pieces.cards(),
        pieces.rituals(),
        characters.characters(),
        table_talk.claims(),
        table_talk.advice(),
        controls.the_app(),
    )
