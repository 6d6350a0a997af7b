"""Online rooms in Chromium, through the broker that `serve --rooms` embeds. Loopback only."""

from http import HTTPStatus

import pytest
from playwright.sync_api import expect

from kraken_table.table.room_link import write_link
from tests.browser.harness import reload_app, wait_for_cache, wait_until_ready
from tests.browser.linking.test_pairing import assert_names
from tests.browser.phones import choose_game, control, enter, pair, tap, wait_for
from tests.browser.rooms import (
    NO_ADDRESSES,
    assert_links,
    exported,
    follow,
    laptop,
    open_link,
    open_room,
    relay_of,
)
from tests.browser.shipmates import IMPATIENT, Shipmates

pytestmark = pytest.mark.rooms


@pytest.fixture
def broker(fleet, tmp_path):
    with laptop(fleet.network) as (process, link):
        fleet.site.folder = exported(tmp_path / "site", [relay_of(link)])
        yield process
        print(*fleet.screens(), sep="\n")  # pytest shows them if the test has failed


def test_a_link_and_a_knock_seat_three_who_play_and_come_back_by_themselves(fleet, broker):
    host, ben = fleet.open(2, script=IMPATIENT)
    [cleo] = fleet.open(1, script=NO_ADDRESSES + IMPATIENT)
    sockets = []
    cleo.on("websocket", lambda socket: sockets.append(socket.url))
    wait_for_cache(host)  # so the service worker takes the page that `export` has changed
    fragment = open_room(host, "Ana")
    follow(ben, fragment, "Ben")
    assert "#" not in ben.url

    tap(cleo, "phones", "online", "type-code")
    control(cleo, "name-0").fill("Cleo")
    tap(cleo, "main")
    control(cleo, "room-code").fill(host.locator("#short-code").text_content().lower())
    tap(cleo, "main")
    wait_for(cleo, "going-online")
    loaded = cleo.evaluate("performance.getEntriesByType('resource').map((it) => it.name).join()")
    assert not sockets
    assert "mqtt" not in loaded
    tap(cleo, "main")
    tap(ben, "knock")
    expect(ben.locator("#picture")).to_have_text(cleo.locator("#picture").text_content())
    tap(ben, "let-in")
    tap(host, "done")
    assert_links(host, "Direct", "Relayed")

    choose_game(host, "kraken-wind")
    tap(host, "main")
    traders = Shipmates([host, ben, cleo])
    traders.play(taps=4)
    reload_app(cleo)
    traders.play(taps=8)
    assert not cleo.locator("main.pairing").count()


@pytest.mark.long
def test_a_phone_paired_by_camera_sits_with_room_guests_at_the_real_board(fleet, broker):
    host, ben = fleet.open(2)
    [cleo] = fleet.open(1, script=NO_ADDRESSES)
    ben.on("websocket", lambda socket: fleet.problems.append(f"Ben asked {socket.url}"))
    enter(host, "host", ["Ana"])
    enter(ben, "join", ["Ben"])
    pair(host, ben)
    tap(host, "online", "main", "as-text")
    follow(cleo, host.locator("#code").text_content().removeprefix(host.url), "Cleo")
    tap(host, "close", "done")
    assert_links(host, "Direct", "Relayed")
    choose_game(host, "kraken-wind-assistant")
    tap(host, "main")
    for page in (host, ben, cleo):
        page.wait_for_selector("main:not(.lobby, .form)")


@pytest.mark.long
def test_no_internet_a_captive_portal_and_no_relay_are_told_apart(fleet, broker):
    host, ben = fleet.open(2)
    fragment = open_room(host, "Ana")
    open_link(ben, fragment[:-2])
    wait_until_ready(ben)
    control(ben, "name-0").fill("Ben")
    tap(ben, "main")
    assert_names(ben, "damaged_link")

    broker.kill()
    host.locator("[data-cause=relays_down]").wait_for()
    ben.goto(ben.url + fragment)  # into the app that is running
    wait_for(ben, "going-online")
    reload_app(ben)  # and the link is not lost
    tap(ben, "main")
    assert_names(ben, "relays_down")

    fleet.site.faults["sw.js"] = lambda handler: handler.send_error(
        HTTPStatus.NETWORK_AUTHENTICATION_REQUIRED
    )
    assert_names(ben, "captive_portal")
    ben.context.set_offline(True)
    assert_names(ben, "no_internet")


@pytest.mark.long
def test_a_site_with_no_relay_has_no_rooms(fleet, tmp_path):
    fleet.site.folder = exported(tmp_path / "site")
    [page] = fleet.open(1)
    tap(page, "phones")
    wait_for(page, "gangway")
    assert not control(page, "online").count()
    open_link(page, write_link("", bytes(16)))
    wait_until_ready(page)
    control(page, "name-0").fill("Ben")
    tap(page, "main")
    assert_names(page, "no_rooms")
