"""Online rooms in a browser, through relays of the test's own."""

import subprocess
import sys
from contextlib import contextmanager
from unittest.mock import patch

from playwright.sync_api import expect

from kraken_table_cli import hosting
from tests.browser.harness import BUILT_SITE, START_MS, wait_until_ready
from tests.browser.phones import control, tap

# As with UDP blocked.
NO_ADDRESSES = """{
  const Real = RTCPeerConnection;
  globalThis.RTCPeerConnection = class extends Real {
    constructor(options) { super({ ...options, iceTransportPolicy: "relay" }) }
  };
}"""
_SERVE = """
import pathlib, sys
from kraken_table_cli import hosting, main
hosting.SITES = [pathlib.Path(sys.argv.pop(1))]
main.app()
"""


def exported(folder, relays=(), stun=()):
    with patch.object(hosting, "SITES", [BUILT_SITE]):
        hosting.export(folder, [*relays], [*stun], no_relay=not relays)
    return folder


@contextmanager
def running(network, *command, **options):
    with network.run(lambda: subprocess.Popen(command, text=True, **options)) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def laptop(network, *options):
    """`kraken-table serve --rooms`. Gives the process, and the link that it prints."""
    command = [sys.executable, "-u", "-c", _SERVE, BUILT_SITE, "serve", "--rooms", "--port", "0"]
    with running(network, *command, *options, stdout=subprocess.PIPE) as process:
        yield process, process.stdout.readline().split()[1]


def relay_of(link):
    return link.replace("http", "ws", 1).partition("#")[0] + "relay"


def go_through(page, name):
    """The name and the notice, which only a first time has."""
    control(page, "name-0").fill(name)
    tap(page, "main")
    page.locator("main#going-online").wait_for()
    tap(page, "main")


def open_room(page, name):
    """Gives the link's fragment, as each phone may have the app from an address of its own."""
    tap(page, "phones", "online", "open-room")
    go_through(page, name)
    page.locator(".room-news[data-up]").wait_for()
    tap(page, "as-text")
    link = page.locator("#code").text_content()
    tap(page, "close")
    assert link.startswith(page.url)
    return link.removeprefix(page.url)


def open_link(page, fragment):
    url = page.url
    page.goto("about:blank")
    page.goto(url + fragment, wait_until="commit")


def follow(page, fragment, name):
    open_link(page, fragment)
    wait_until_ready(page)
    go_through(page, name)
    page.locator("main#lobby").wait_for()


def assert_links(host, *marks):
    """From the dealer's lobby."""
    expect(host.locator("#seats .health")).to_have_text(["This one", *marks], timeout=START_MS)
