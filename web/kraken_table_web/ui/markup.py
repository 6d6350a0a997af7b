"""Markup kept from one drawing to the next. Building it is most of what a tap costs in Pyodide."""

from collections.abc import Callable
from contextvars import ContextVar
from functools import wraps
from typing import ParamSpec

from htpy import Node, fragment
from markupsafe import Markup

from kraken_table_web.text.language import worded_once

P = ParamSpec("P")

_in_secret = ContextVar("in_secret", default=False)


def lasting(node: Node) -> str:
    """A node that can be hashed, and drawn again: one drawing uses up an element's generators."""
    if isinstance(node, str):
        return node
    return "" if node is None or node is False else Markup(fragment[node])


def make_lasting(holder: object, *fields: str) -> None:
    """For the __post_init__ of a frozen dataclass whose nodes may outlive one drawing."""
    for name in fields:
        object.__setattr__(holder, name, lasting(getattr(holder, name)))


def drawn_once(draw: Callable[P, Node]) -> Callable[P, Markup]:
    """For a part that depends on its arguments alone, and so names no control to the `Ui`."""

    def afresh(*args: P.args, **kwargs: P.kwargs) -> Markup:
        return Markup(fragment[draw(*args, **kwargs)])

    kept = worded_once(afresh)

    @wraps(draw)
    def part(*args: P.args, **kwargs: P.kwargs) -> Markup:
        return (afresh if _in_secret.get() else kept)(*args, **kwargs)

    return part


def drawn_in_secret(draw: Callable[[], Node]) -> str:
    """No `drawn_once` part of it is kept, nor taken from what another seat was shown."""
    before = _in_secret.set(True)
    try:
        return lasting(draw())
    finally:
        _in_secret.reset(before)
