"""Posters in Firefox and WebKitGTK. The pictures are left in pytest's folder, to be looked at."""

from base64 import b64decode

import pytest

from tests.browser.harness import put_in_store
from tests.browser.play.test_poster import assert_is_filled, stored
from tests.web.logbook.games import finished
from tests.web.poster.voyages import AWKWARD

from .launch import firefox, webkit

IMAGE = "document.querySelector('poster-preview').shadowRoot.firstChild"


def look_at_poster(tab, file):
    tab.click("poster", then="poster-preview")
    file.write_bytes(b64decode(tab.evaluate(f"{IMAGE}.src").partition(",")[2]))
    assert_is_filled(file)
    tab.assert_no_problems()


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_each_game_and_a_trip_have_a_poster(launch, network, site, tmp_path):
    with launch(network, tmp_path) as tab:
        tab.open(site.url)
        for saved in (finished(3, AWKWARD[:4], game="kraken-wind"), finished(0, AWKWARD)):
            put_in_store(tab, stored(saved))
            tab.open(site.url)
            look_at_poster(tab, tmp_path / f"{saved.table.terms.game}.png")
        tab.click("close", then=".stage:not(:has(.sheet, .shield))")
        tab.click("scores", then="#logbook")
        tab.click("trip", then="[data-control=trip][aria-pressed=true]")
        tab.click("main", then="[data-control=name]")
        tab.paste("name", "Baltic week")
        tab.click("main", then="[data-control=poster]:not([aria-disabled])")
        look_at_poster(tab, tmp_path / "trip.png")
