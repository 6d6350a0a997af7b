"""The way in to the rules, and from them to the teach."""

from functools import partial

from kraken_table_web.app import App
from kraken_table_web.language import _
from kraken_table_web.reference import open_reference

from .rulebook import topics
from .teach import open_teach


def open_rules(app: App) -> None:
    come_back = partial(app.go, app.screen)
    open_reference(app, _("Rules"), topics(), partial(open_teach, app, come_back))
