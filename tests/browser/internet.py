"""A small internet in network namespaces: two brokers, a STUN server, and phones behind routers.

with small_internet(chromium, folder) as internet:
    ana, ben = internet.phone(internet.router()), internet.phone(internet.router(RANDOM_PORTS))

It has no way out. All its addresses are private, and exist only inside it.
"""

import fcntl
import os
import select
import shutil
import struct
import subprocess
import threading
import time
from collections import deque
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from tests.browser.loopback import Loopback
from tests.browser.phones import launch_fleet
from tests.browser.rooms import exported, running
from tests.browser.wifi import ip
from tooling.project import ROOT

SERVERS = "10.99.0.1"
ORDINARY, RANDOM_PORTS, NO_UDP = "ordinary", "random ports", "no UDP"

_PROGRAMS = "ip", "nft", "mosquitto", "turnserver"
_BROKER_PORTS = 9001, 9002
_TUNSETIFF, _TAP_WITHOUT_HEADER = 0x400454CA, 0x1002
_RULES = """table ip router {
  chain out { type nat hook postrouting priority srcnat; oifname wan masquerade %s; }
  chain unasked { type filter hook input priority filter; policy drop; }
  chain through { type filter hook forward priority filter; %s }
}"""


@contextmanager
def small_internet(chromium, folder):
    """Gives None where this machine cannot make one."""
    with ExitStack() as stack:
        core = stack.enter_context(closing(Loopback()))
        able = core.private and all(map(_program, _PROGRAMS)) and Path("/dev/net/tun").exists()
        yield Internet(chromium, core, folder, stack) if able else None


def _program(name):
    return shutil.which(name) or shutil.which(name, path="/usr/sbin")


def mosquitto_settings(port):
    """The manual's own, without its certificate."""
    manual = (ROOT / "docs/play/rooms.md").read_text("utf-8")
    lines = manual.partition("```ini\n")[2].partition("```")[0].splitlines()
    kept = (line for line in lines if not line.startswith(("certfile", "keyfile")))
    return "\n".join([*kept, ""]).replace("8081", str(port)).replace("1883", str(port + 100))


@dataclass
class Router:
    network: Loopback
    subnet: str
    isolates: bool


class Internet:
    def __init__(self, chromium, core, folder, stack):
        self._chromium, self._core, self._stack = chromium, core, stack
        self._numbers, self._fleets = count(2), {}
        ip(core, "link add net type bridge", f"address add {SERVERS}/24 dev net", "link set net up")
        self.brokers = []
        for port in _BROKER_PORTS:
            (settings := folder / f"{port}.conf").write_text(mosquitto_settings(port))
            self.brokers.append(self._start("mosquitto", "-c", settings))
        quietly = ["-n", "--no-cli", "--log-file=stdout", f"--pidfile={folder / 'stun.pid'}"]
        self._start("turnserver", "--stun-only", "--no-tls", "--no-dtls", "-L", SERVERS, *quietly)
        relays = [f"ws://{SERVERS}:{port}/mqtt" for port in _BROKER_PORTS]
        self._site = exported(folder / "site", relays, [f"stun:{SERVERS}:3478"])

    def _start(self, name, *arguments):
        silent = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        return self._stack.enter_context(running(self._core, _program(name), *arguments, **silent))

    def router(self, kind=ORDINARY, *, isolates=False, round_trip=0):
        network, number = self._stack.enter_context(closing(Loopback())), next(self._numbers)
        if round_trip:
            ends = (self._core, f"line{number}"), (network, "wan")
            self._stack.enter_context(_slow_line(ends, round_trip / 2))
        else:
            ip(self._core, f"link add line{number} type veth peer name wan netns {network.path}")
        ip(self._core, f"link set line{number} master net up")
        subnet = f"192.168.{number}"
        ip(
            network,
            f"address add 10.99.0.{number}/24 dev wan",
            "link set wan up",
            "link add lan type bridge",
            f"address add {subnet}.1/24 dev lan",
            "link set lan up",
        )
        rules = _RULES % (
            "fully-random" * (kind == RANDOM_PORTS),
            "meta l4proto udp drop;" * (kind == NO_UDP),
        )
        network.run(lambda: Path("/proc/sys/net/ipv4/ip_forward").write_text("1"))
        network.run(
            lambda: subprocess.run([_program("nft"), "-f", "-"], input=rules, text=True, check=True)
        )
        return Router(network, subnet, isolates)

    def phone(self, router, *, script=""):
        fleet = self._stack.enter_context(launch_fleet(self._chromium, loopback=False))
        fleet.site.folder = self._site
        self._plug_in(fleet.network, router)
        [page] = fleet.open(1, camera=False, script=script)
        self._fleets[page] = fleet
        return page

    def move(self, page, router):
        """As from Wi-Fi to mobile data: every socket leads nowhere, and nobody says goodbye."""
        network = self._fleets[page].network
        ip(network, "link delete wlan0")
        self._plug_in(network, router)

    def _plug_in(self, network, router):
        port = f"phone{(number := next(self._numbers))}"
        ip(
            router.network,
            f"link add {port} type veth peer name wlan0 netns {network.path}",
            f"link set {port} master lan up",
            *[f"link set {port} type bridge_slave isolated on"] * router.isolates,
        )
        ip(
            network,
            "link set wlan0 addrgenmode none",
            "link set wlan0 up",
            f"address add {router.subnet}.{number}/24 dev wlan0",
            f"route add default via {router.subnet}.1",
        )

    def screens(self):
        return [screen for fleet in self._fleets.values() for screen in fleet.screens()]


def _open_tap(name):
    device = os.open("/dev/net/tun", os.O_RDWR)
    fcntl.ioctl(device, _TUNSETIFF, struct.pack("16sH22x", name.encode(), _TAP_WITHOUT_HEADER))
    return device


@contextmanager
def _slow_line(ends, seconds):
    """Two devices, between which each frame takes so long. Not every kernel has netem."""
    one, other = (network.run(lambda name=name: _open_tap(name)) for network, name in ends)
    far_end, on_the_way, stop = {one: other, other: one}, deque(), threading.Event()

    def carry():
        while not stop.is_set():
            wait = max(0, on_the_way[0][0] - time.monotonic()) if on_the_way else 0.1
            for end in select.select([*far_end], [], [], wait)[0]:
                on_the_way.append((time.monotonic() + seconds, far_end[end], os.read(end, 2**16)))
            while on_the_way and on_the_way[0][0] <= time.monotonic():
                with suppress(OSError):  # the device is not up yet
                    os.write(*on_the_way.popleft()[1:])

    (thread := threading.Thread(target=carry, daemon=True)).start()
    try:
        yield
    finally:
        stop.set()
        thread.join()
        for end in far_end:
            os.close(end)
