"""One phone at a table of several: bytes and ticks in, bytes and events out."""

from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Self

from kraken_table.core.codec import to_json
from kraken_table.core.errors import BadOptions

from .crypto import Crypto
from .events import (
    Cause,
    Changed,
    Event,
    Failed,
    Reason,
    Refused,
    Rejected,
    Send,
    Signalled,
    Whispered,
)
from .protocol import messages as say
from .protocol.deal import check_charter
from .protocol.game import LinkedGame
from .protocol.host import Host
from .protocol.letters import BLOCK, MAX_LETTER_BYTES, Letter, fits, pack, unpack
from .protocol.lobby import (
    MAX_NAME,
    MAX_SEATS,
    OUR_VERSIONS,
    Lobby,
    Presence,
    check_seating,
    in_common,
    is_name,
)
from .wire.identity import Identity
from .wire.mesh import Health, Mesh

_STRANGER_BYTES = 8 * BLOCK  # enough to ask to join


class Member:
    """Call `drain` after anything else. A peer's mistake is an event; the caller's is raised."""

    def __init__(self, crypto: Crypto, versions: say.Versions, *, is_dealer: bool) -> None:
        self._me = Identity(crypto)
        self.id = self._me.id
        self.is_dealer = is_dealer
        self._mesh = Mesh(self._me, self.id if is_dealer else None, self._longest_from)
        self._host = Host(self.id) if is_dealer else None
        self._roster: say.Roster | None = None
        self._turned_away = False
        self._deals = 0
        self._game: LinkedGame | None = None
        self.last_game: LinkedGame | None = None  # its audit goes on after the dealer leaves it
        self._unaddressed: list[say.Message] = [say.Join(versions)]  # until we know the dealer
        self._inbox: deque[tuple[str, bytes]] = deque()
        self._reading = False
        self._events: list[Event] = []
        self._changed = False
        self._links_seen: object = None
        self._clock: float | None = None
        self._ask_dealer()

    @classmethod
    def host(cls, crypto: Crypto, versions: say.Versions = OUR_VERSIONS) -> Self:
        return cls(crypto, versions, is_dealer=True)

    @classmethod
    def guest(cls, crypto: Crypto, versions: say.Versions = OUR_VERSIONS) -> Self:
        return cls(crypto, versions, is_dealer=False)

    # The transport's side

    def link_up(self, link: int) -> None:
        self._mesh.link_up(link)
        self._note_links()

    def link_down(self, link: int) -> None:
        self._mesh.link_down(link)
        self._note_links()

    def receive(self, link: int, data: bytes) -> None:
        try:
            self._inbox += self._mesh.receive(link, data)
        except Rejected as rejected:
            self._events.append(Refused(rejected.reason))
        self._ask_dealer()
        self._read()
        self._note_links()

    def tick(self, now: float) -> None:
        """In seconds, from any origin."""
        self._mesh.tick(0 if self._clock is None else max(0, now - self._clock))
        self._clock = now
        self._post(*self._host.tick() if self._host else ())
        self._note_links()

    def drain(self) -> list[Send | Event]:
        out = [*self._mesh.drain(), *self._events, *[Changed()] * self._changed]
        self._events, self._changed = [], False
        return out

    def is_direct(self, phone: str) -> bool:
        return phone in self._mesh.direct

    def phone_on(self, link: int) -> str | None:
        """None until the phone at the other end has proved who it is."""
        return self._mesh.phone_on(link)

    # The screens' side

    @property
    def lobby(self) -> Lobby | None:
        if self._roster is None:
            return None
        phones = (Presence(it, it == self._mesh.table, self._mesh.health(it)) for it in self._ids)
        dealing = self._game is not None and not self._game.begun
        games = in_common([self._roster.versions]).rules
        return Lobby(tuple(phones), self._roster.seats, tuple(games), dealing)

    @property
    def game(self) -> LinkedGame | None:
        return self._game if self._game and self._game.begun else None

    def take_seats(self, names: Sequence[str]) -> None:
        if len(names) > MAX_SEATS or not all(map(is_name, names)):
            raise BadOptions(f"give at most {MAX_SEATS} names, of 1 to {MAX_NAME} characters")
        self._ask_dealer(say.TakeSeats(tuple(names)))

    def signal(self, data: Any) -> None:
        self._pass_on((phone for phone in self._ids if phone != self.id), say.Signal(to_json(data)))

    def whisper(self, phone: str, data: bytes) -> None:
        """Nothing is sent to a phone that is not at the table."""
        self._pass_on({phone}.intersection(self._ids), say.Whisper(data))

    def arrange(self, order: Sequence[int]) -> None:
        """The present seat numbers, in their new order."""
        self._post(*self._as_dealer().arrange(order))

    def dismiss(self, phone: str) -> None:
        self._post(*self._as_dealer().dismiss(phone))

    def start(self, game: str, options: Mapping[str, Any]) -> None:
        if Health.LOST in map(self._mesh.health, self._ids):
            raise BadOptions(
                "every phone takes part in the deal: wait for the lost one, or dismiss it"
            )
        self._post(*self._as_dealer().start(game, options))

    def end_game(self) -> None:
        self._post(*self._as_dealer().end_game())

    # Letters out

    @property
    def _ids(self) -> list[str]:
        return [keys.id for keys in self._roster.phones] if self._roster else []

    def _as_dealer(self) -> Host:
        if self._host is None:
            raise BadOptions("only the dealer's phone can do that")
        return self._host

    def _ask_dealer(self, *requests: say.Message) -> None:
        self._unaddressed += requests
        if self._unaddressed and (dealer := self._mesh.table):
            waiting, self._unaddressed = self._unaddressed, []
            self._post(*(Letter((dealer,), request) for request in waiting))

    def _pass_on(self, phones: Iterable[str], message: say.Signal | say.Whisper) -> None:
        if not fits(message):
            raise ValueError(f"too long for a {message.type}")
        self._post(Letter(tuple(phones), message))

    def _post(self, *letters: Letter) -> None:
        """A letter to this phone takes the same path as any other, short of the wire."""
        for letter in letters:
            data = pack(say.sign(self._me, letter.message), letter.size)
            self._changed |= isinstance(letter.message, say.Intent)
            for phone in letter.to:
                if phone == self.id:
                    self._inbox.append((phone, data))
                else:
                    self._mesh.send(phone, data)
        self._read()

    # Letters in

    def _longest_from(self, phone: str) -> int:
        if phone == self._mesh.table or phone in self._ids:
            return MAX_LETTER_BYTES
        return _STRANGER_BYTES if self.is_dealer else 0

    def _read(self) -> None:
        if self._reading:
            return  # a reply to ourselves waits until its cause has been dealt with
        self._reading = True
        try:
            while self._inbox:
                try:
                    self._open(*self._inbox.popleft())
                except Rejected as rejected:
                    self._events.append(Refused(rejected.reason))
        finally:
            self._reading = False

    def _open(self, sender: str, data: bytes) -> None:
        if len(data) > self._longest_from(sender):
            raise Rejected(Reason.OVERSIZED)
        signed, keys = unpack(data), self._mesh.keys(sender)
        if not signed.is_by(self._me.crypto, keys):
            raise Rejected(Reason.FORGED)
        match signed.message:
            case say.Signal(content) if sender in self._ids:
                self._events.append(Signalled(sender, content))
            case say.Whisper(content) if sender in self._ids:
                self._events.append(Whispered(sender, content))
            case say.Verdict(game) | say.Evidence(game):
                self._on_audit(sender, game.hex(), signed)
            case say.Join() | say.TakeSeats() | say.Pledge() | say.Share() | say.Intent() if (
                self._host
            ):
                self._post(*self._host.receive(keys, signed))
            case _ if sender == self._mesh.table and not self._turned_away:
                self._from_dealer(sender, signed)
                self._changed = True
            case _:
                raise Rejected(Reason.UNEXPECTED)

    def _from_dealer(self, dealer: str, signed: say.Signed[Any]) -> None:
        match signed.message:
            case say.Roster(phones, seats) as roster:
                check_seating(phones, seats)
                if self._me.keys not in phones or self._mesh.keys(dealer) not in phones:
                    raise Rejected(Reason.MALFORMED)
                self._roster = roster
            case say.TurnedAway(cause):
                self._leave_game()
                self._roster, self._turned_away = None, True
                self._events.append(Failed(cause))
            case say.Charter() as charter:
                self._on_charter(dealer, charter)
            case say.Adjourned():
                self._leave_game()
            case say.Refusal(reason):
                if self._game:
                    self._game.on_refusal(signed)
                self._events.append(Refused(reason, ours=True))
            case _ if self._game:
                self._game.from_dealer(signed)
            case _:
                raise Rejected(Reason.UNEXPECTED)

    def _on_charter(self, dealer: str, charter: say.Charter) -> None:
        check_charter(charter)
        shown = self._roster and (dealer, self._roster.phones, self._roster.seats)
        if (charter.dealer, charter.phones, charter.seats) != shown:
            raise Rejected(Reason.UNEXPECTED)
        if charter.number <= self._deals:  # or an old game's intents would be good in this one
            raise Rejected(Reason.REPLAYED)
        self._leave_game()
        self._deals, self._game = charter.number, LinkedGame(self._me, charter, self._post)

    def _on_audit(self, sender: str, game_id: str, signed: say.Signed[say.Message]) -> None:
        game = next((it for it in (self._game, self.last_game) if it and it.id == game_id), None)
        if game is None:
            raise Rejected(Reason.STALE)
        was = game.loose_end
        game.from_peer(sender, signed)
        if game is self.last_game and game.loose_end is not was:
            self._events.append(Failed(Cause.AUDIT_FAILED))
        self._changed = True

    def _leave_game(self) -> None:
        if self._game:
            if cause := self._game.loose_end:
                self._events.append(Failed(cause))
            self._game, self.last_game = None, self._game

    def _note_links(self) -> None:
        links = [*self._mesh.direct], [*map(self._mesh.health, self._ids)]
        self._changed |= links != self._links_seen
        self._links_seen = links
