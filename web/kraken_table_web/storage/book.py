"""The logbook in the store. A start reads none of it, and the end of a game only one page."""

import json
import time
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from zlib import crc32

from kraken_table.core.codec import dump, read_json
from kraken_table.core.errors import BadRecord
from kraken_table.core.formats import Format
from kraken_table_web.ports.device import Store

from .margins import MARGINS, Margins
from .summary import Summary, as_result, reconciled

PAGE = Format("kraken-table/logbook-page")
HEARD = "~"  # with its deal, the id of a result that came without its game

_MARGINS = "logbook"
_PAGES = [f"logbook/{number}" for number in range(16)]
_ROWS = ',"rows":'
_GUESSING_SECONDS = 600


def _page_of(id_: str) -> str:
    return _PAGES[crc32(id_.encode(errors="replace")) % len(_PAGES)]


def _heading(rows: str) -> dict[str, object]:
    return {"format": PAGE.name, "version": PAGE.version, "sum": crc32(rows.encode())}


def _write_page(page: Mapping[str, Summary]) -> str:
    rows = json.dumps(page, separators=(",", ":"), check_circular=False)
    return f"{dump(_heading(rows))[:-1]}{_ROWS}{rows}}}"


def _read_page(text: str) -> dict[str, Summary]:
    """Its checksum vouches for it: checking each value would take longer than opening may."""
    heading, _, rows = text[:-1].partition(_ROWS)
    if PAGE.newest(read_json(heading + "}")) != _heading(rows if rows.isascii() else ""):
        raise BadRecord("a page of the logbook does not match its checksum")
    return {id_: Summary._make(row) for id_, row in json.loads(rows).items()}


def _countable(games: Collection[Summary]) -> Iterator[Summary]:
    """Standings would give away the winners of a game whose players may still be guessing."""
    told = max((it.saved_at for it in games if not it.veiled), default=0)
    since = max(told, time.time() - _GUESSING_SECONDS)
    return (it for it in games if not it.veiled or it.saved_at <= since)


class Book:
    """A summary of each finished game, by its id. All but note() and settle() wait for open()."""

    def __init__(
        self, store: Store, put: Callable[[str, str], None], unreadable: dict[str, BadRecord]
    ) -> None:
        self._store, self._put, self._unreadable = store, put, unreadable
        self._pages: dict[str, dict[str, Summary]] = {}
        self._read: set[str] = set()
        self._results: dict[str, Summary] | None = None
        self.noted: dict[str, Summary | None] = {}  # on their way to a page; None strikes one out
        self.margins = Margins()
        self.revision = 0  # changes whenever the standings may have

    async def open(self) -> None:
        """Raises StoreError."""
        await self._fetch([_MARGINS, *_PAGES])
        self._changed()  # time alone may have made a game count
        await self.settle()

    async def _fetch(self, keys: Iterable[str]) -> None:
        wanted = sorted({*keys} - self._read)
        texts = await self._store.read(wanted) if wanted else {}
        for key in {*wanted} - self._read:  # another reading may have been quicker
            self._read.add(key)
            self._changed()
            try:
                if key in texts and key == _MARGINS:
                    (margins := MARGINS.parse(texts[key], Margins)).check()
                    self.margins = margins
                elif key in texts:
                    self._pages[key] = _read_page(texts[key])
            except BadRecord as error:
                self._unreadable[key] = error

    def note(self, id_: str, summary: Summary | None) -> None:
        self.noted[id_] = summary

    async def settle(self) -> None:
        """Put what has been noted on its pages. Raises StoreError."""
        while unread := {*map(_page_of, self.noted)} - self._read:
            await self._fetch(unread)
        self._enter()

    def _enter(self) -> None:
        noted, self.noted, changed = self.noted, {}, set()
        for id_, summary in noted.items():
            page = self._pages.setdefault(key := _page_of(id_), {})
            kept = page.get(id_)
            if summary is None:
                page.pop(id_, None)
            else:
                page[id_] = summary if summary.tallied else summary.tallied_as(kept)
            if page.get(id_) != kept:
                changed.add(key)
        for key in changed:
            self._put(key, _write_page(self._pages[key]))
            self._changed()

    def _changed(self) -> None:
        self._results = None
        self.revision += 1

    def rows(self) -> dict[str, Summary]:
        return {id_: it for page in self._pages.values() for id_, it in page.items()}

    def results(self) -> Mapping[str, Summary]:
        """By deal and oldest first, each game once. With seats face down, it has no tally."""
        if self._results is None:
            found: dict[str, Summary] = {}
            for it in map(as_result, _countable(self.rows().values())):
                found[it.deal] = reconciled(found[it.deal], it) if it.deal in found else it
            self._results = dict(sorted(found.items(), key=lambda it: (it[1].saved_at, it[0])))
        return self._results

    def adopt(self, results: Iterable[Summary]) -> int:
        """From another phone or a file. Returns how many games were new."""
        self._enter()
        known = dict(self.results())
        for it in results:
            fuller = reconciled(known.get(it.deal, it), it)
            if fuller != known.get(it.deal):
                known[it.deal] = self.noted[HEARD + it.deal] = fuller
        new = len(known) - len(self.results())
        self._enter()
        return new

    def keep_margins(self) -> None:
        self._put(_MARGINS, dump(self.margins))
        self.revision += 1
