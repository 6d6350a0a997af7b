"""A phone's letters in and out, with what it must store before they leave."""

from collections import deque
from collections.abc import Mapping
from typing import Self

from kraken_table.core.errors import BadRecord

from ..crypto import KEY_BYTES, Crypto
from ..events import Changed, Event, Forget, Reason, Refused, Rejected, Restarted, Send, Store
from ..wire.identity import ID_BYTES, Identity
from ..wire.mesh import Mesh
from .letters import MAX_LETTER_BYTES, Letter, pack, unpack
from .messages import Intent, TakeSeats, Versions
from .recovery.store import Kept, KeptTable, Pages, only_told
from .shipmate import Shipmate
from .signing import sign

_STRANGER_BYTES = 64_000  # enough to ask to join, or to show who deals now
_MOST_BOOTS = 2**32


class Courier:
    def __init__(self, me: Identity, versions: Versions, table: str | None, boot: int = 0) -> None:
        self.me, self._versions = me, versions
        self.mesh = Mesh(me, table, boot, self._longest_from)
        self.mate: Shipmate | None = None  # once we know which table this is
        self.wanted: TakeSeats | None = None  # until then
        self.changed = False
        self.rounds = 0  # of reading and answering. Nothing but the links changes between two
        self._pages = Pages()
        self._inbox: deque[tuple[str, bytes]] = deque()
        self._events: list[Event] = []
        self._busy = self._left = False
        self._unsaved = True
        self._find_table()

    @classmethod
    def restore(cls, crypto: Crypto, texts: Mapping[str, str], versions: Versions) -> Self:
        kept = (pages := Pages()).read(texts)
        try:
            table = kept.table.name
            secrets = len(kept.signing.secret), len(kept.box.secret)
            named = table is None or len(bytes.fromhex(table)) == ID_BYTES
            if not (
                named and secrets == (2 * KEY_BYTES, KEY_BYTES) and 0 <= kept.boot < _MOST_BOOTS - 1
            ):
                raise ValueError("its keys are damaged")
            courier = cls(
                Identity(crypto, (kept.signing, kept.box)), versions, table, kept.boot + 1
            )
            courier._pages = pages
            if courier.mate:
                courier.mate.restore(kept.table)
        except (Rejected, ValueError) as error:
            newer = isinstance(error, Rejected) and error.reason is Reason.UNEXPECTED
            cause = "it needs a newer Kraken Table" if newer else error
            raise BadRecord(f"the stored table cannot be opened: {cause}") from error
        courier.post()
        return courier

    def receive(self, link: int, data: bytes) -> None:
        try:
            self._inbox += self.mesh.receive(link, data)
        except Rejected as rejected:
            self._events.append(Refused(rejected.reason))
        if self._inbox or self.mesh.met or not self.mate:
            self.post()

    def post(self, *letters: Letter) -> None:
        """Send these, and do all that follows. One to ourselves is read like any other."""
        for letter in letters:
            data = pack(sign(self.me, letter.message), letter.size)
            self.changed |= isinstance(letter.message, Intent)
            self._unsaved = True
            for phone in letter.to:
                if phone == self.me.id:
                    self._inbox.append((phone, data))
                else:
                    self.mesh.send(phone, data)
        if not self._busy:  # or a reply waits until its cause has been dealt with
            self._busy = True
            try:
                self._work()
            finally:
                self._busy = False
                self.rounds += 1

    def drain(self) -> list[Store | Forget | Send | Event]:
        before = self._pages.kept
        pages = self._pages.write(self._keep()) if self._unsaved else []
        sends = self.mesh.drain()
        # The dealer's own update follows from stored leaves, so no guest waits for it.
        ahead = pages and self.mate and self.mate.host and only_told(before, self._pages.kept)
        first: list[Store | Forget | Send] = [*sends, *pages] if ahead else [*pages, *sends]
        out = [*first, *self._events, *[Changed()] * self.changed]
        self._events, self.changed, self._unsaved = [], False, False
        return out

    def leave(self, farewell: Letter) -> None:
        self.post(farewell)
        self._left = self._unsaved = self.changed = True
        if self.mate:
            self.mate.gone, self.mate.office = True, None

    def _work(self) -> None:
        mate = self._find_table()
        while mate and not mate.gone:
            settled = False
            try:
                if self.mesh.met:
                    phone, reloaded = self.mesh.met.pop(0)
                    if reloaded:
                        self._emit(Restarted(phone))
                    mate.meet(phone)
                elif self._inbox:
                    self._open(mate, *self._inbox.popleft())
                else:
                    settled = True
                    mate.settle()
            except Rejected as rejected:
                self._events.append(Refused(rejected.reason))
            if settled and not self._inbox:
                return
        if mate:
            self._inbox.clear()

    def _open(self, mate: Shipmate, sender: str, data: bytes) -> None:
        if len(data) > self._longest_from(sender):
            raise Rejected(Reason.OVERSIZED)
        signed, keys = unpack(data), self.mesh.keys(sender)
        if not signed.is_by(self.me.crypto, keys):
            raise Rejected(Reason.FORGED)
        self._unsaved = True
        self.changed |= mate.open(keys, signed)

    def _emit(self, event: Event) -> None:
        self._events.append(event)

    def _find_table(self) -> Shipmate | None:
        if self.mate is None and not self._left and (table := self.mesh.table):
            self.mate = Shipmate(self.me, self.mesh, table, self._versions, self.post, self._emit)
            self.mate.wanted, self._unsaved = self.wanted, True
        return self.mate

    def _keep(self) -> Kept | None:
        if self._left or (self.mate and self.mate.gone):
            return None
        table = self.mate.keep() if self.mate else KeptTable()
        return Kept(*self.me.pairs, self.mesh.boots[self.me.id], table)

    def _longest_from(self, phone: str) -> int:
        authority = self.mate.authority if self.mate else None
        roster = authority.roster if authority else None
        known = authority and (phone == authority.term.dealer or (roster and phone in roster.keys))
        return MAX_LETTER_BYTES if known else _STRANGER_BYTES
