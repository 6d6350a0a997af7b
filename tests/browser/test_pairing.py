"""Pairing over real data channels, with the codes that the pages really show."""

import socket
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from kraken_table_web.linking import codes
from tests.browser.harness import START_MS, wait_for_cache
from tests.browser.layout import assert_fits
from tests.browser.phones import (
    INSECURE_HOST,
    SPY,
    code_on,
    control,
    enter,
    pair,
    paste,
    tap,
    wait_for,
)


def assert_seats(page, *names):
    expect(page.locator("#seats .berth-name")).to_have_text(names, timeout=START_MS)
    assert_fits(page)


def assert_names(page, cause):
    expect(page.locator(f"[data-cause={cause}]")).to_be_visible(timeout=START_MS)
    expect(control(page, "one-phone")).to_be_visible()
    assert_fits(page)


def pointed_at(text, port):
    code = codes.read(text)
    addresses = (replace(code.endpoint.addresses[0], port=port),)
    return codes.write(replace(code, endpoint=replace(code.endpoint, addresses=addresses)))


def test_offline_phones_pair_by_camera_and_a_third_joins_through_the_guest(fleet):
    pages = host, ben, cleo = fleet.open(3, script=SPY)
    for page in pages:
        wait_for_cache(page)
        assert not page.evaluate("performance.getEntries().some(e => /linking-/.test(e.name))")
    fleet.site.stop()

    enter(host, "host", ["Anna"])
    tap(host, "invite")
    wait_for(host, "invite-show")
    assert_fits(host)
    fleet.point_cameras_at(host)
    enter(ben, "join", ["Ben"])
    wait_for(ben, "join-show")
    fleet.point_cameras_at(ben)
    tap(host, "main")
    assert_seats(ben, "Anna", "Ben")

    fleet.point_cameras_at(None)
    enter(cleo, "join", ["Cleo", "Dev"])
    pair(ben, cleo)
    assert_seats(host, "Anna", "Ben", "Cleo", "Dev")
    cleo.wait_for_function("() => connections.filter((c) => c.connectionState === 'connected')[1]")
    for page in pages:
        assert page.evaluate("streams.length > 0 && streams.every((stream) => !stream.active)")
        assert page.evaluate("connections.every((c) => !c.getConfiguration().iceServers.length)")

    # With the go-between gone, only the link that nobody scanned is left.
    ben.close()
    expect(host.locator(".health")).to_have_text(
        ["This one", "Lost", "Linked", "Linked"], timeout=START_MS
    )
    tap(host, "seat-1", "dismiss", "up-1")
    assert_seats(cleo, "Cleo", "Anna", "Dev")


def pair_by_picture(host, ben):
    wait_for(host, "invite-show")
    for picture, outcome in [(b"not a picture", "no_code_in_picture"), (host.screenshot(), None)]:
        with ben.expect_file_chooser() as chooser:
            control(ben, "picture").tap()
        chooser.value.set_files({"name": "code.png", "mimeType": "image/png", "buffer": picture})
        if outcome:
            assert_names(ben, outcome)
            # The redraw has left the preview running.
            ben.wait_for_function(
                "() => viewfinder.srcObject === streams.at(-1) && !viewfinder.paused"
            )
    tap(ben, "as-text")
    control(ben, "main").tap()
    expect(ben.locator(".toast")).to_have_text("Copied.")
    reply = ben.evaluate("navigator.clipboard.readText()")
    assert len(reply) <= codes.MAX_LENGTH
    tap(host, "main")
    paste(host, reply)
    assert_seats(ben, "Anna", "Ben")


@pytest.mark.long
def test_wrong_codes_and_isolation_are_named_and_then_a_picture_pairs_the_phones(fleet):
    host, ben = fleet.open(2, script=SPY)
    enter(host, "host", ["Anna"])
    enter(ben, "join", ["Ben"])
    tap(host, "invite")
    invitation = code_on(host)
    paste(ben, "https://example.org/menu")
    assert_names(ben, "foreign_code")
    paste(ben, codes.envelop(codes.VERSION + 1, b"from a later release"))
    assert_names(ben, "no_common_version")

    # Each phone is sent to a socket that never answers, as on Wi-Fi that keeps guests apart.
    with fleet.network.run(lambda: socket.socket(type=socket.SOCK_DGRAM)) as silent:
        silent.bind(("127.0.0.1", 0))
        port = silent.getsockname()[1]
        paste(ben, pointed_at(invitation, port))
        reply = code_on(ben)
        tap(host, "main")
        paste(host, pointed_at(reply, port))
        assert_names(host, "isolated")

    tap(host, "main")
    wait_for(host, "invite-show")
    tap(host, "main")
    paste(host, reply)
    assert_names(host, "used_code")

    tap(host, "back")
    tap(ben, "again")
    pair_by_picture(host, ben)


def test_a_refused_camera_no_network_and_plain_http_are_named(fleet):
    [page] = fleet.open(1, camera=False)
    enter(page, "join", ["Ben"])
    assert_names(page, "camera_refused")
    tap(page, "one-phone")
    # Without the camera's permission, Chromium keeps loopback to itself.
    enter(page, "host", ["Ben"])
    tap(page, "invite")
    assert_names(page, "no_network_seen")

    [plain] = fleet.open(1, camera=False, host=INSECURE_HOST)
    tap(plain, "phones")
    assert_names(plain, "insecure")
    tap(plain, "rules", "rules-kraken-wind")
    expect(control(plain, "search")).to_be_visible()
