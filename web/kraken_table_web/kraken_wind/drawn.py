"""Markup kept from one drawing to the next. Building it is most of what a move costs in Pyodide."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, ParamSpec

from htpy import Node, fragment
from markupsafe import Markup

from kraken_table_web import language

P = ParamSpec("P")

_KEPT = 512  # of each part: several boards' worth


def drawn_once(draw: Callable[P, Node]) -> Callable[P, Markup]:
    """For a part that depends on its arguments alone, and so names no control to the `Ui`."""

    @lru_cache(_KEPT)
    def kept(_language: str, *args: Any, **kwargs: Any) -> Markup:
        return Markup(fragment[draw(*args, **kwargs)])

    @wraps(draw)
    def markup(*args: Any, **kwargs: Any) -> Markup:
        return kept(language.current(), *args, **kwargs)

    markup.__dict__["kept"] = kept  # for tests that count the work done
    return markup
