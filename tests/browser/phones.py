"""Several phones in one Chromium, each in its own context, linked by real data channels.

def test_a_game(fleet):
    host, ben, board = fleet.table(["Anna"], ["Ben", "Cleo"], [])
"""

import base64
import tempfile
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.harness import (
    FEATURES_OFF,
    FLAGS,
    PHONE,
    START_MS,
    Site,
    wait_until_ready,
    watch,
)
from tests.browser.loopback import ONLY_LOOPBACK, Loopback
from tests.home_screen import way_to
from tooling.chromium import chromium_on_path
from tooling.server import LOOPBACK

_FRAME = 640, 480

# Keeps what the page opens, so that a test can ask how it is doing.
SPY = """
globalThis.streams = [];
globalThis.connections = [];
const devices = navigator.mediaDevices ?? {}; // a blank tab has none
const { getUserMedia } = devices;
devices.getUserMedia = async (wanted) => {
  streams.push(await getUserMedia.call(devices, wanted));
  return streams.at(-1);
};
globalThis.RTCPeerConnection = class extends RTCPeerConnection {
  constructor(options) {
    super(options);
    connections.push(this);
  }
};
"""

# A screenshot as a hand-held camera would see it: small, tilted and out of focus.
_FILM = """async ([png, width, height]) => {
  const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
  const shot = await createImageBitmap(new Blob([bytes]));
  const context = new OffscreenCanvas(width, height).getContext("2d");
  context.fillRect(0, 0, width, height);
  context.filter = "blur(0.8px)";
  context.translate(width / 2, height / 2);
  context.rotate(0.1);
  const { y, height: side } = document.getElementById("qr").getBoundingClientRect();
  context.drawImage(shot, -shot.width / 2, -y - side / 2);
  const { data } = context.getImageData(0, 0, width, height);
  const green = data.filter((_, at) => at % 4 === 1);
  return btoa(Array.from(green, (value) => String.fromCharCode(value)).join(""));
}"""


@contextmanager
def launch_fleet(chromium, *flags, loopback=True, still=True):
    """`chromium` is Playwright's browser type. On leaving, an error on any page is raised.

    The phones ask for reduced motion if `still`: with no GPU, animations starve the other pages.
    """
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        network = stack.enter_context(closing(Loopback()))
        site = Site()
        network.run(site.start)
        stack.callback(site.stop)
        film = folder / "camera.y4m"
        browser = chromium.launch(
            executable_path=network.wrap(chromium_on_path() or chromium.executable_path, folder),
            args=[
                *FLAGS,
                *flags,
                *["--allow-loopback-in-peer-connection"] * loopback,
                "--use-fake-device-for-media-stream",
                f"--use-file-for-fake-video-capture={film}",
                # The heap profiler can crash the released site: see stack-switching.js.
                f"{FEATURES_OFF},WebRtcHideLocalIpsWithMdns,HeapProfilerReporting",
            ],
        )
        stack.callback(browser.close)
        fleet = Fleet(browser, site, network, film, ONLY_LOOPBACK * loopback, still)
        yield fleet
        assert not fleet.problems, "\n".join(fleet.problems)


