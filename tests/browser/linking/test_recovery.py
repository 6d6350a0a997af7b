"""Mishaps, over real data channels and the browser's own store. Each game suffers several."""

import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner

import kraken_table as kt
from kraken_table.core.codec import dump
from kraken_table.kraken_wind.actions import EndTurn
from kraken_table.kraken_wind.game import RULES
from kraken_table.kraken_wind.position import ROUND_LIMIT
from kraken_table.table.local.game_runner import GameRunner
from kraken_table_cli.main import app as command_line
from kraken_table_web.linking.net import codes
from kraken_table_web.play.session import deal
from tests.browser.harness import START_MS, reload_app, run_in_page
from tests.browser.layout import assert_fits
from tests.browser.phones import (
    SPY,
    choose_game,
    code_on,
    control,
    enter,
    hold,
    paste,
    scan_both_ways,
    seat,
    tap,
    wait_for,
)
from tests.browser.shipmates import IMPATIENT, Shipmates

pytestmark = pytest.mark.recovery

# How many of this page's connections are open, and how many are listeners.
_LINKED = """([links, listeners]) => {
  const states = connections.filter((it) => it.remoteDescription).map((it) => it.connectionState);
  const count = (state) => states.filter((it) => it === state).length;
  return count("connected") === links && count("new") === listeners;
}"""
# With the camera closed, only a lull sets an interval.
_NOTE_LULLS = """() => {
  const { setInterval: set, clearInterval: clear } = window;
  window.setInterval = (...terms) => (window.lull = set(...terms));
  window.clearInterval = (timer) => { window.lull = clear(timer); };
}"""
_HASTEN_LULLS = "from kraken_table_web.linking.table import lull; lull.AFTER_SECONDS = 6; print(0)"
_WHERE = "document.querySelector('main').id + document.querySelector('.bar').textContent"


@pytest.fixture(autouse=True)
def _last_screens(fleet):
    """pytest shows them if the test has failed."""
    yield
    print(*fleet.screens(), sep="\n")


def assert_banner(page, text, timeout=START_MS):
    expect(page.locator(".trouble-text")).to_contain_text(text, timeout=timeout)
    assert_fits(page)


def assert_all_is_well(pages):
    for page in pages:
        expect(page.locator(".trouble-text")).to_have_count(0, timeout=START_MS)


def assert_mark(pages, text):
    for page in pages:
        expect(page.locator(".trust")).to_contain_text(text, timeout=START_MS)


def agree(*pages):
    for page in pages:
        control(page, "aye").wait_for()
        assert_fits(page)
        hold(page, "aye")


@pytest.mark.long
def test_links_that_an_outage_has_killed_come_back_with_no_scan(fleet):
    if not fleet.network.can_drop:
        pytest.skip("dropping traffic takes a network namespace of our own, and tc")
    *pages, late = fleet.open(3, script=SPY + IMPATIENT)
    host, ben = pages
    host.evaluate(_NOTE_LULLS)
    run_in_page(host, _HASTEN_LULLS)
    seat(pages, (["Anna"], ["Ben"]))
    choose_game(host, "kraken-wind")
    tap(host, "main")
    traders = Shipmates(pages)
    traders.play(taps=4)
    traders.rest()
    # A third phone's second code waits out the whole outage, which is past WebRTC's patience.
    enter(late, "join", [])
    tap(ben, "menu", "phones", "invite")
    paste(late, code_on(ben))
    reply = code_on(late)
    assert len(reply) <= codes.MAX_LENGTH
    for page in pages:
        page.wait_for_function(_LINKED, arg=[1, 2])
        page.evaluate("window.live = connections.find((it) => it.connectionState === 'connected')")

    host.wait_for_function("() => window.lull")
    with fleet.network.dropping():
        assert_banner(host, "Link lost to Ben.", timeout=20_000)  # before the lull's time is up
        # The calls that it placed during the outage have given up once, too.
        for page in pages:
            page.wait_for_function("() => live.connectionState === 'failed'")
        host.wait_for_timeout(15_000)
    assert_all_is_well([host])
    for page in pages:
        page.wait_for_function("() => live.connectionState === 'closed'")

    paste(ben, f" {reply[:50].lower()}\r\n{reply[50:]} ")
    late.wait_for_selector("main.wind")
    traders.play(taps=8)
    traders.rest()
    tap(host, "menu", "leave")
    hold(host, "sure")
    wait_for(ben, "lobby")


def guess_and_turn_the_seats(players, watcher, cult_leader):
    for page in players:
        tap(page, "guess", "table-guesses", f"guess-{cult_leader}-cult")
        expect(control(page, "main")).to_have_text("Done", timeout=START_MS)
        tap(page, "main")
    pages = [*players, watcher]
    for page in pages:
        expect(page.locator(".is-ready")).to_have_count(5, timeout=START_MS)
    [leader] = [page for page in pages if control(page, "all").count()]
    for turned in range(1, 6):
        tap(leader, "main")
        for page in pages:
            expect(page.locator(".was")).to_have_count(turned, timeout=START_MS)
            assert page.locator(f"#unmasked-{cult_leader}").count() == (turned == 5)
    for page in pages:
        expect(page.locator(f"#unmasked-{cult_leader}")).to_contain_text("Everybody")


