"""Two phones pair ashore, and each is locked, to see what a lock will cost it at sea."""

import time
from collections.abc import Callable
from enum import StrEnum, auto

from kraken_table.core.ids import PhoneId
from kraken_table.table.events import Event, Whispered
from kraken_table.table.member import Member
from kraken_table_web.app import App
from kraken_table_web.linking.known.recall import DEAF_SECONDS
from kraken_table_web.linking.table.connection import Connection
from kraken_table_web.linking.table.storage import TableStorage
from kraken_table_web.ports.links import LinkPorts

LOCK_SECONDS = 8  # a system may leave an app its sockets for the first few

_TAG = b"rehearsal "


class Outcome(StrEnum):
    UNTRIED = auto()
    TOO_SHORT = auto()
    WAKING = auto()
    BACK = auto()
    NEEDS_A_SCAN = auto()  # its browser refuses agreed credentials
    STRANDED = auto()


class Rehearsal:
    """A table that is not stored. The two phones do remember each other."""

    def __init__(
        self, app: App, link_ports: LinkPorts, member: Member, on_link: Callable[[int], None]
    ) -> None:
        self._app, self._clock, self._member = app, link_ports.clock, member
        unkept = TableStorage(app, keeping=False)
        self.connection = Connection(app, link_ports, member, unkept, self)
        self._recall = self.connection.recall
        self.opened = on_link
        self.on_tick: Callable[[], None] = lambda: None
        self._locked: tuple[float, float] | None = None  # when, and after which waking
        self.own = self.others = Outcome.UNTRIED

    @property
    def other(self) -> PhoneId | None:
        """Once the two know each other."""
        lobby = self._member.lobby
        others = lobby.others(self._member.id) if lobby else []
        return next((it.id for it in others if self._recall.contact(it.id)), None)

    def locked(self) -> None:
        if self.other:
            self._locked = time.time(), self._recall.woke_at  # the other clock may stand still

    def end(self) -> None:
        self._member.leave()
        self.connection.hang_up()

    # From the connection

    def tick(self) -> None:
        self.on_tick()
        if (outcome := self._judge()) is not self.own:
            self.own = outcome
            if other := self.other:
                self._member.whisper(other, _TAG + outcome.encode())
                self.connection.pump()
            self._app.refresh()

    def heard(self, event: Event) -> bool:
        if isinstance(event, Whispered):
            told = (it for it in Outcome if event.data == _TAG + it.encode())
            self.others = next(told, self.others)
        return True

    def follow(self) -> None:
        pass

    def _judge(self) -> Outcome:
        recall = self._recall
        if self._locked and self._locked[1] != recall.woke_at:
            away, self._locked = time.time() - self._locked[0], None
            return Outcome.WAKING if away >= LOCK_SECONDS else Outcome.TOO_SHORT
        if self.own in (Outcome.UNTRIED, Outcome.TOO_SHORT, Outcome.BACK):
            return self.own
        if not recall.is_deaf:
            return Outcome.BACK
        if self._clock.now() < recall.woke_at + DEAF_SECONDS:
            return Outcome.WAKING
        return Outcome.NEEDS_A_SCAN if recall.reply_to_show() else Outcome.STRANDED
