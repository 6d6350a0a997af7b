"""The first release's site, built from git, shares a table with this one and gives way to it."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.harness import BUILT_SITE, START_MS, Site, open_app, wait_for_save
from tests.browser.hosting import close_and_open, look_for_update
from tests.browser.phones import choose_game, control, seat, tap
from tests.browser.shipmates import IMPATIENT, Shipmates
from tests.releases import release

pytestmark = pytest.mark.long


@pytest.fixture(scope="module")
def released_build(tmp_path_factory):
    return release.build_site(release.unpack(tmp_path_factory.mktemp("release")))


@pytest.fixture
def released_site(fleet, released_build):
    site = Site(released_build)
    fleet.network.run(site.start)
    yield site
    site.stop()


def test_german_survives_the_update_from_the_release_with_no_network(
    new_phone, site, released_build, tmp_path
):
    site.folder, mark = released_build, new_phone.locator("#sea-mark")
    open_app(new_phone, site)
    tap(new_phone, "settings", "language-de", "close")
    expect(mark).to_contain_text("Seeklar", timeout=START_MS)
    wait_for_save(new_phone)
    # With today's dates, or the server would answer that nothing is newer than the release.
    site.folder = shutil.copytree(BUILT_SITE, tmp_path / "new", copy_function=shutil.copy)
    assert look_for_update(new_phone) == "installed"
    site.stop()
    close_and_open(new_phone, site)
    expect(control(new_phone, "invite-crew")).to_be_visible()  # which the release lacks
    expect(mark).to_contain_text("Seeklar", timeout=START_MS)


# tests/releases has every pairing of dealer and game, without a browser.
@pytest.mark.parametrize(
    ("dealer", "game"), [("released", "kraken-wind"), ("new", "feed-the-kraken")]
)
def test_a_released_phone_and_a_new_one_play_to_a_verified_end(fleet, released_site, dealer, game):
    pages = fleet.open(1, script=IMPATIENT, site=released_site) + fleet.open(1, script=IMPATIENT)
    old, new = pages
    host, _ = pages = pages if dealer == "released" else pages[::-1]
    seat(pages, (["Ana"], ["Ben"]))
    for seats in range(3, 6 if game == "feed-the-kraken" else 0):
        tap(host, "add-easy")
        expect(host.locator("#seats > li")).to_have_count(seats, timeout=START_MS)
    choose_game(host, game)
    tap(host, "main")
    for page in pages:
        page.wait_for_selector("main#muster, main.wind")
    Shipmates(pages, sail_until=3, steer=("red",)).play()
    for page in pages:
        expect(page.locator("main")).to_contain_text("Verified: 2 of 2", timeout=START_MS)
    if game == "kraken-wind":  # an offer to swap results is a whisper that the release ignores
        shown = old.locator("main").inner_text()
        tap(new, "scores", "swap")
        control(new, "name").fill("Baltic week")
        tap(new, "main")
        expect(new.get_by_role("dialog")).to_contain_text("Swap results?")
        tap(new, "main")
        new.wait_for_timeout(2000)
        expect(new.get_by_role("dialog")).to_contain_text("An older app cannot")
        assert old.locator("main").inner_text() == shown
        tap(old, "main")
        expect(new.locator("main.wind")).to_be_visible()  # the rematch
