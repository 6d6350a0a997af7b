"""Why a stored game was refused. The engine says it in English, and for a programmer."""

from htpy import Node, p, span

from kraken_table.core.errors import BadRecord, Flaw

from .language import _, labelled, pgettext


def in_words(error: BadRecord) -> str:
    """To follow a colon."""
    return {
        # Translators: It follows a colon. “It” may be a file, a game or a logbook.
        Flaw.INVALID: pgettext("cause", "it is damaged"),
        Flaw.NOT_JSON: pgettext("cause", "it is cut short, or is not a game at all"),
        Flaw.TOO_LARGE: pgettext("cause", "it is far too large to be a game"),
        Flaw.TOO_NEW: pgettext(
            "cause", "it comes from a newer version of this app, so update this one"
        ),
    }[error.kind]


def details(error: BadRecord) -> Node:
    return p(".fine")[labelled(_("Details")), span(lang="en")[str(error)]]
