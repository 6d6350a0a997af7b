"""Posters, drawn on a canvas."""

from collections.abc import Awaitable
from typing import Protocol

from kraken_table.core.codec import dump
from kraken_table_web.ports.printer import Poster, PrinterError


class PosterGlue(Protocol):
    """A call that can fail answers with what went wrong, or with ""."""

    def draw(self, poster: str, credit: str, fileName: str, /) -> Awaitable[str]: ...

    def canShare(self) -> bool: ...

    def share(self) -> Awaitable[str]: ...

    def save(self) -> str: ...


def _check(problem: str) -> None:
    if problem:
        raise PrinterError(problem)


async def _finish(work: Awaitable[str]) -> None:
    _check(await work)


class BrowserPrinter:
    def __init__(self, glue: PosterGlue) -> None:
        self._glue = glue

    async def draw(self, poster: Poster, credit: str, file_name: str) -> None:
        await _finish(self._glue.draw(dump(poster), credit, file_name))

    def can_share(self) -> bool:
        return self._glue.canShare()

    def share(self) -> Awaitable[None]:
        return _finish(self._glue.share())

    def save(self) -> None:
        _check(self._glue.save())
