"""The logbook leaves a browser by a swap over a real link, and as a file."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import put_in_store, reload_app
from tests.browser.phones import control, seat, tap
from tests.web.logbook.games import CREW, counted, finished, store_of

pytestmark = pytest.mark.logbook


def expect_table(page, *games):
    for name, (won, played) in counted(*games).items():
        row = page.locator(".scores tbody tr", has_text=name)
        expect(row.locator("td")).to_have_text([str(won), str(played)])


@pytest.mark.long
def test_two_phones_swap_a_trip_and_a_cleared_one_gets_it_back_from_the_file(fleet):
    shared, own, other = games = [finished(seed) for seed in range(3)]
    ana, ben = pages = fleet.open(2)
    for page, game in (ana, own), (ben, other):
        put_in_store(page, store_of(shared, game).texts)
        reload_app(page)
    seat(pages, (CREW[:1], CREW[1:2]))
    tap(ana, "swap")
    control(ana, "name").fill("Baltic week")
    tap(ana, "main")
    expect(ana.get_by_role("dialog")).to_contain_text("Swap results?")
    tap(ana, "main")
    expect(control(ben, "swap")).to_contain_text("Baltic week")
    tap(ben, "swap")
    expect(ben.get_by_role("dialog")).to_contain_text("Offered by")
    tap(ben, "main")
    for page in pages:
        expect(page.get_by_role("dialog")).to_contain_text("Has the same standings", timeout=30_000)
        tap(page, "main")
        expect_table(page, *games)
    standings = ana.locator(".leaf").inner_text()
    assert ben.locator(".leaf").inner_text() == standings

    with ana.expect_download() as download:
        tap(ana, "backup", "save-logbook")
    file = download.value.path().read_bytes()
    [cleared] = fleet.open(1)
    tap(cleared, "history")
    for data, told in (file[:-99], "it is cut short"), (file, "3 games are new here"):
        with cleared.expect_file_chooser() as chooser:
            tap(cleared, "backup", "merge-logbook")
        chooser.value.set_files({"name": "a.json", "mimeType": "application/json", "buffer": data})
        expect(cleared.get_by_role("dialog")).to_contain_text(told)
        tap(cleared, "close")
    reload_app(cleared)
    tap(cleared, "history", "trip")
    expect(cleared.locator(".leaf")).to_have_text(standings, use_inner_text=True)
