"""Five unlike phones on an offline Wi-Fi. Every code crosses by camera, and is counted."""

from itertools import cycle

import pytest
from playwright.sync_api import expect

from tests.browser.harness import START_MS, wait_until_ready
from tests.browser.phones import choose_game, enter, tap, wait_for
from tests.browser.profiles import IPHONE, REFUSES_CREDENTIALS
from tests.browser.shipmates import IMPATIENT, Shipmates
from tests.browser.wifi import offline_wifi

pytestmark = [pytest.mark.long, pytest.mark.recovery]

NAMES = ["Ana", "Ben", "Cleo", "Dev", "Eli"]
RITUALS = "-conversion", "-guns_stash-", "-cult_search-"


@pytest.fixture
def wifi(browser, site):
    with offline_wifi(browser.browser_type) as wifi:
        if not wifi:
            pytest.skip("a Wi-Fi takes network namespaces of our own, and ip")
        yield wifi
        print(*wifi.screens(), sep="\n")  # pytest shows them if the test has failed


class Crew:
    """Ana deals. She and Ben have iPhones, and Eli's browser refuses agreed credentials."""

    def __init__(self, wifi):
        self.wifi = wifi
        self.iphones = [wifi.phone(script=IPHONE + IMPATIENT) for _ in range(2)]
        plain = [wifi.phone(script=IMPATIENT) for _ in range(2)]
        self.refuser = wifi.phone(REFUSES_CREDENTIALS, script=IMPATIENT)
        self.dealer, *self.guests = self.pages = [*self.iphones, *plain, self.refuser]

    def meet(self):
        enter(self.dealer, "host", NAMES[:1])
        tap(self.dealer, "invite")
        for guest, name in zip(self.guests, NAMES[1:], strict=True):
            enter(guest, "join", [name])
            self.scan_the_dealer(guest, answers=True)
            expect(self.dealer.locator(".lookout")).to_contain_text(name, timeout=START_MS)
        tap(self.dealer, "done")

    def scan_the_dealer(self, guest, *, answers):
        wait_for(guest, "join-scan")
        with self.wifi.scanning(guest, self.dealer):
            guest.wait_for_selector("main#join-show" if answers else "main:not(.pairing)")
        if answers:
            with self.wifi.scanning(self.dealer, guest):
                guest.wait_for_selector("main:not(.pairing)")

    def answer_the_call(self):
        wait_for(self.dealer, "crew-show")
        for guest in self.guests:
            self.scan_the_dealer(guest, answers=guest is self.refuser)
        self.dealer.wait_for_selector("main:not(.pairing)")

    def lock(self, page):
        self.wifi.lock(page)
        self.pages[2].wait_for_selector(".trouble-text")
        self.wifi.unlock(page)
        self.wait_until_linked()

    def reload(self, page):
        self.wifi.reload(page)
        wait_until_ready(page)
        if page is self.refuser:
            wait_for(page, "join-show")
            told = page.locator(".purpose").text_content()
            [helper] = (it for it, name in zip(self.pages, NAMES, strict=True) if name in told)
            tap(helper, "remedy", "show-code")
            with self.wifi.scanning(helper, page):
                page.wait_for_selector("main:not(.pairing)")
        self.wait_until_linked()

    def wait_until_linked(self):
        self.dealer.wait_for_timeout(2000)  # mishaps are seconds apart
        for page in self.pages:
            expect(page.locator(".trouble-text, main.pairing")).to_have_count(0, timeout=START_MS)

    def assert_seated(self, names):
        for page in self.pages:
            expect(page.locator("#seats .berth-name")).to_have_text(names, timeout=START_MS)
            expect(page.locator(".health", has_text="Linked")).to_have_count(4, timeout=START_MS)


def test_a_crew_pairs_once_for_a_game_full_of_mishaps_and_a_new_network(wifi):
    crew = Crew(wifi)
    dealer, ben, cleo, dev, eli = crew.pages
    crew.meet()
    crew.assert_seated(NAMES)
    assert wifi.scans == 8

    to_guests = [(crew.lock, ben), (crew.reload, ben)]
    to_guests += [(crew.reload, page) for page in (cleo, dev, eli) * 2]
    to_dealer = {("-vote-",): [crew.lock, crew.reload], RITUALS: [crew.reload, crew.lock]}
    every_third = cycle([False, False, True])

    def strike(page, tapped):
        """Just after somebody's move, so that the others are in the middle of theirs."""
        if not (tapped and tapped.startswith("turn") and tapped.endswith("/main")):
            return
        steps = (it for it in to_dealer if any(step in tapped for step in it))
        if mishaps := to_dealer.get(next(steps, None)):
            mishaps.pop()(dealer)
        elif to_guests and next(every_third):
            mishap, guest = to_guests.pop()
            mishap(guest)

    # A short game may hold no ritual.
    while to_guests or any(to_dealer.values()):
        choose_game(dealer, "feed-the-kraken")
        tap(dealer, "main")
        for page in crew.pages:
            wait_for(page, "muster")
        Shipmates(crew.pages, steer=("yellow", "red")).play(strike)
        for page in crew.pages:
            expect(page.locator(".trust")).to_contain_text("Verified: 5 of 5", timeout=START_MS)
        for page in reversed(crew.pages):
            tap(page, "menu", "leave")
        crew.assert_seated(NAMES)
    assert wifi.scans == 8 + 2  # one for each of Eli's reloads

    # Another hotspot, on which nobody has their old address.
    for page in crew.pages:
        wifi.renumber(page)
    for page in crew.pages:
        wifi.reload(page)
    crew.answer_the_call()
    crew.assert_seated(NAMES)
    assert wifi.scans == 10 + 5  # one each, and Eli's answer
