"""Members of a table, joined in memory.

net = Network.seated([["Ann"], ["Ben", "Cy"], ["Di"], ["Ed"]])  # the first phone deals
net.start("feed-the-kraken")
net.phone_of(seat).play(seat, action)
net.settle()
"""

import heapq
from collections import defaultdict
from dataclasses import dataclass
from itertools import combinations, count
from random import Random

from nacl import bindings

from kraken_table.table.crypto import KeyPair
from kraken_table.table.events import Forget, Send, Store
from kraken_table.table.game.audit import AuditPending
from kraken_table.table.member import Member
from kraken_table_cli.sodium import Sodium

TICK = 0.5


class SeededSodium(Sodium):
    """Real cryptography with repeatable keys, so that a seed gives the same game each time."""

    def __init__(self, seed):
        self.random = Random(seed).randbytes

    def signing_keys(self):
        return KeyPair(*bindings.crypto_sign_seed_keypair(self.random(32)))

    def box_keys(self):
        return KeyPair(*bindings.crypto_box_seed_keypair(self.random(32)))


class OpenMember(Member):
    """With its parts in view, so that a test can look inside or make it misbehave."""

    def __init__(self, mailbox):
        super().__init__(mailbox)
        self.mailbox, self.peer = mailbox, mailbox.peer
        self.me, self.mesh = mailbox.me, mailbox.mesh


@dataclass(frozen=True)
class Faults:
    drop: float = 0
    double: float = 0
    delay: float = 0  # the longest, in seconds; it also reorders


PERFECT = Faults()
FAULTY = Faults(drop=0.15, double=0.15, delay=0.8)


