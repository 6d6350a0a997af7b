"""Markup kept from one drawing to the next. Building it is most of what a move costs in Pyodide."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec

from htpy import Node, fragment
from markupsafe import Markup

from kraken_table_web.language import worded_once

P = ParamSpec("P")


def drawn_once(draw: Callable[P, Node]) -> Callable[P, Markup]:
    """For a part that depends on its arguments alone, and so names no control to the `Ui`."""

    @wraps(draw)
    def markup(*args: P.args, **kwargs: P.kwargs) -> Markup:
        return Markup(fragment[draw(*args, **kwargs)])

    return worded_once(markup)
