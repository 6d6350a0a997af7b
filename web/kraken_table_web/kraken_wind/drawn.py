"""Markup kept from one drawing to the next. Building it is most of what a move costs in Pyodide."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import ParamSpec, cast

from htpy import Node, fragment
from markupsafe import Markup

P = ParamSpec("P")

_KEPT = 512  # of each part: several boards' worth


def drawn_once(draw: Callable[P, Node]) -> Callable[P, Markup]:
    """For a part that depends on its arguments alone, and so names no control to the `Ui`."""

    @wraps(draw)
    def markup(*args: P.args, **kwargs: P.kwargs) -> Markup:
        return Markup(fragment[draw(*args, **kwargs)])

    return cast("Callable[P, Markup]", lru_cache(_KEPT)(markup))
