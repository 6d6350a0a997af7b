"""A phone for measuring on: a real profile on disk, and a browser that can be restarted."""

import re
import shutil
import tempfile
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.harness import (
    BUILT_SITE,
    FLAGS,
    PHONE,
    Site,
    open_app,
    wait_for_cache,
    wait_for_snapshot,
)
from tooling.chromium import chromium_on_path

# When each stage of the first screen began, and how far anything has shifted.
STAGES = """
window.began = {};
window.shifted = 0;
new MutationObserver(() => {
  const { ready, still } = document.documentElement?.dataset ?? {};
  window.hadStill ||= still === "shown";
  const stage = ready === "" ? "ready" : document.getElementById("boot-progress")?.value;
  began[stage] ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-ready", "data-still", "value"] });
new PerformanceObserver((list) => {
  for (const { value } of list.getEntries()) shifted += value;
}).observe({ type: "layout-shift", buffered: true });
"""


class Profile:
    def __init__(self, chromium, folder, site):
        self._chromium, self._folder, self.site = chromium, folder, site

    @contextmanager
    def copy(self):
        with tempfile.TemporaryDirectory() as folder:
            shutil.copytree(self._folder, folder, symlinks=True, dirs_exist_ok=True)
            yield Profile(self._chromium, folder, self.site)

    @contextmanager
    def empty(self):
        with tempfile.TemporaryDirectory() as folder:
            yield Profile(self._chromium, folder, self.site)

    @contextmanager
    def restarted(self):
        """A blank page in a browser that has just started."""
        executable = chromium_on_path() or self._chromium.executable_path
        with self._chromium.launch_persistent_context(
            self._folder, executable_path=executable, args=FLAGS, **PHONE
        ) as context:
            context.set_default_timeout(120_000)
            context.add_init_script(STAGES)
            [page] = context.pages
            page.wait_for_timeout(1000)  # the browser's own start is not ours
            yield page


def footprint(page):
    """The private megabytes of the page's process, after a collection. Linux only."""
    page.request_gc()
    page.wait_for_timeout(300)
    session = page.context.browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    busiest = max(
        (it for it in processes if it["type"] == "renderer"), key=lambda it: it["cpuTime"]
    )
    status = Path(f"/proc/{busiest['id']}/status").read_text()
    return sum(map(int, re.findall(r"(?:RssAnon|VmSwap):\s*(\d+)", status))) * 1024 / 1e6


@cache
def first_visit():
    """The site, the profile that one visit leaves, and the paths that the visit fetched."""
    site, folder = Site(), tempfile.TemporaryDirectory()
    site.start()
    with sync_playwright() as playwright:
        profile = Profile(playwright.chromium, folder.name, site)
        with profile.restarted() as page:
            open_app(page, site)
            wait_for_cache(page)
            wait_for_snapshot(page)
            return site, folder, {*site.requests}


@contextmanager
def installed():
    """A copy of the profile that has visited the app once, and made its snapshot."""
    site, visited, _paths = first_visit()
    site.folder = BUILT_SITE
    with (
        sync_playwright() as playwright,
        Profile(playwright.chromium, visited.name, site).copy() as profile,
    ):
        yield profile
