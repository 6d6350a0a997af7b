"""The app in Firefox and WebKitGTK, in real time."""

import pytest

from tests.browser.harness import wait_for_snapshot
from tests.browser.shipmates import Shipmates

from .launch import firefox, webkit

CREW = "Ana,Ben,Chloe,Dev,Eli"


@pytest.fixture(params=[firefox, webkit])
def launch(request):
    return request.param


def stowed(tab, site):
    tab.open(site.url)
    assert tab.attribute("html", "data-started") == "plain"
    tab.wait_for("#sea-mark:not([data-cache=checking])")
    assert tab.attribute("#sea-mark", "data-cache") == "ready"
    return tab


def start_warm(tab, site):
    site.stop()
    tab.open(site.url)
    assert tab.attribute("html", "data-started") == "snapshot"


def set_up(tab, game, names):
    tab.click("one-phone", then="main#which-game")
    tab.click(f"play-{game}", then="[data-control=name-0]")
    tab.paste("name-0", names)
    crew = tab.attribute("main", "id")
    tab.click("main", then=f"main:not(#{crew})")


def first_role(tab):
    """By a real long press. The secret goes when the pointer does."""
    tab.wait_for("main.cover")
    assert not tab.count(".secret")
    tab.hold("pad")
    role = tab.text(".secret .role")
    tab.let_go()
    tab.wait_for("main:not(:has(.secret))")
    return role


def test_a_game_begun_online_is_finished_after_a_warm_start_offline(
    launch, network, site, tmp_path
):
    with launch(network, tmp_path) as tab:
        set_up(stowed(tab, site), "feed-the-kraken", CREW)
        tab.click("main", then="#muster")
        tab.click("main", then="main.cover")
        role = first_role(tab)
        tab.assert_no_problems()
        wait_for_snapshot(tab)
        start_warm(tab, site)
        assert first_role(tab) == role
        crew = Shipmates([tab])
        crew.play()
        assert any("/card-" in tapped for tapped in crew.taps)
        tab.click("all", then="#unmasked")
        assert tab.count(".unmasked > li") == len(CREW.split(","))
        tab.assert_no_problems()


def test_firefox_restarted_offline_has_its_game(network, site, tmp_path):
    with firefox(network, tmp_path) as tab:
        set_up(stowed(tab, site), "kraken-wind", "Ana,Ben")
        tab.click("teach", then="[data-control=teach][aria-checked=false]")
        tab.click("main", then="main.wind")
        Shipmates([tab]).play(taps=12)
        position = tab.text(".bar-title")
        wait_for_snapshot(tab)
    with firefox(network, tmp_path) as tab:
        start_warm(tab, site)
        assert tab.text("main.wind .bar-title") == position
        tab.assert_no_problems()


def test_the_check_tells_what_this_browser_can_do(launch, network, site, tmp_path):
    with launch(network, tmp_path) as tab:
        stowed(tab, site).click("settings", then="[role=dialog]")
        tab.click("checkup", then="#checkup")
        tab.click("main", then="[data-control=heard]")
        tab.click("heard", then="#checkup:not(:has(.trial.open))")
        tab.click("report", then="#report")
        report = tab.text("#report")
        print(report)
        facts = dict(line.split(": ") for line in report.splitlines()[1:])
        assert facts["storage"] in ("fair (kept)", "good (persistent)")
        assert facts["cache"] == "good (ready)"
        has_webrtc = tab.evaluate("'RTCPeerConnection' in window")
        assert facts["link"] == ("good (linked)" if has_webrtc else "bad (unsupported)")
        assert facts["browser"].startswith("Firefox" if launch is firefox else "Safari or WebKit")
        tab.assert_no_problems()
