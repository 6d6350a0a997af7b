"""The rules by topic, and the way from them to the teach."""

from functools import partial

from kraken_table_web.app import App
from kraken_table_web.learn.reference import Topic, open_reference
from kraken_table_web.learn.teach import Teach
from kraken_table_web.text.language import _, worded_once

from .rulebook import characters, controls, pieces, rounds, sides, table_talk
from .teach import slides


def open_rules(app: App) -> None:
    open_reference(app, _("Rules"), topics(), partial(open_teach, app))


def open_teach(app: App) -> None:
    rules = partial(open_reference, app, _("Rules"), topics())
    app.go(Teach(app, slides(), partial(app.go, app.screen), rules))


@worded_once
def topics() -> tuple[Topic, ...]:
    """In the order that a newcomer should read them."""
    return (
        Topic("trophy", _("The goal"), sides.goal()),
        Topic("captain", _("A round"), rounds.a_round()),
        Topic("gun", _("Mutiny"), rounds.mutiny()),
        Topic("navigator", _("Navigation"), rounds.navigation()),
        Topic("overboard", _("Overboard"), rounds.overboard()),
        Topic("sail", _("Spaces"), pieces.spaces()),
        Topic("cards", _("Cards"), pieces.cards()),
        Topic("uprising", _("Rituals"), pieces.rituals()),
        Topic("character", _("Characters"), characters.characters()),
        Topic("claim", _("Talk and claims"), table_talk.claims()),
        Topic("telescope", _("Advice"), table_talk.advice()),
        Topic("phone", _("Using the app"), controls.the_app()),
    )
