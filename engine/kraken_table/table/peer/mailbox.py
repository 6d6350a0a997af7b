"""A phone's envelopes in and out, with what it must store before they leave."""

from collections import deque
from collections.abc import Mapping
from typing import Self

from kraken_table.core.errors import BadRecord, Flaw
from kraken_table.core.ids import PhoneId

from ..crypto import KEY_BYTES, Crypto
from ..events import Changed, Event, Forget, Reason, Refused, Rejected, Restarted, Send, Store
from ..messages.encoding import MAX_ENVELOPE_BYTES, Envelope, pack, unpack
from ..messages.signing import sign
from ..messages.types import Intent, Versions
from ..storage.pages import Kept, Pages, only_told
from ..wire.identity import ID_BYTES, Identity
from ..wire.mesh import Mesh
from .peer import Peer
from .roles import Role

_STRANGER_BYTES = 64_000  # enough to ask to join, or to show who deals now
_MOST_BOOTS = 2**32


class Mailbox:
    def __init__(
        self, me: Identity, versions: Versions, table: PhoneId | None, boot: int = 0
    ) -> None:
        self.me = me
        self.mesh = Mesh(me, table, boot, self._longest_from)
        self._events: list[Event] = []
        self.peer = Peer(me, self.mesh, versions, self.post, self._events.append)
        self._pages = Pages()
        self._inbox: deque[tuple[PhoneId, bytes]] = deque()
        self._rounds = 0  # of reading and answering
        self._links: object = None  # as last noted
        self._busy = self._changed = False
        self._unsaved = True

    @classmethod
    def restore(cls, crypto: Crypto, texts: Mapping[str, str], versions: Versions) -> Self:
        kept = (pages := Pages()).read(texts)
        try:
            table = kept.table.name
            secrets = len(kept.signing.secret), len(kept.box.secret)
            named = table is None or len(bytes.fromhex(table)) == ID_BYTES
            counted = 0 <= kept.boot < _MOST_BOOTS - 1
            if not (named and counted and secrets == (2 * KEY_BYTES, KEY_BYTES)):
                raise ValueError("its keys are damaged")
            me = Identity(crypto, (kept.signing, kept.box))
            mailbox = cls(me, versions, table, kept.boot + 1)
            mailbox._pages = pages
            if table:
                mailbox.peer.restore(kept.table)
        except (Rejected, ValueError) as error:
            if isinstance(error, Rejected) and error.reason is Reason.UNEXPECTED:
                raise BadRecord("it needs a newer Kraken Table", kind=Flaw.TOO_NEW) from error
            raise BadRecord(f"the stored table cannot be opened: {error}") from error
        mailbox.post()
        return mailbox

    @property
    def moment(self) -> object:
        """While this stays the same, so does all that a screen can read."""
        return self._rounds, self._links

    def note_links(self) -> None:
        phones = self.peer.roster.keys if self.peer.roster else ()
        links = [*self.mesh.direct], [*map(self.mesh.health, phones)]
        self._changed |= links != self._links
        self._links = links

    def receive(self, link: int, data: bytes) -> None:
        if self.mesh.hears_again(link, data):
            return
        table = self.mesh.table
        try:
            self._inbox += self.mesh.receive(link, data)
        except Rejected as rejected:
            self._events.append(Refused(rejected.reason))
        self._unsaved |= self.mesh.table != table
        if self._inbox or self.mesh.met or table is None:
            self.post()
        self.note_links()

    def post(self, *envelopes: Envelope) -> None:
        """Send these, and do all that follows. One to ourselves is read like any other."""
        for envelope in envelopes:
            data = pack(sign(self.me, envelope.message), envelope.size)
            self._changed |= isinstance(envelope.message, Intent)
            self._unsaved = True
            for phone in envelope.to:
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
                self._rounds += 1

    def drain(self) -> list[Store | Forget | Send | Event]:
        before = self._pages.kept
        pages = self._pages.write(self.snapshot()) if self._unsaved else []
        sends = self.mesh.drain()
        # The dealer's own update follows from stored log entries, so no guest waits for it.
        ahead = pages and self.peer.roster_keeper and only_told(before, self._pages.kept)
        first: list[Store | Forget | Send] = [*sends, *pages] if ahead else [*pages, *sends]
        out = [*first, *self._events, *[Changed()] * self._changed]
        self._events.clear()
        self._changed = self._unsaved = False
        return out

    def leave(self, farewell: Envelope) -> None:
        self.post(farewell)
        self.peer.leave()
        self._unsaved = self._changed = True

    def snapshot(self) -> Kept | None:
        if self.peer.role is Role.GONE:
            return None
        return Kept(*self.me.pairs, self.mesh.boots[self.me.id], self.peer.snapshot())

    def _work(self) -> None:
        if self.mesh.table is None:
            return  # there is no telling yet whose word counts
        while self.peer.role is not Role.GONE:
            settled = False
            try:
                if self.mesh.met:
                    phone, reloaded = self.mesh.next_met()
                    if reloaded:
                        self._events.append(Restarted(phone))
                    self.peer.meet(phone)
                elif self._inbox:
                    self._open(*self._inbox.popleft())
                else:
                    settled = True
                    self.peer.settle()
            except Rejected as rejected:
                self._events.append(Refused(rejected.reason))
            if settled and not self._inbox:
                return
        self._inbox.clear()

    def _open(self, sender: PhoneId, data: bytes) -> None:
        if len(data) > self._longest_from(sender):
            raise Rejected(Reason.OVERSIZED)
        signed, keys = unpack(data), self.mesh.keys(sender)
        if not signed.is_by(self.me.crypto, keys):
            raise Rejected(Reason.FORGED)
        self._unsaved = True
        self._changed |= self.peer.open(keys, signed)

    def _longest_from(self, phone: PhoneId) -> int:
        chain = self.peer.chain
        known = phone == chain.epoch.dealer or (chain.roster and phone in chain.roster.keys)
        return MAX_ENVELOPE_BYTES if known else _STRANGER_BYTES
