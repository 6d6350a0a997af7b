"""An offline Wi-Fi: each phone has its own Chromium, camera and address, and no route out.

with offline_wifi(chromium) as wifi:
    ana, ben = wifi.phone(script=IPHONE), wifi.phone(REFUSES_CREDENTIALS)
"""

import shutil
import subprocess
from contextlib import ExitStack, closing, contextmanager
from itertools import count

from tests.browser.loopback import Loopback
from tests.browser.phones import launch_fleet


@contextmanager
def offline_wifi(chromium):
    """Gives None where this machine cannot make one."""
    with ExitStack() as stack:
        router = stack.enter_context(closing(Loopback()))
        yield Wifi(chromium, router, stack) if router.private and shutil.which("ip") else None


def ip(network, *commands):
    lines = "\n".join(commands)
    network.run(lambda: subprocess.run(["ip", "-batch", "-"], input=lines, text=True, check=True))


class Wifi:
    def __init__(self, chromium, router, stack):
        self._chromium, self._router, self._stack = chromium, router, stack
        self._fleets, self._ports = {}, {}  # by page
        self._hosts = count(2)
        self.scans = 0
        ip(router, "link add air type bridge", "link set air up")

    def phone(self, *flags, script=""):
        fleet = self._stack.enter_context(launch_fleet(self._chromium, *flags, loopback=False))
        self.plug_in(fleet.network, port := f"phone{len(self._ports)}")
        [page] = fleet.open(1, script=script)
        self._fleets[page], self._ports[page] = fleet, port
        return page

    def computer(self):
        """Its network, and its address."""
        network = self._stack.enter_context(closing(Loopback()))
        return network, self.plug_in(network, "computer")

    def visitor(self, url, script=""):
        fleet = self._stack.enter_context(launch_fleet(self._chromium, loopback=False))
        self.plug_in(fleet.network, port := f"phone{len(self._ports)}")
        page = fleet.visit(url, script=script)
        self._fleets[page], self._ports[page] = fleet, port
        return page

    def plug_in(self, network, port):
        ip(
            self._router,
            f"link add {port} type veth peer name wlan0 netns {network.path}",
            f"link set {port} master air up",
        )
        ip(network, "link set wlan0 addrgenmode none", "link set wlan0 up")
        return self._give_address(network)

    def renumber(self, page):
        """As on joining another hotspot."""
        self._give_address(self._fleets[page].network)

    def _give_address(self, network):
        address = f"192.168.43.{next(self._hosts)}"
        ip(network, "address flush dev wlan0", f"address add {address}/24 dev wlan0")
        return address

    @contextmanager
    def unheard(self, page):
        """Nothing that it sends arrives, not even a goodbye from a connection that closes."""
        ip(self._router, f"link set {self._ports[page]} nomaster")
        try:
            yield
        finally:
            ip(self._router, f"link set {self._ports[page]} master air")

    def lock(self, *pages):
        """Of pages with the IPHONE profile."""
        for page in pages:
            with self.unheard(page):
                page.evaluate("hidePage()")
                page.wait_for_timeout(200)

    def unlock(self, *pages):
        for page in pages:
            page.evaluate("showPage()")

    def reload(self, page):
        """As if it was killed. Returns before the app is ready."""
        url = page.url
        with self.unheard(page):
            page.goto("about:blank")
            page.wait_for_timeout(200)
        page.goto(url, wait_until="commit")

    @contextmanager
    def scanning(self, page, shown):
        """One phone's camera is held to another's code, until the block ends."""
        self.scans += 1
        shown.locator("#qr").wait_for()
        self._fleets[page].point_cameras_at(shown)
        yield
        self._fleets[page].point_cameras_at(None)

    def screens(self):
        return [screen for fleet in self._fleets.values() for screen in fleet.screens()]
