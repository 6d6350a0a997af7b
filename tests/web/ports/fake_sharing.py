"""The Sharing port. A code's picture is its text."""

from collections.abc import Awaitable

from kraken_table_web.ports.sharing import Sent


class FakeSharing:
    def __init__(self) -> None:
        self.url = "https://games.example/kraken/"
        self.can_draw = True
        self.answer: Sent = "shared"
        self.sent: list[str] = []

    def address(self) -> str:
        return self.url

    async def draw(self, text: str) -> str:
        return text if self.can_draw else ""

    def send(self, text: str) -> Awaitable[Sent]:
        self.sent.append(text)
        return self._answer()

    async def _answer(self) -> Sent:
        return self.answer
