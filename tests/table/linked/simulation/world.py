"""Phones, their stores and the air between them, moved one frame at a time."""

from collections import deque
from itertools import combinations, count
from typing import ClassVar

from kraken_table.table.crypto import KEY_BYTES
from kraken_table.table.events import Forget, Send, Store
from tests.table.linked.network import OpenMember, SeededSodium

TICK = 2.0  # as long as it can be without a live link seeming silent


class ThriftySodium(SeededSodium):
    """A signature that this process has just made is good. Any other is checked in full."""

    _made: ClassVar[set] = set()

    def sign(self, message, secret):
        if len(self._made) > 4096:
            self._made.clear()
        signature = super().sign(message, secret)
        self._made.add((signature, message, secret[KEY_BYTES:]))  # which is the public key
        return signature

    def verify(self, *claim):
        return claim in self._made or super().verify(*claim)


class Device:
    def __init__(self, member):
        self.member, self.id = member, member.id  # no member while the app is not running
        self.store = {}
        self.names = []  # of the people who came with it
        self.asleep = self.dead = False
        self.doomed = False  # it will be killed while it handles its next output
        self.side = 0  # of a partition

    @property
    def awake(self):
        return self.member is not None and not self.asleep


class World:
    def __init__(self, random, witness):
        self.random, self.witness = random, witness
        self.devices = []
        self.now = 0.0
        self.noise = 0.0  # the chance that a frame is dropped, doubled or overtaken
        self.flying = deque()
        self._links = {}
        self._serial = count()

    @property
    def awake(self):
        return [device for device in self.devices if device.awake]

    def add(self, make=OpenMember.guest):
        device = Device(make(self._crypto()))
        self.devices.append(device)
        self._boot(device)
        return device

    def kill(self, device):
        device.member, device.doomed, device.asleep = None, False, False
        noticed = self.random.random() < 0.5
        for link in [link for link, ends in self._links.items() if device in ends]:
            for end in self._links.pop(link, ()):
                if noticed and end.awake:
                    end.member.link_down(link)

    def revive(self, device):
        device.member = OpenMember.restore(self._crypto(), device.store)
        self.witness.restored(device)
        self._boot(device)

    def link_all(self):
        """As spare links and relinking do in the app."""
        for one, other in combinations(self.awake, 2):
            if one.side == other.side and {one, other} not in self._links.values():
                self.link(one, other)

    def link(self, one, other):
        if one.awake and other.awake:
            self._links[link := next(self._serial)] = frozenset((one, other))
            one.member.link_up(link)
            other.member.link_up(link)
            self.pump(one)
            self.pump(other)

    def tick(self):
        self.now += TICK
        for device in self.awake:
            device.member.tick(self.now)
            self.pump(device)

    def carry_a_frame(self):
        if self.noise and self.random.random() < self.noise:
            mishap = self.random.choice(("drop", "double", "overtake"))
            frame = self.flying.popleft()
            self.flying += [frame] * {"drop": 0, "overtake": 1, "double": 2}[mishap]
            return
        sender, device, send = self.flying.popleft()
        if send.link in self._links and device.awake and sender.side == device.side:
            device.member.receive(send.link, send.data)
            self.pump(device)

    def pump(self, device):
        """Handle its output in order, as the app must, and only then look at its screen."""
        if device.member is None:
            return
        output = device.member.drain()
        dies = device.doomed and any(isinstance(item, Store) for item in output)
        if output and not isinstance(output[0], Store):
            self.witness.acts(device)
        for item in output[: self.random.randint(0, len(output))] if dies else output:
            if isinstance(item, Send):
                self.witness.sent(item.data)
                for other in self._links.get(item.link, frozenset()) - {device}:
                    self.flying.append((device, other, item))
            elif isinstance(item, Store):
                device.store[item.key] = item.text
                self.witness.stored(device, item.text)
                self.witness.acts(device)
            elif isinstance(item, Forget):
                for key in item.keys[: self.random.randint(0, len(item.keys)) if dies else None]:
                    del device.store[key]
            else:
                self.witness.heard(device, item)
        if dies:
            self.kill(device)
        elif output:
            self.witness.shown(device)

    def _boot(self, device):
        device.member.tick(self.now)
        self.pump(device)

    def _crypto(self):
        return ThriftySodium(self.random.getrandbits(64))
