"""A fault on the phone that deals, over real data channels."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import START_MS, run_in_page
from tests.browser.phones import choose_game, tap, wait_for

_PLANT = """
import gc
from kraken_table_web.app import App

[app] = (it for it in gc.get_objects() if type(it) is App)
app.open(lambda ui: 1 / 0)
app.after(0, app.refresh)
print("planted")
"""


@pytest.mark.long
def test_the_dealer_reports_it_and_deals_on(fleet):
    host, ben = fleet.table(["Anna"], ["Ben"])
    choose_game(host, "kraken-wind")
    tap(host, "main")
    for page in (host, ben):
        wait_for(page, "wind-turn")
    run_in_page(host, _PLANT)
    expect(host.get_by_role("dialog")).to_contain_text("still at the table", timeout=START_MS)
    assert "ZeroDivisionError" in fleet.problems.pop()
    host.get_by_role("button", name="Carry on").tap()
    mover, other = (host, ben) if host.locator(".my-move").count() else (ben, host)
    tap(mover, "main")
    expect(other.locator(".my-move")).to_be_visible(timeout=START_MS)
