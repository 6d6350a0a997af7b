"""A second tap on every control of every kind of screen and sheet, with the built page's layout."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from tests.browser.harness import PHONE
from tests.web import first_taps
from tooling.project import ROOT

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="each tap is made in a fork")

_BUNDLE = """process.stdout.write(require("esbuild").buildSync({
  entryPoints: ["web/shell/glue/page.js"], bundle: true, globalName: "page", write: false,
}).outputFiles[0].text)"""
# Repeats that must stay quick: PIN digits, guns, steppers, ticks, a replay and the ending.
_QUICK = re.compile(
    r"Keypad\._type|list\.append|: (more|fewer) |leave_out|Playback\.go|Progress\.turn"
)
_SLIPS = [
    (": undo ", "EndTurn"),
    (": hurry ", "main "),
    (": die ", "face-"),
    (": face-", "Book"),
    (".open(card)", "card-"),
    ("CallVote", "enter_fists"),
    ("Progress.turn", "rematch"),
]


class Landing(NamedTuple):
    first: str  # the kind of screen and control
    second: str
    repeats: bool
    shielded: bool


def run(*module, **settings):
    environment = os.environ | {"KRAKEN_GALLERY": "", "KRAKEN_FIRST_TAPS": ""} | settings
    subprocess.run([sys.executable, "-m", *module], cwd=ROOT, env=environment, check=True)


def sweep(browser, site, folder):
    glue = subprocess.check_output(["node", "-e", _BUNDLE], cwd=ROOT, encoding="utf-8")
    player = Path(__file__).with_name("second_taps.js").read_text(encoding="utf-8")
    landings = set()
    with browser.new_context(**PHONE) as context:
        page = context.new_page()
        page.route("**/*.js", lambda route: route.abort())  # no Python is needed
        page.goto(site.url)
        context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
        page.evaluate(f"() => {{ boot.remove(); {glue}; {player} }}")
        page.evaluate("Promise.all([...document.fonts].map((font) => font.load())).then(() => {})")
        for file in sorted(folder.glob("*.json")):
            text = file.read_text(encoding="utf-8")
            tap = json.loads(text)
            name, does = tap["name"], tap["frames"][0]["jobs"][tap["name"]]
            script = "([tap, gaps]) => secondTaps(JSON.parse(tap), gaps)"
            for hit in page.evaluate(script, [text, list(first_taps.GAPS_MS)]):
                became_available = does is None and name != "main"  # which names many controls
                repeats = hit["name"] == name and (hit["job"] in (does, None) or became_available)
                second = f"{hit['name']} {hit['job']}"
                landings.add(Landing(tap["kind"], second, repeats, hit["shielded"]))
    return landings


def assert_only_repeats_get_through(landings):
    strays = [it for it in landings if not it.repeats]
    slowed = (it for it in landings if it.repeats and it.shielded and _QUICK.search(it.first))
    faults = sorted([*(it for it in strays if not it.shielded), *slowed])
    assert not faults, "\n".join(map(str, faults))
    assert strays, "without the shields, this sweep must fail"


def test_where_a_slip_costs_most(browser, site, tmp_path):
    run("tests.web.slips", tmp_path)
    landings = sweep(browser, site, tmp_path)
    assert_only_repeats_get_through(landings)
    for first, second in _SLIPS:  # what lies beneath the shields
        beneath = (it.second for it in landings if first in it.first and not it.repeats)
        assert second in " ".join(beneath), first


@pytest.mark.long
def test_on_every_screen(browser, site, tmp_path):
    if not first_taps.FOLDER:
        run("pytest", "-q", "tests/web", "-m", "not long", KRAKEN_FIRST_TAPS=str(tmp_path))
    assert_only_repeats_get_through(sweep(browser, site, Path(first_taps.FOLDER or tmp_path)))
