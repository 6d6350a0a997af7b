"""Why a stored game was refused. The engine says it in English, and for a programmer."""

from htpy import Node, p, span

from kraken_table.core.errors import BadRecord, Flaw

from .language import _


def in_words(error: BadRecord) -> str:
    """To follow a colon."""
    return {
        Flaw.INVALID: _("it is damaged"),
        Flaw.NOT_JSON: _("it is cut short, or is not a game at all"),
        Flaw.TOO_LARGE: _("it is far too large to be a game"),
        Flaw.TOO_NEW: _("it comes from a newer version of this app, so update this one"),
    }[error.kind]


def details(error: BadRecord) -> Node:
    return p(".fine")[_("Details"), ": ", span(lang="en")[str(error)]]
