"""The show in the built app: eleven faces on a phone, a mutiny frame by frame, and a TV."""

import pytest
from playwright.sync_api import expect

from tests.browser.friends import Friends
from tests.browser.harness import START_MS
from tests.browser.layout import assert_fits
from tests.browser.phones import choose_game, tap, wait_for
from tests.browser.remote import by_remote
from tests.browser.rooms import exported, laptop, open_room, relay_of
from tests.browser.shipmates import IMPATIENT, Shipmates
from tests.web.feed_the_kraken.crew import NAMES

pytestmark = pytest.mark.show

TV = {"width": 1920, "height": 1080}
# What shows at so many seconds into the moment, and whose face the hat is nearest.
_FRAME = """(seconds) => {
  for (const each of document.getAnimations()) each.currentTime = (each.pause(), seconds * 1000);
  const shows = (selector) => [...document.querySelectorAll(selector)].some((it) =>
    it.checkVisibility({ opacityProperty: true, visibilityProperty: true })
    && it.getBoundingClientRect().width > 1);
  const hat = document.querySelector(".prop-hat").getBoundingClientRect();
  const far = [...document.querySelectorAll(".portrait")].map((it) => it.getBoundingClientRect())
    .map((face) => Math.hypot(face.x - hat.x, face.y - hat.y));
  const parts = [".open-hand", ".total", ".outcome", ".prompt"];
  return [parts.filter(shows), far.indexOf(Math.min(...far))];
}"""
_SMALL_TEXT = """() => {
  const walk = document.createTreeWalker(app, NodeFilter.SHOW_TEXT);
  const small = [];
  while (walk.nextNode()) {
    const { data, parentElement: it } = walk.currentNode;
    if (!data.trim() || it.closest(".unseen") || !it.checkVisibility()) continue;
    const { a, b } = it.getScreenCTM?.() ?? { a: 1, b: 0 };
    const size = parseFloat(getComputedStyle(it).fontSize) * Math.hypot(a, b);
    if (size < 27.9) small.push(`${data}: ${size}`);
  }
  return small;
}"""


def test_eleven_faces_are_legible_and_a_mutiny_builds_up_to_its_result(phone, site):
    friends = Friends(phone)
    friends.open(site)
    friends.set_up(NAMES)
    friends.play_until("deck")
    assert_fits(phone)
    faces = phone.locator(".crew .portrait")
    assert min(face.bounding_box()["width"] for face in faces.all()) >= 32
    assert len({face.inner_html() for face in faces.all()}) == 11
    old = phone.evaluate(_FRAME, 9)[1]
    for _post in range(2):
        friends.choices("seat-").and_(phone.locator(":not(.chosen)")).first.tap()
    friends.onward()
    rebel, other = (old + 4) % 11, (old + 6) % 11
    phone.clock.pause_at(phone.evaluate("Date.now() / 1000 + 1"))
    tap(phone, *[f"seat-{rebel}"] * 3, *[f"seat-{other}"] * 2, "main")
    phone.wait_for_selector(".playing .mutiny")
    everything = [".open-hand", ".total", ".outcome", ".prompt"]
    frames = [phone.evaluate(_FRAME, seconds) for seconds in (0, 0.5, 1.15, 1.9, 3.5)]
    assert frames == [*([everything[:n], old] for n in (0, 1, 2, 4)), [everything, rebel]]

    phone.emulate_media(reduced_motion="reduce")
    assert phone.evaluate(_FRAME, 0) == [everything, rebel]
    assert phone.evaluate("document.getAnimations().length") == 0
    assert_fits(phone)


@pytest.mark.rooms
def test_a_tv_joins_by_its_remote_and_shows_a_round_in_large_type(fleet, tmp_path):
    with laptop(fleet.network) as (_process, link):
        fleet.site.folder = exported(tmp_path / "site", [relay_of(link)])
        host, tv = fleet.open(2, script=IMPATIENT)
        tv.set_viewport_size(TV)
        open_room(host, ", ".join(NAMES[:5]))
        code = host.locator("#short-code").text_content().replace(" ", "")
        by_remote(tv, "phones", "big-screen", "type-code", *(f"letter-{it}" for it in code))
        wait_for(tv, "going-online")
        by_remote(tv, "main")
        tap(host, "knock", "let-in", "done")
        expect(tv.locator(".way-to-join #qr")).to_be_visible(timeout=START_MS)
        assert tv.evaluate(_SMALL_TEXT) == []

        choose_game(host, "feed-the-kraken")
        tap(host, "main")
        tv.evaluate("window.impatient = true")
        small = set()
        crew = Shipmates([host])
        while not tv.locator(".glance").count():
            crew.play(lambda _page, _tapped: small.update(tv.evaluate(_SMALL_TEXT)), taps=1)
        assert small | {*tv.evaluate(_SMALL_TEXT)} == set()
        box = tv.evaluate("document.querySelector('main').getBoundingClientRect().toJSON()")
        assert box.items() >= {"x": 0, "y": 0, **TV}.items()  # in one turn: it moves on by itself
        assert not tv.locator("main > .actions").count()