class Network:
    def __init__(self, faults=PERFECT, seed=0, first=OpenMember.host):
        self.faults, self.seed, self.random = faults, seed, Random(seed)
        self.now = 0.0
        self.members = []
        self.events = defaultdict(list)  # by member
        self.frames = defaultdict(list)  # by member, each (link, data) that reached it
        self.stores = defaultdict(dict)  # by phone id
        self.asleep = set()  # members that neither tick nor hear
        self._ends = {}  # by link, its two members
        self._flying = []
        self._serial, self._phones = count(), count()
        self.host = self.add(first)

    @classmethod
    def seated(cls, names_by_phone, faults=PERFECT, seed=0, via=lambda index: 0):
        """`via` gives the earlier phone that each guest pairs with."""
        net = cls(faults, seed)
        for index, names in enumerate(names_by_phone):
            member = net.join(net.members[via(index)]) if index else net.host
            member.take_seats(names)
            wanted = sum(map(len, names_by_phone[: index + 1]))
            net.until(
                lambda n=wanted: all(m.lobby and len(m.lobby.seats) == n for m in net.members)
            )
        return net

    def add(self, make=OpenMember.guest, **arguments):
        member = make(SeededSodium(f"{self.seed}/{next(self._phones)}"), **arguments)
        member.tick(self.now)
        self.members.append(member)
        return member

    def join(self, via=None, **arguments):
        guest = self.add(**arguments)
        self.link(guest, via or self.host)
        return guest

    def kill(self, member):
        """Whatever it has not drained is lost, and nobody is told that its links are dead."""
        self.members.remove(member)
        for link in [link for link, ends in self._ends.items() if member in ends]:
            self.cut(link, noticed=False)

    def revive(self, dead, via=None):
        """The same phone, from its store."""
        crypto = SeededSodium(f"{self.seed}/again/{next(self._serial)}")
        member = OpenMember.restore(crypto, self.stores[dead.id])
        member.tick(self.now)
        self.members.append(member)
        self.host = member if dead is self.host else self.host
        if via:
            self.link(member, via)
        return member

    def reload(self, member, via=None):
        self._collect(member)
        place = self.members.index(member)
        self.kill(member)
        again = self.revive(member, via)
        self.members.insert(place, self.members.pop())
        return again

    def link_all(self):
        linked = {frozenset(ends) for ends in self._ends.values()}
        for one, other in combinations(self.members, 2):
            if {one, other} not in linked:
                self.link(one, other)
        self.deliver()

    def link(self, one, other):
        link = next(self._serial)
        self._ends[link] = one, other
        one.link_up(link)
        other.link_up(link)
        return link

    def link_between(self, one, other):
        return next(link for link, ends in self._ends.items() if set(ends) == {one, other})

    def cut(self, link, *, noticed=True):
        for member in self._ends.pop(link):
            if noticed:
                member.link_down(link)

    def deliver(self):
        """Carry everything that is due, and all that it leads to. No time passes."""
        for member in self.members:
            self._collect(member)
        while self._flying and self._flying[0][0] <= self.now:
            _, _, member, link, data = heapq.heappop(self._flying)
            if link in self._ends and member not in self.asleep:
                self.frames[member].append((link, data))
                member.receive(link, data)
                self._collect(member)

    def settle(self, seconds=TICK):
        """Let time pass. Limits on rate need some between moves, and the audit needs a tick."""
        self.deliver()
        for _ in range(round(seconds / TICK)):
            self.now += TICK
            for member in self.members:
                if member not in self.asleep:
                    member.tick(self.now)
            self.deliver()

    def until(self, done, patience=120):
        self.deliver()
        deadline = self.now + patience
        while not done():
            assert self.now < deadline, "the table is stuck"
            self.settle()

    def start(self, game="feed-the-kraken", **options):
        old = self.host.game
        self.host.start(game, options)
        self.until(lambda: all(m.game and (not old or m.game.id != old.id) for m in self.members))

    def agree(self):
        """Everybody who is asked says yes."""
        self.deliver()
        for member in self.members:
            for motion in member.motions:
                if motion.asks_us and member not in self.asleep:
                    member.vote(motion.id, agree=True)
        self.deliver()

    def take_over(self, heir):
        heir.propose_dealer()
        self.until(lambda: self.agree() or heir.is_dealer)
        self.host = heir

    def phone_of(self, seat):
        holder = self.host.game.holders[seat]
        return next(member for member in self.members if member.id == holder).game.phone

    def sight(self, seat):
        return self.phone_of(seat).sight(seat)

    def random_move(self):
        """One that its own phone believes legal, mostly from a seat that is due; or None."""
        phones = [member.game.phone for member in self.members if member.game]
        sights = dict(sorted((seat, it.sight(seat)) for it in phones for seat in it.seats))
        able = [seat for seat, sight in sights.items() if sight.legal]
        due = [seat for seat in able if seat in sights[seat].waiting_on]
        if not due:
            return None
        seat = self.random.choice(able if self.random.random() < 0.2 else due)
        legal = sights[seat].legal
        kind = self.random.choice(sorted({action.type for action in legal}))
        return seat, self.random.choice([action for action in legal if action.type == kind])

    def play_until(self, done):
        """Play at random. Over a faulty link, phones act on what they have heard so far."""
        for moves in count(1):
            if done():
                return
            assert moves < 20_000, "the game is stuck"
            if move := next(filter(None, self.host.game.phone.ponder()), None):
                self.host.game.phone.play_bot(move)
            elif move := self.random_move():
                self.phone_of(move[0]).play(*move)
            self.settle(TICK if move is None or moves % 8 == 0 else 0)

    def play_to(self, step):
        self.play_until(lambda: self.host.game.phone.sight().view.step == step)

    def finish(self):
        """Play to the end, and wait for every phone's audit."""
        self.play_until(lambda: self.host.game.phone.sight().outcome)
        self.until(lambda: all(m.game.audit != AuditPending() for m in self.members))

    def heard(self, member, kind):
        """Takes the events of one kind that a member has had."""
        events = self.events[member]
        self.events[member] = [event for event in events if not isinstance(event, kind)]
        return [event for event in events if isinstance(event, kind)]

    def _collect(self, member):
        for item in member.drain():
            if isinstance(item, Store):
                self.stores[member.id][item.key] = item.text
            elif isinstance(item, Forget):
                for key in item.keys:
                    del self.stores[member.id][key]
            elif not isinstance(item, Send):
                self.events[member].append(item)
            elif item.link in self._ends:
                (other,) = (end for end in self._ends[item.link] if end is not member)
                self._carry(other, item)

    def _carry(self, to, send):
        faults, chance = self.faults, self.random.random
        delays = [0]
        if faults != PERFECT:
            copies = 0 if chance() < faults.drop else 1 + (chance() < faults.double)
            delays = [chance() * faults.delay for _ in range(copies)]
        for delay in delays:
            entry = self.now + delay, next(self._serial), to, send.link, send.data
            heapq.heappush(self._flying, entry)
