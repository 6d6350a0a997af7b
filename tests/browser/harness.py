"""Serving the built site, opening it, and running code in its Python."""

import json
import os
import re
import textwrap
import threading
from collections import Counter
from functools import partial
from http import HTTPStatus
from pathlib import Path

from playwright.sync_api import expect

from kraken_table_cli.outside import PUBLIC
from kraken_table_cli.server import LOOPBACK, SiteHandler, SiteServer
from tests.browser import snapshots
from tooling import runtime
from tooling.project import DIST

BUILT_SITE = Path(os.environ.get("KRAKEN_DIST", DIST)).resolve()
SUBPATH = "/some/where/"
# Generous, because a busy machine is not a failure.
START_MS = 120_000
INSECURE_HOST = "plain.test"
# The built site names public relays, which no test may reach, whatever it taps.
_PUBLIC = (re.search("://([^:/]+)|^stun:([^:]+)", url) for url in (*PUBLIC.relays, *PUBLIC.stun))
_NAMES = [f"MAP {INSECURE_HOST} {LOOPBACK}", *(f"MAP {it[1] or it[2]} ~NOTFOUND" for it in _PUBLIC)]
# Only Chromium's last --disable-features counts, so this has what Playwright's would have had.
FEATURES_OFF = (
    "--disable-features=AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,"
    "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,PaintHolding,"
    "SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning,OptimizationHints,"
    "AvoidCorsURLLoaderRestartOnRedirect,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch,"
    # Each window would load these pages of its own, for a second of processor time.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI"
)
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    FEATURES_OFF,
    f"--host-resolver-rules={','.join(_NAMES)}",
]
PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}


class Site:
    """A folder served under a subpath on loopback. It comes back on the same port."""

    def __init__(self, folder=BUILT_SITE):
        self.folder = folder
        self.requests = Counter()
        # By path within the site: a function that answers instead, given the handler.
        self.faults = {}
        self._port = 0
        self._server = None

    @property
    def origin(self):
        return f"http://{LOOPBACK}:{self._port}"

    @property
    def url(self):
        return self.origin + SUBPATH

    def path_of(self, pattern):
        [file] = self.folder.glob(pattern)
        return file.relative_to(self.folder).as_posix()

    def start(self):
        self._server = SiteServer((LOOPBACK, self._port), partial(_Handler, self))
        self._port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None


class _Handler(SiteHandler):
    def __init__(self, site, *arguments):
        self.site = site
        super().__init__(*arguments, directory=site.folder)

    def do_GET(self):  # noqa: N802
        self._answer(super().do_GET)

    def do_HEAD(self):  # noqa: N802
        self._answer(super().do_HEAD)

    def _answer(self, as_usual):
        if not self.path.startswith(SUBPATH):
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        path = self.path.removeprefix(SUBPATH)
        self.path = f"/{path}"
        self.directory = str(self.site.folder)  # a browser opens connections ahead of need
        self.site.requests[path] += 1
        if path in self.site.faults:
            self.site.faults[path](self)
        elif path == snapshots.PATH:
            snapshots.send(self, snapshots.of(BUILT_SITE))
        else:
            as_usual()


# A script never taps twice by mistake, and would wait out a shield at almost every step.
_NO_SHIELDS = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(".shield { display: none }");
  document.adoptedStyleSheets = [sheet];
}"""


# A headless browser may refuse, and the app's advice would then stand above every game.
_WAKE_LOCK = """if (globalThis.WakeLock) {
  WakeLock.prototype.request = async () => ({ release() { this.released = true } });
}"""


def skip_shields(page):
    page.evaluate(_NO_SHIELDS)


def keep_shields(page):
    """For a test of hasty taps, once the page is open."""
    page.evaluate("document.adoptedStyleSheets = []")


def watch(context, origin, problems, *, snapshot=True):
    """Note every uncaught error and stray request, and hand the pages a snapshot to start from."""
    context.add_init_script(_NO_SHIELDS)
    context.add_init_script(_WAKE_LOCK)
    if snapshot:
        context.add_init_script(snapshots.HAND_OVER)

    def check_origin(request):
        if not request.url.removeprefix("blob:").startswith((f"{origin}/", "data:")):
            problems.append(f"request to another origin: {request.url}")

    def check_console(message):
        # An exception in a Python task or timer reaches only the console.
        if message.text.startswith("Traceback (most recent call last)"):
            problems.append(f"Python error: {message.text}")
        elif "Content Security Policy" in message.text:
            problems.append(f"refused by the page's policy: {message.text}")

    def check_socket(socket):
        if socket.url in PUBLIC.relays:
            problems.append(f"a public relay was asked for: {socket.url}")

    context.on("page", lambda page: page.on("websocket", check_socket))
    context.on("request", check_origin)
    context.on("console", check_console)
    context.on("weberror", lambda event: problems.append(f"page error: {event.error}"))


def open_app(page, site):
    page.goto(site.url)
    wait_until_ready(page)


def reload_app(page):
    page.reload()
    wait_until_ready(page)


def wait_until_ready(page):
    """Wait for Python to answer. A failed start fails the test at once, with its reason."""
    page.wait_for_selector(
        "html[data-ready], #boot[data-state=failed]", state="attached", timeout=START_MS
    )
    assert not page.locator("#boot").count(), page.locator("#boot-failure").text_content()


def wait_for_cache(page, state="ready"):
    """Wait for the home screen's mark. Once it is ready, the site can be stopped."""
    expect(page.locator("#sea-mark")).to_have_attribute("data-cache", state, timeout=START_MS)


