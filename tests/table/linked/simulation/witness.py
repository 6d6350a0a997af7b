"""Watches every store, frame and screen of a schedule, and holds them to the invariants."""

import json
import re
import zlib
from base64 import b64decode, b64encode
from collections import defaultdict
from contextlib import suppress

from kraken_table.table.events import Cause, Failed, Reason, Refused
from kraken_table.table.game.audit import AuditVerified
from kraken_table.table.game.export import verify_export
from kraken_table.table.messages.types import Intent
from kraken_table.table.peer.roles import Role

from .world import ThriftySodium

ONE_DEALER = "never two dealers confirming"
NOTHING_LOST = "no confirmed move lost"
NOTHING_TWICE = "no move applied twice"
NO_SECRETS = "no secret in the clear"
IT_ENDS = "the game ends once the faults stop"

_BLOB = re.compile(r'"([A-Za-z0-9+/]{60,}={0,2})"')
_ZIPPED = re.compile(rb"x\x9c")
_SKIFF_SECRET = re.compile(rb"secret of seat (\d+)")


class Broken(AssertionError):
    def __init__(self, invariant, detail):
        super().__init__(f"{invariant}: {detail}")
        self.invariant = invariant


def require(holds, invariant, detail):
    if not holds:
        raise Broken(invariant, detail)


def readable(data):
    """Every message in these bytes that needs no key."""
    for start in _ZIPPED.finditer(data):
        with suppress(zlib.error):
            if (text := zlib.decompressobj().decompress(data[start.start() :])).startswith(b'{"'):
                yield text


def session_of(member):
    return member.peer.session


