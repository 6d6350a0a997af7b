"""The way in to the rules, and from them to the teach."""

from functools import partial

from kraken_table_web.app import App
from kraken_table_web.language import _
from kraken_table_web.reference import open_reference
from kraken_table_web.teach import Teach

from .rulebook import topics
from .teach import slides


def open_rules(app: App) -> None:
    open_reference(app, _("Rules"), topics(), partial(open_teach, app))


def open_teach(app: App) -> None:
    rules = partial(open_reference, app, _("Rules"), topics())
    app.go(Teach(app, slides(), partial(app.go, app.screen), rules))