def wait_for_snapshot(page):
    """Wait for a page that was handed no snapshot to store its own."""
    page.evaluate(
        """async (patience) => {
            const { build } = JSON.parse(new DOMParser()
                .parseFromString(await (await fetch("./")).text(), "text/html")
                .getElementById("boot").dataset.plan);
            for (const end = Date.now() + patience; !(await caches.match(`snapshot/${build}`)); ) {
                if (Date.now() > end) throw new Error("No snapshot was made");
                await new Promise((resolve) => setTimeout(resolve, 100));
            }
        }""",
        START_MS,
    )


def wait_for_still(page):
    """Wait for the app to keep the home screen that its next start will show."""
    kept = "() => Object.keys(localStorage).some((key) => key.endsWith(' still'))"
    page.wait_for_function(kept, polling=50, timeout=START_MS)


# The app draws once its save is done, and a read queues behind that save.
_AFTER_THE_SAVE = """async () => {
  const done = (target, event) => new Promise((then) => target.addEventListener(event, then));
  for (const { name } of [...(await indexedDB.databases()), ...(await indexedDB.databases())]) {
    const store = (await done(indexedDB.open(name), "success")).target.result;
    await done(store.transaction([...store.objectStoreNames]), "complete");
    store.close();
  }
}"""


def wait_for_save(page):
    page.evaluate(_AFTER_THE_SAVE)


def put_in_store(page, texts):
    """Behind the open app's back: it finds them at its next start."""
    page.evaluate(
        """async (texts) => {
            const done = (it, event) => new Promise((resolve) => { it[event] = resolve; });
            const base = (await done(indexedDB.open("kraken-table"), "onsuccess")).target.result;
            const change = base.transaction("saves", "readwrite");
            for (const [key, text] of Object.entries(JSON.parse(texts))) {
                change.objectStore("saves").put(text, key);
            }
            await done(change, "oncomplete");
        }""",
        json.dumps(texts),
    )


def run_in_page(page, code: str) -> str:
    """The first line that code prints in the open app's Python. It may use `await`."""
    marker = "printed by the test:"
    setup = f"import builtins; print = lambda *values: builtins.print({marker!r}, *values)"
    with page.expect_console_message(lambda message: message.text.startswith(marker)) as printed:
        page.evaluate(
            """(textContent) => document.head.append(
                Object.assign(document.createElement("script"), { type: "py", textContent }))""",
            f"{setup}\n{textwrap.dedent(code)}",
        )
    return printed.value.text.removeprefix(f"{marker} ")


_INSTALL_WHEELS = """
import pathlib, site, zipfile
for wheel in pathlib.Path().glob("*/*.whl"):
    zipfile.ZipFile(wheel).extractall(site.getsitepackages()[0])
site.addsitedir(site.getsitepackages()[0])
"""


def run_in_pyodide(code: str) -> str:
    """What code prints in the built site's own Pyodide, with its wheels, under Node."""
    [pyodide] = (BUILT_SITE / "pyodide").iterdir()
    program = f"exec({_INSTALL_WHEELS!r}, {{}})\n{code}"
    return runtime.run_in_pyodide(program, pyodide=pyodide, folder=BUILT_SITE / "wheels")
