"""The Printer port, which keeps what it is given and fails when a test says so."""

from collections.abc import Awaitable

from kraken_table_web.ports.printer import Poster, PrinterError


class FakePrinter:
    def __init__(self) -> None:
        self.drawn: list[Poster] = []
        self.shared: list[str] = []
        self.saved: list[str] = []
        self.has_share_sheet = True
        self.problem = ""
        self._file_name = ""

    def _work(self) -> None:
        if self.problem:
            raise PrinterError(self.problem)

    async def draw(self, poster: Poster, credit: str, file_name: str) -> None:
        self._work()
        self.drawn.append(poster)
        self._file_name = file_name

    def can_share(self) -> bool:
        return self.has_share_sheet

    def share(self) -> Awaitable[None]:
        async def sheet() -> None:
            self._work()
            self.shared.append(self._file_name)

        return sheet()

    def save(self) -> None:
        self._work()
        self.saved.append(self._file_name)