class Fleet:
    def __init__(self, browser, site, network, film, script, still):
        self.site, self.network = site, network
        self.problems = []
        self._browser, self._film, self._script = browser, film, script
        self._phone = PHONE | {"reduced_motion": "reduce" if still else "no-preference"}
        film.touch()
        self.point_cameras_at(None)

    def open(self, count, *, camera=True, host=LOOPBACK, script="", site=None):
        """New phones on their home screens. They start side by side."""
        pages, site = [], site or self.site
        for _ in range(count):
            # Whatever is not listed is refused.
            allowed = [
                "local-network-access",
                *["camera", "clipboard-read", "clipboard-write"] * camera,
            ]
            context = self._browser.new_context(**self._phone, permissions=allowed)
            context.set_default_timeout(START_MS / 2)
            origin = site.origin.replace(LOOPBACK, host)
            watch(context, origin, self.problems, snapshot=site is self.site)
            context.add_init_script(self._script + script)
            pages.append(context.new_page())
            pages[-1].goto(site.url.replace(LOOPBACK, host), wait_until="commit")
        for page in pages:
            wait_until_ready(page)
        return pages

    def visit(self, url, *, script=""):
        """A new phone that opens another server's address, and is allowed nothing."""
        context = self._browser.new_context(**self._phone)
        context.set_default_timeout(START_MS / 2)
        watch(context, "/".join(url.split("/")[:3]), self.problems, snapshot=False)
        context.add_init_script(script)
        page = context.new_page()
        page.goto(url, wait_until="commit")
        return page

    def screens(self):
        pages = (page for context in self._browser.contexts for page in context.pages)
        return [" ".join(page.locator("body").inner_text().split()) for page in pages]

    def table(self, *crews):
        """A page for each list of names, all in one lobby. The first deals."""
        pages = self.open(len(crews))
        seat(pages, crews)
        return pages

    def point_cameras_at(self, page):
        """What every camera sees from now on: this page's screen, or the dark."""
        width, height = _FRAME
        luma = bytes(width * height)
        if page:
            png = base64.b64encode(page.screenshot()).decode()
            luma = base64.b64decode(page.evaluate(_FILM, [png, width, height]))
        header = f"YUV4MPEG2 W{width} H{height} F10:1 Ip A1:1 C420jpeg\nFRAME\n".encode()
        with self._film.open("r+b") as film:  # in place, as a running camera has it open
            film.write(header + luma + b"\x80" * (len(luma) // 2))


def control(page, name):
    return page.locator(f'[data-control="{name}"]:not(.scrim, [inert] *)')


def tap(page, *names):
    """As from a keyboard, which need not wait for a screen to settle."""
    for name in names:
        control(page, name).dispatch_event("click")


def from_home(page, first, *names):
    tap(page, *way_to(first), *names)


def hold(page, name):
    """Two taps, as from a keyboard; and again, if the game moved on beneath the sheet between."""
    control(page, name).wait_for()
    page.wait_for_function(
        """(id) => {
          for (const _tap of [1, 2]) document.getElementById(id)?.click();
          return !document.getElementById(id);
        }""",
        arg=name,
        polling=250,
    )


def wait_for(page, scene):
    page.locator(f"main#{scene}").wait_for()


def enter(page, way, names):
    """From the home screen, by "host" or "join". A phone that knows its names is not asked."""
    tap(page, "phones", way)
    if control(page, "nobody").count():
        control(page, "name-0").fill(",".join(names))
        tap(page, "main" if names else "nobody")


def code_on(page):
    tap(page, "as-text")
    code = page.locator("#code").text_content()
    tap(page, "close")
    return code


def paste(page, code):
    tap(page, "paste")
    control(page, "code").fill(code)
    tap(page, "main")


def scan_both_ways(inviting, joining):
    """By pasted codes, from the first step of pairing on both pages."""
    paste(joining, code_on(inviting))
    if not control(inviting, "paste").count():
        tap(inviting, "main")  # the first release has a Next
    paste(inviting, code_on(joining))


def pair(seated, guest):
    """By pasted codes, from the lobby on one page and "Join a table" on the other."""
    tap(seated, "invite")
    scan_both_ways(seated, guest)
    wait_for(guest, "lobby")
    seated.locator("main#lobby, main#invite-show").wait_for()
    if control(seated, "done").count():
        tap(seated, "done")
    wait_for(seated, "lobby")


def seat(pages, crews):
    """Bring pages from their home screens to one lobby, with seats in the order given."""
    (host, *guests), (own, *others) = pages, crews
    enter(host, "host", own)
    for guest, names in zip(guests, others, strict=True):
        enter(guest, "join", names)
        pair(host, guest)
    for page in pages:
        expect(page.locator("#seats > li")).to_have_count(sum(map(len, crews)), timeout=START_MS)


def choose_game(host, game):
    """From the dealer's lobby to that game's options."""
    tap(host, f"game-{game}")
    # Again if need be: while the phone saves, the lobby stays up and ignores a tap.
    host.wait_for_function(
        """() => {
          document.querySelector("main#lobby [data-control=main]")?.click();
          return !document.querySelector("main#lobby");
        }""",
        polling=250,
    )


def turn_every_seat(pages):
    """From whichever phone leads. Again if need be: a tap is ignored during a save."""
    for _try in range(START_MS // 250):
        if all(page.locator("main#unmasked").count() for page in pages):
            return
        for page in pages:
            page.evaluate("document.querySelector('#ending [data-control=all]')?.click()")
        pages[0].wait_for_timeout(250)
    raise AssertionError([page.locator("main").inner_text() for page in pages])