class Witness:
    def __init__(self):
        self.ledgers = defaultdict(tuple)  # by game, the log entries that any dealer has confirmed
        self._sealed_logs = {}  # by phone, the log entries in its store
        self._told = defaultdict(dict)  # by game, then phone: the updates that its screen showed
        self._seen = defaultdict(set)  # by game and phone, the seats that it has held
        self._keys = set()
        self._ended = set()
        self._screens = {}
        self._dealing = set()
        self._confirmed = set()  # the digests of the steps in the ledgers
        self._epochs = {}  # by game, the newest that has dealt it
        self._overlaps = set()  # games in which a deposed dealer has gone on confirming

    def sent(self, frame):
        require(not any(readable(frame)), NO_SECRETS, "a frame is not sealed")

    def heard(self, _device, event):
        failed = event in (Failed(Cause.AUDIT_FAILED), Refused(Reason.FORGED))
        require(not failed, NOTHING_LOST, f"honest phones gave {event}")

    def stored(self, device, page):
        peer = device.member.peer
        self._screens.pop(device.id, None)  # it may come back ahead of what it last showed
        if peer.role is Role.GONE:
            return
        sealed_log, game = peer.dealer_state.sealed_log, peer.games.current
        self._sealed_logs[device.id] = sealed_log.log_entries
        seats = self._seen[game and game.id, device.id]
        seats.update(game.phone.seats if game else ())
        if session := session_of(device.member):
            self._keys.add(b64encode(sealed_log.key).decode())
            if session.is_over:
                self._ended.add(session.charter.digest.hex())
        if game and game.id not in self._ended and not isinstance(json.loads(page)["patch"], list):
            for blob in _BLOB.findall(page):
                for text in readable(b64decode(blob)):
                    self._check_its_own(device.id, seats, text)

    def acts(self, device):
        """Its store is up to date, and it is about to send or to draw."""
        if session := session_of(device.member):
            self._check_confirmed(device.member, session)

    def shown(self, device):
        member = device.member
        if device.id in self._dealing and not member.is_dealer:
            kept = "".join(device.store.values())
            require(not any(key in kept for key in self._keys), NO_SECRETS, "a guest has the key")
        (self._dealing.add if member.is_dealer else self._dealing.discard)(device.id)
        if game := member.game:
            shown = len(self._told[game.id].get(device.id, ()))
            receipts = {getattr(it.message, "receipt", None) for it in game.told[shown:]} - {None}
            require(receipts <= self._confirmed, NOTHING_LOST, "shown before it was confirmed")
            self._told[game.id][device.id] = game.told[:]
            self._screens[device.id] = _screen(member)

    def restored(self, device):
        member = device.member
        if before := self._screens.get(device.id):
            require(_screen(member) == before, NOTHING_LOST, "a phone came back at another prompt")
        sealed_log = member.peer.dealer_state.sealed_log.log_entries
        stored = self._sealed_logs.get(device.id, ())
        require(sealed_log[: len(stored)] == stored, NOTHING_LOST, "a log was not stored")

    def finish(self, members, dealer):
        game, session = dealer.game, session_of(dealer)
        steps = [it.message for it in session.transcript().intents]
        intents = [step.digest for step in steps if isinstance(step, Intent)]
        require(len(intents) == len({*intents}), NOTHING_TWICE, "an intent was played twice")
        for told in self._told[game.id].values():  # also by phones that have died since
            for update in (it.message for it in told if it.message.type == "update"):
                _, due, _ = session._updates[update.to][update.number]
                require(update.digest == due.digest, NOTHING_LOST, "a screen showed something else")
        for member in members:
            require(isinstance(member.game.audit, AuditVerified), NOTHING_LOST, member.game.audit)
        report = verify_export(ThriftySodium(0), members[-1].game.export())
        require(report.audit == members[-1].game.audit, NOTHING_LOST, report.audit)

    def _check_confirmed(self, member, session):
        game, log_entries = session.charter.digest, member.peer.dealer_state.sealed_log.log_entries
        ledger, confirmed = self.ledgers[game], log_entries[: session.replicator.confirmed]
        agree = confirmed[: len(ledger)] == ledger[: len(confirmed)]
        epoch = member.peer.chain.epoch
        self._epochs[game] = max(epoch, self._epochs.get(game, epoch))
        if epoch < self._epochs[game] and not (agree and len(confirmed) <= len(ledger)):
            self._overlaps.add(game)  # harmless only if its successor has those log entries too
        require(agree or game not in self._overlaps, ONE_DEALER, "they confirm different steps")
        require(agree, NOTHING_LOST, "a new dealer has confirmed another history")
        if len(confirmed) <= len(ledger):
            return
        self.ledgers[game], last = confirmed, len(confirmed) - 1
        have = {
            at
            for at, kept in self._sealed_logs.items()
            if kept[last : last + 1] == confirmed[last:]
        }
        steps = sum(not log_entry.keyring for log_entry in confirmed[2:])
        self._confirmed.update(it.message.digest for it in session.transcript().intents[:steps])
        ruling = max(index for index, log_entry in enumerate(confirmed) if log_entry.keyring)

        def enough(voters):
            return 2 * len(have.intersection(voters)) > len(voters) or (
                len(voters) == 2 and member.id in voters
            )

        keyrings = (log_entry.keyring for log_entry in log_entries[ruling:] if log_entry.keyring)
        stored = any(all(map(enough, keyring.quorums)) for keyring in keyrings)
        require(stored, NOTHING_LOST, "confirmed before a majority had stored it")

    def _check_its_own(self, phone, seats, text):
        message = json.loads(text)
        others = {int(seat) for seat in _SKIFF_SECRET.findall(text)} - seats
        match message["type"]:
            case "update":
                own = message["to"] == phone and not others
            case "intent":
                own = message["seat"] in seats or message["wish"] == "hand_over"
            case kind:
                own = kind not in ("books", "share", "bot_played")
        require(own, NO_SECRETS, f"a phone has stored another's {message['type']}")


def _screen(member):
    game = member.game
    return game and (game.id, game.phone.public, game.phone._private, [*game.phone.unanswered])
