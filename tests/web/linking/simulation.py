"""python -m tests.web.linking.simulation FIRST COUNT: seeded mishaps to known phones.

The whole app runs on fake radios. After each burst of mishaps, people do only what the screens
offer. The table must be whole again within the scans that docs/play/recovery.md allows.
"""

import sys
from collections import Counter
from random import Random
from unittest.mock import patch

from kraken_table_cli.sodium import Sodium
from kraken_table_web.linking.known.cards import MAX_LISTENERS
from tests.table.linked.simulation.__main__ import run_seeds

from .air import Air
from .traders import play

NAMES = "Anna", "Ben", "Cleo", "Dev", "Eli"
BURSTS = 4


class Schedule:
    def __init__(self, seed):
        self.random, self.air, self.tally = Random(seed), Air(), Counter()
        self.phones = []

    def run(self):
        with patch.object(Sodium, "random", staticmethod(Random(self.random.random()).randbytes)):
            playing = self._meet()
            for _ in range(BURSTS):
                self.air.scans = 0
                allowed = self.random.choice([self._one_phone, self._one_phone, self._chaos])()
                self._follow_the_screens()
                assert self.air.scans <= allowed, f"{self.air.scans} scans, for {allowed} allowed"
                self.tally["scans"] += self.air.scans
                self.air.wait(3)
                if playing:
                    play(self.air, self.phones, 1)
            self._assert_nothing_dead_is_open()
        return self.tally

    def _meet(self):
        air, names = self.air, NAMES[: self.random.randint(2, 5)]
        self.phones = [air.phone(refuses=self.random.random() < 0.2) for _ in names]
        host, *guests = self.phones
        host.enter("host", names[:1])
        for guest, name in zip(guests, names[1:], strict=True):
            air.pair(host, guest.enter("join", [name]))
        air.wait(3)
        if playing := self.random.random() < 0.5:
            host.tap("game-kraken-wind", "main", "main")
            play(air, self.phones, 1)
        return playing

    # Bursts. Each returns the scans that it may cost.

    def _one_phone(self):
        """The others stay awake. It may come up only for a moment in between."""
        who = self.random.randrange(len(self.phones))
        if self.random.random() < 0.5:
            self._strike(who)
            self._pause(0, 0.5, 1, 2)
        self._strike(who)
        return 0 if self.phones[who].radio.takes_credentials else 2

    def _chaos(self):
        if self.random.random() < 0.5:
            self.tally["times that every phone slept"] += 1
            self.air.lock(*self.phones)
            self.air.wake(*self.phones)
            self._pause(0, 1, 4)
        for _ in range(self.random.randint(0, 6)):
            self._strike(self.random.randrange(len(self.phones)))
            self._pause(0, 0, 0.5, 1, 4)
        guests = self.phones[1:]
        return sum(1 if guest.radio.takes_credentials else 2 for guest in guests)

    def _strike(self, who):
        air, phone = self.air, self.phones[who]
        kind = self.random.choice(["reloads", "locks", "locks that keep sockets", "outages"])
        self.tally[kind] += 1
        if kind == "reloads":
            self.phones[who] = air.restart(phone)
        elif kind == "outages":
            air.cut(phone)
            air.wait(self.random.choice([1, 7]))
            phone.in_range = True
        else:
            (air.lock if kind == "locks" else air.kill)(phone)
            air.wait(self.random.choice([0, 1, 7]))
            air.wake(phone)

    def _pause(self, *choices):
        """With none at all, a link may be cut while its first messages are in flight."""
        self.air.wait(self.random.choice(choices))

    # People

    def _is_linked(self, phone):
        return all(it.is_linked for it in phone.client.lobby.phones) and phone.look != "pairing"

    def _follow_the_screens(self):
        host, *guests = self.phones
        self.air.wait(8)
        for guest in guests:
            if not guest.client.lobby.phones[0].is_linked:
                self._bring_back(host, guest)
                self.air.wait(4)
        assert all(map(self._is_linked, self.phones)), [it.text for it in self.phones]

    def _bring_back(self, host, guest):
        if host.look != "pairing":
            host.tap("remedy", "show-code")
        elif host.scene.startswith("join"):
            host.tap("show-code")
        if guest.scene == "join-show" and f"On {NAMES[0]}’s phone" in guest.text:
            host.sees(guest.code)
            return
        if guest.look != "pairing":
            guest.tap("remedy", "scan-code")
        if guest.sees(host.code).scene == "join-show":
            host.sees(guest.code)

    def _assert_nothing_dead_is_open(self):
        self.air.wait(12)
        for phone in self.phones:
            # A link and its listeners, and each end of a spare where neither can call.
            most = (len(self.phones) - 1) * (1 + MAX_LISTENERS + 2)
            assert len(phone.radio.listeners) <= most, "connections pile up"


if __name__ == "__main__":
    sys.exit(run_seeds(__doc__, Schedule))
