"""Why a stored game was refused. The engine says it in English, and for a programmer."""

from htpy import Node, p, span

from .language import _

_TOO_NEW = ("newer Kraken Table", "needs rules version")


def in_words(cause: Exception | str) -> str:
    """To follow a colon."""
    if any(sign in str(cause) for sign in _TOO_NEW):
        return _("it comes from a newer version of this app, so update this one")
    if "is not JSON" in str(cause):
        return _("it is cut short, or is not a game at all")
    if "is longer than" in str(cause):
        return _("it is far too large to be a game")
    return _("it is damaged")


def details(cause: Exception | str) -> Node:
    return p(".fine")[_("Details"), ": ", span(lang="en")[str(cause)]]
