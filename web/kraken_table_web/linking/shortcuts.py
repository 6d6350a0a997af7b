"""A guest that paired with another guest gets a link of its own to the dealer.

The same two codes as in pairing cross the links that are already there, sealed and signed.
"""

from collections.abc import Callable
from contextlib import suppress

from kraken_table.table.member import Member

from . import codes
from .setbacks import Setback
from .switchboard import Switchboard, in_background

# Where two phones cannot reach each other the relay still works, so trying again is in no hurry.
RETRY_SECONDS = 20


class Shortcuts:
    def __init__(self, member: Member, board: Switchboard, pump: Callable[[], None]) -> None:
        self._member = member
        self._board = board
        self._pump = pump
        self._attempts: dict[str, int] = {}  # by phone, the latest link tried
        self._next_try: dict[str, float] = {}

    def seek(self, phone: str, now: float) -> None:
        if not self._member.is_direct(phone) and now >= self._next_try.get(phone, now):
            self._next_try[phone] = now + RETRY_SECONDS
            in_background(self._invite(phone))

    def heard(self, phone: str, data: bytes) -> None:
        in_background(self._respond(phone, data.decode(errors="replace")))

    async def _invite(self, phone: str) -> None:
        with suppress(Setback):
            self._whisper(phone, *await self._board.invite())

    async def _respond(self, phone: str, text: str) -> None:
        board = self._board
        with suppress(Setback):
            if codes.read(text).answers is None:
                self._whisper(phone, *await board.reply(board.read_invitation(text)))
            elif (link := self._attempts.get(phone)) is not None:
                await board.accept(board.read_reply(text, link), link)

    def _whisper(self, phone: str, link: int, code: str) -> None:
        self._board.abandon(self._attempts.get(phone))
        self._attempts[phone] = link
        self._member.whisper(phone, code.encode())
        self._pump()
