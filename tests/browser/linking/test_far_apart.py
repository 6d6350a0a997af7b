"""Whole games in a room, over awkward networks, through Debian's Mosquitto and coturn."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import START_MS, reload_app, wait_until_ready
from tests.browser.internet import NO_UDP, RANDOM_PORTS, small_internet
from tests.browser.phones import choose_game, tap, wait_for
from tests.browser.rooms import assert_links, follow, go_through, laptop, open_room
from tests.browser.shipmates import IMPATIENT, Shipmates
from tests.browser.wifi import offline_wifi

pytestmark = [pytest.mark.long, pytest.mark.rooms]


@pytest.fixture
def internet(browser, site, tmp_path):
    with small_internet(browser.browser_type, tmp_path) as internet:
        if not internet:
            pytest.skip("it takes network namespaces of our own, nftables, Mosquitto and coturn")
        yield internet
        print(*internet.screens(), sep="\n")  # pytest shows them if the test has failed


def gather(internet, routers, crews):
    host, *guests = pages = [internet.phone(router, script=IMPATIENT) for router in routers]
    fragment = open_room(host, crews[0])
    for guest, names in zip(guests, crews[1:], strict=True):
        follow(guest, fragment, names)
    tap(host, "done")
    return pages


def play_to_a_verified_end(pages, strike=lambda page, tapped: None):
    choose_game(pages[0], "feed-the-kraken")
    tap(pages[0], "main")
    for page in pages:
        page.wait_for_selector("main:not(.lobby, .form)")
    Shipmates(pages, steer=("red",)).play(strike)
    for page in pages:
        verified = f"Verified: {len(pages)} of {len(pages)}"
        expect(page.locator(".trust")).to_contain_text(verified, timeout=START_MS)


def test_five_behind_every_kind_of_router_lose_a_broker_in_the_middle_of_a_vote(internet):
    hotel = internet.router(isolates=True)
    others = [internet.router(), internet.router(RANDOM_PORTS), internet.router(NO_UDP)]
    pages = gather(internet, [hotel, *others, hotel], ["Ana", "Ben", "Cleo", "Dev", "Eli"])
    ana, ben, cleo, _dev, _eli = pages
    ana.wait_for_timeout(10_000)  # for any direct link that can be made
    assert_links(ana, "Direct", "Relayed", "Relayed", "Relayed")

    def kill_a_broker():
        for page in pages:
            page.evaluate(_NOTE_TROUBLE)
        internet.brokers[0].kill()
        ana.wait_for_timeout(7_000)
        assert not any(page.evaluate("window.troubled") for page in pages)

    mishaps = [
        kill_a_broker,
        lambda: internet.move(ben, internet.router(RANDOM_PORTS)),
        lambda: reload_app(cleo),
        lambda: reload_app(ana),
        lambda: internet.move(ana, internet.router()),
    ]

    def strike(_page, tapped):
        if mishaps and tapped and "-vote-" in tapped and tapped.endswith("/main"):
            mishaps.pop(0)()

    play_to_a_verified_end(pages, strike)
    assert not mishaps


_NOTE_TROUBLE = """() => new MutationObserver(() => {
  window.troubled ||= Boolean(document.querySelector(".trouble-text"));
}).observe(app, { subtree: true, childList: true })"""


def test_by_satellite_one_phone_ends_up_direct_and_one_stays_relayed(internet):
    routers = [internet.router(round_trip=0.6), internet.router(), internet.router(NO_UDP)]
    pages = gather(internet, routers, ["Ana", "Ben, Cleo", "Dev, Eli"])
    assert_links(pages[0], "Direct", "Direct", "Relayed", "Relayed")
    play_to_a_verified_end(pages)


def test_a_laptop_at_sea_seats_three_over_plain_http(browser, site):
    with offline_wifi(browser.browser_type) as wifi:
        if not wifi:
            pytest.skip("a Wi-Fi takes network namespaces of our own, and ip")
        network, address = wifi.computer()
        with laptop(network, "--host", "0.0.0.0") as (_process, link):
            assert link.startswith(f"http://{address}:")
            pages = [wifi.visitor(link, IMPATIENT) for _ in range(3)]
            for page, name in zip(pages, ["Ana", "Ben, Cleo", "Dev, Eli"], strict=True):
                wait_until_ready(page)
                assert not page.evaluate("isSecureContext")
                go_through(page, name)
            tap(pages[0], "host")
            expect(pages[0].locator("#seats > li")).to_have_count(5, timeout=START_MS)

            # Scanning the code again opens a second tab, which takes the first one's place.
            first, pages[1] = pages[1], pages[1].context.new_page()
            pages[1].goto(link)
            wait_for(pages[1], "lobby")
            wait_for(first, "other-tab")
            play_to_a_verified_end(pages)
