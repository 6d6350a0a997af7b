"""An empty page that imports the glue from its source, with no Python."""

import time
from contextlib import contextmanager

from tests.browser.harness import PHONE, START_MS, Site
from tests.browser.hosting import answer
from tooling.project import ROOT

_PAGE = b'<!doctype html><meta name="viewport" content="width=device-width">'


class BarePage:
    """Runs scripts through DevTools, because each call of Playwright's own counts as a tap."""

    def __init__(self, page):
        self.page = page
        self.devtools = page.context.new_cdp_session(page)

    def run(self, script):
        call = {"expression": script, "replMode": True, "returnByValue": True}
        outcome = self.devtools.send("Runtime.evaluate", call)
        assert "exceptionDetails" not in outcome, outcome
        return outcome["result"].get("value")

    def load(self, *names):
        for name in names:
            self.run(f"void Object.assign(window, await import('./web/shell/glue/{name}.js'))")

    def until(self, condition):
        deadline = time.monotonic() + START_MS / 4000
        while not self.run(condition):
            assert time.monotonic() < deadline, f"never came true: {condition}"
            self.page.wait_for_timeout(10)

    def tap(self):
        self.page.touchscreen.tap(100, 100)


@contextmanager
def bare_page(browser):
    source = Site(ROOT)
    source.faults["bare.html"] = lambda handler: answer(handler, _PAGE)
    source.start()
    with browser.new_context(**PHONE) as context:
        page = context.new_page()
        page.goto(source.url + "bare.html")
        yield BarePage(page)
    source.stop()
