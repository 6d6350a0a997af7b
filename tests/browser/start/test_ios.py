"""Pyodide's iOS guard, in a Chromium whose page says that it is an iPad or an iPhone."""

import json

import pytest

from tests.browser.harness import open_app, reload_app, run_in_page, wait_for_snapshot
from tests.browser.hosting import answer
from tests.browser.start.test_snapshot import restart, started

_SAFARI = "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3 Safari/604.1"
MAC = {
    "userAgent": f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {_SAFARI}",
    "platform": "MacIntel",
    "maxTouchPoints": 0,
}
IPAD = MAC | {"maxTouchPoints": 5}
IPHONE = {
    "userAgent": f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) {_SAFARI}",
    "platform": "iPhone",
    "maxTouchPoints": 5,
}

# Pyodide's two modules that use wasm-gc are known by their exports.
_SPY = """{
  const report = (bytes) => {
    if (/trampoline_call|JsvError_Check/.test(new TextDecoder().decode(bytes)))
      fetch(`${location.origin}/some/where/wasm-gc`);
    return bytes;
  };
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = (bytes) => compile(report(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(report(bytes)) });
}"""


def become(page, device):
    page.add_init_script(
        f"""for (const [name, value] of Object.entries({json.dumps(device)}))
            Object.defineProperty(navigator, name, {{ value, configurable: true }});"""
    )


def spy_on_wasm_gc(page, site):
    """In the page and in the worker that makes the snapshot."""
    path = site.path_of("app/snapshotter-*")
    worker = _SPY.encode() + (site.folder / path).read_bytes()
    site.faults["spy.js"] = lambda handler: answer(handler, worker)
    page.add_init_script(
        _SPY + 'Worker = class extends Worker { constructor(_, how) { super("spy.js", how); } }'
    )


@pytest.mark.parametrize(
    "device",
    [pytest.param(IPAD, id="ipad"), pytest.param(IPHONE, id="iphone", marks=pytest.mark.long)],
)
def test_ios_makes_and_uses_its_snapshot_without_wasm_gc(new_phone, site, device):
    page = new_phone
    become(page, device)
    spy_on_wasm_gc(page, site)
    open_app(page, site)
    wait_for_snapshot(page)
    assert (site.requests["spy.js"], site.requests["wasm-gc"]) == (1, 0)
    restart(page)
    assert started(page) == "snapshot"
    assert run_in_page(page, "print(sorted('kraken'))") == str(sorted("kraken"))
    assert not site.requests["wasm-gc"]


@pytest.mark.long
def test_an_ipad_refuses_a_snapshot_that_was_made_without_the_guard(new_phone, site):
    page = new_phone
    become(page, MAC)
    spy_on_wasm_gc(page, site)
    open_app(page, site)
    wait_for_snapshot(page)
    assert site.requests["wasm-gc"] == 4  # both modules, in the page and in the worker

    warnings = []
    page.on("console", lambda message: warnings.append(message.text))
    become(page, IPAD)
    restart(page)
    assert started(page) == "plain"
    assert any("without the iOS guard" in text for text in warnings), warnings
    wait_for_snapshot(page)
    reload_app(page)
    assert started(page) == "snapshot"
