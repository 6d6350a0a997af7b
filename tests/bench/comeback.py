"""How soon a phone that has lost every socket is back at its table."""

from statistics import median

from playwright.sync_api import expect, sync_playwright

from tests.bench.rows import Row
from tests.browser.harness import START_MS, wait_until_ready
from tests.browser.phones import choose_game, seat, tap, wait_for
from tests.browser.profiles import IPHONE
from tests.browser.wifi import offline_wifi

PHONES = 5
ROUNDS = 5
TARGET_MS = 3000

# The sheet of phones is opened at once, as it shows who this phone hears.
_PROBE = f"""
window.watchTheTable = () => {{
  const began = performance.now();
  const control = (name) => document.querySelector(`main:not(#home) button[data-control=${{name}}],
    .sheet button[data-control=${{name}}]`);
  const click = (name) => control(name)?.click();
  window.seated = new Promise((resolve, reject) => {{
    setTimeout(() => reject(document.body.innerText), 30_000);
    const timer = setInterval(() => {{
      const marks = [...document.querySelectorAll(".berths .health")];
      if (!marks.length) click(control("phones") ? "phones" : "menu");
      const heard = marks.filter((mark) => /Linked|Relayed/.test(mark.textContent));
      if (heard.length < {PHONES - 1} || window.heardAt < began) return;
      clearInterval(timer);
      click("close");
      resolve(performance.now() - began);
    }}, 20);
  }});
}};
window.heardAt = 0;
const {{ createDataChannel: create }} = RTCPeerConnection.prototype;
RTCPeerConnection.prototype.createDataChannel = function (...options) {{
  const channel = create.apply(this, options);
  channel.addEventListener("message", () => {{ heardAt = performance.now() }});
  return channel;
}};
new MutationObserver(watchTheTable)
  .observe(document, {{ subtree: true, attributeFilter: ["data-ready"] }});
"""


def measure():
    with sync_playwright() as playwright, offline_wifi(playwright.chromium) as wifi:
        assert wifi, "this part needs network namespaces, and so root"
        pages = [wifi.phone(script=IPHONE) for _ in range(PHONES)]
        seat(pages, [[f"Player {number}"] for number in range(PHONES)])
        choose_game(pages[0], "feed-the-kraken")
        tap(pages[0], "main")
        for page in pages:
            wait_for(page, "muster")
            page.context.add_init_script(_PROBE)

        def reload(page):
            wifi.reload(page)
            wait_until_ready(page)

        def lock(page):
            wifi.lock(page)
            expect(pages[-1].locator(".trouble-text")).to_be_visible(timeout=START_MS)
            page.evaluate("showPage(); watchTheTable()")

        for who, page in (("guest", pages[1]), ("dealer", pages[0])):
            for after, mishap in (("reload", reload), ("lock", lock)):
                times = []
                for _ in range(ROUNDS):
                    page.wait_for_timeout(3000)
                    mishap(page)
                    times.append(page.evaluate("seated"))
                yield Row(
                    f"Back with all {PHONES} phones: a {who} after a {after}, {ROUNDS} times",
                    f"median {median(times):,.0f} ms, at most {max(times):,.0f} ms",
                    target=f"{TARGET_MS:,} ms",
                    met=max(times) <= TARGET_MS,
                )