@pytest.mark.long
@pytest.mark.logbook
def test_one_voyage_outlives_two_reloads_its_dealer_and_a_battery(fleet, tmp_path):
    crews = ["Ana"], ["<b>Ben</b>", "Cleo", "Eli"], ["Dev"]
    ana, shared, dev = pages = fleet.open(len(crews), script=SPY + IMPATIENT)
    seat(pages, crews)
    choose_game(ana, "feed-the-kraken")
    tap(ana, "characters", "main")
    for page in pages:
        wait_for(page, "muster")
    crew = Shipmates(pages, restless=0.08, steer=("yellow", "red"))
    crew.rest()
    roles = {}
    for page in pages:
        roles |= page.evaluate("window.roles")
    crew.play(taps=10)
    crew.rest()

    # A guest reloads.
    assert_all_is_well(pages)
    before = dev.evaluate(_WHERE)
    reload_app(dev)
    dev.wait_for_function(_LINKED, arg=[2, 3])
    assert_all_is_well(pages)
    dev.wait_for_function(f"(before) => {_WHERE} === before", arg=before)
    assert not dev.locator(".secret").count()
    tap(dev, "notebooks", "pad")
    expect(dev.locator(".role-name")).to_have_text(roles["4"])
    crew.play(taps=10)
    crew.rest()

    # The dealer reloads.
    assert_all_is_well(pages)
    reload_app(ana)
    ana.wait_for_function(_LINKED, arg=[2, 4])
    assert_all_is_well(pages)
    crew.play(taps=10)

    # The dealer dies. The others agree on a new one, and move its seat.
    crew.rest()
    ana.goto("about:blank")
    pages.remove(ana)
    assert_banner(dev, "Link lost to the host: Ana.")
    tap(dev, "remedy", "take-over")
    agree(shared)
    assert_banner(shared, "Link lost to Ana.")
    tap(shared, "remedy", "move-0", "to-2")
    agree(dev)
    assert_all_is_well(pages)
    crew.play()
    assert {"card", "pick"} <= {tapped.split("/")[1].split("-")[0] for tapped in crew.taps}
    assert_mark(pages, "Verified: 2 of")

    # The old dealer comes back as a guest with no seat, and checks the game too.
    ana.go_back()
    assert_mark(pages, "Verified: 3 of 3 phones agree")
    [cult_leader] = [number for number, role in roles.items() if role == "Cult Leader"]
    guess_and_turn_the_seats(pages, ana, cult_leader)
    for page in pages:
        assert_fits(page)
        dealt = [text.removeprefix("Converted ") for text in page.locator(".was").all_inner_texts()]
        assert dealt == [roles[str(number)] for number in range(5)]
    tap(dev, "trust")
    dev.wait_for_selector(".sheet")  # until then, the main button is the ending's
    with dev.expect_download() as download:
        tap(dev, "main")
    download.value.save_as(export := tmp_path / "game.json")
    assert CliRunner().invoke(command_line, ["verify", str(export)]).exit_code == 0


def nearly_over():
    """A saved game of Kraken Wind, with two rounds to go."""
    saved = deal(RULES, ["Anna", "Ben"], {}, {})
    runner = GameRunner(RULES, saved.table)
    game = kt.Game(runner.referee)
    while game.view(None).round < ROUND_LIMIT - 1:
        runner.play({game.waiting_on()[0]: EndTurn()})
    saved.table, saved.seen = runner.record(), len(game.view(None).log)
    return dump(saved).encode()


def test_a_one_phone_game_moves_then_spreads_and_ends_as_a_branch(fleet):
    old, new = pages = fleet.open(2, script=IMPATIENT)
    tap(old, "saved")
    with old.expect_file_chooser() as chooser:
        control(old, "import").tap()
    chooser.value.set_files(
        {"name": "game.json", "mimeType": "application/json", "buffer": nearly_over()}
    )
    wait_for(old, "wind-turn")
    before = old.evaluate(_WHERE)

    enter(new, "join", ["Anna"])
    tap(old, "menu", "phones", "move-out")
    scan_both_ways(old, new)
    expect(old.locator("#sheet-title")).to_have_text("The game has moved", timeout=START_MS)
    assert new.evaluate(_WHERE) == before
    tap(old, "close")
    assert not old.locator(".saved").count()

    tap(new, "menu", "phones", "spread")
    enter(old, "join", ["Ben"])
    scan_both_ways(new, old)
    expect(control(old, "claim-1")).to_have_attribute("aria-checked", "true", timeout=START_MS)
    tap(old, "main")
    agree(new)
    assert_all_is_well(pages)
    traders = Shipmates(pages)
    traders.play(taps=2)
    traders.rest()

    old.close()
    assert_banner(new, "Link lost to Ben.")
    tap(new, "remedy", "alone")
    hold(new, "sure")
    assert_all_is_well([new])
    Shipmates([new]).play()
    assert_mark([new], "A branch, finished on one phone")
