"""Pairing over real data channels, with the codes that the pages really show."""

import socket
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from kraken_table.table.messages.lobby import MAX_PHONES
from kraken_table_web.linking.net import codes
from tests.browser.harness import INSECURE_HOST, START_MS, wait_for_cache
from tests.browser.layout import assert_fits
from tests.browser.phones import (
    SPY,
    code_on,
    control,
    enter,
    pair,
    paste,
    tap,
    wait_for,
)
from tests.browser.rooms import exported
from tests.web.linking.test_crew_codes import crew_code


def assert_seats(page, *names):
    expect(page.locator("#seats .berth-name")).to_have_text(names, timeout=START_MS)
    assert_fits(page)


def assert_names(page, cause):
    expect(page.locator(f"[data-cause={cause}]")).to_be_visible(timeout=START_MS)
    expect(control(page, "one-phone")).to_be_visible()
    assert_fits(page)


def pointed_at(text, port):
    code = codes.read(text)
    addresses = (replace(code.endpoint.addresses[0], port=port),)
    return codes.write(replace(code, endpoint=replace(code.endpoint, addresses=addresses)))


def test_offline_phones_pair_by_camera_and_a_third_joins_through_the_guest(fleet):
    pages = host, ben, cleo = fleet.open(3, script=SPY)
    for page in pages:
        wait_for_cache(page)
        assert not page.evaluate("performance.getEntries().some(e => /linking-/.test(e.name))")
    fleet.site.stop()

    enter(host, "host", ["Anna"])
    tap(host, "invite")
    wait_for(host, "invite-show")
    assert_fits(host)
    fleet.point_cameras_at(host)
    enter(ben, "join", ["Ben"])
    wait_for(ben, "join-show")
    fleet.point_cameras_at(ben)
    assert_seats(ben, "Anna", "Ben")
    expect(host.locator(".lookout")).to_contain_text("Aboard: Ben and Anna.")
    tap(host, "done")

    fleet.point_cameras_at(None)
    enter(cleo, "join", ["Cleo", "Dev"])
    pair(ben, cleo)
    assert_seats(host, "Anna", "Ben", "Cleo", "Dev")
    cleo.wait_for_function("() => connections.filter((c) => c.connectionState === 'connected')[1]")
    for page in pages:
        assert page.evaluate("streams.length > 0 && streams.every((stream) => !stream.active)")
        assert page.evaluate("connections.every((c) => !c.getConfiguration().iceServers.length)")

    # With the go-between gone, only the link that nobody scanned is left.
    ben.close()
    expect(host.locator(".health")).to_have_text(
        ["This one", "Lost", "Linked", "Linked"], timeout=START_MS
    )
    tap(host, "seat-1", "dismiss")
    assert_seats(host, "Anna", "Cleo", "Dev")
    tap(host, "seat-1", "up-1")
    assert_seats(cleo, "Cleo", "Anna", "Dev")


def pair_by_picture(host, ben):
    wait_for(host, "invite-show")
    for picture, outcome in [(b"not a picture", "no_code_in_picture"), (host.screenshot(), None)]:
        with ben.expect_file_chooser() as chooser:
            control(ben, "picture").tap()
        chooser.value.set_files({"name": "code.png", "mimeType": "image/png", "buffer": picture})
        if outcome:
            assert_names(ben, outcome)
            # The redraw has left the preview running.
            ben.wait_for_function(
                "() => viewfinder.srcObject === streams.at(-1) && !viewfinder.paused"
            )
    tap(ben, "as-text")
    control(ben, "main").tap()
    expect(ben.locator(".toast")).to_have_text("Copied.")
    reply = ben.evaluate("navigator.clipboard.readText()")
    assert len(reply) <= codes.MAX_LENGTH
    paste(host, reply)
    assert_seats(ben, "Anna", "Ben")


@pytest.mark.long
def test_wrong_codes_and_isolation_are_named_and_then_a_picture_pairs_the_phones(fleet):
    host, ben = fleet.open(2, script=SPY)
    enter(host, "host", ["Anna"])
    enter(ben, "join", ["Ben"])
    tap(host, "invite")
    invitation = code_on(host)
    paste(ben, "https://example.org/menu")
    assert_names(ben, "foreign_code")
    paste(ben, codes.envelop(codes.CREW_VERSION + 1, b"from a later release"))
    assert_names(ben, "no_common_version")

    # Each phone is sent to a socket that never answers, as on Wi-Fi that keeps guests apart.
    with fleet.network.run(lambda: socket.socket(type=socket.SOCK_DGRAM)) as silent:
        silent.bind(("127.0.0.1", 0))
        port = silent.getsockname()[1]
        paste(ben, pointed_at(invitation, port))
        reply = code_on(ben)
        paste(host, pointed_at(reply, port))
        for page in (host, ben):
            assert_names(page, "isolated")

    tap(host, "main")
    wait_for(host, "invite-show")
    paste(host, reply)
    assert_names(host, "used_code")

    tap(ben, "again")
    pair_by_picture(host, ben)


_CHURN = """async (bundle) => {
  const { peers } = await import(bundle);
  await peers.prepare();
  const later = setTimeout;
  window.setTimeout = (callback) => later(callback);
  let link;
  do {
    peers.close((link = peers.create(() => {})));
    await new Promise((resolve) => later(resolve));
  } while (link < 700);
  return link;
}"""
_NO_FRAMES = """if (navigator.mediaDevices) {
  navigator.mediaDevices.getUserMedia = async () => {
    const track = new MediaStreamTrackGenerator({ kind: "video" });
    return new MediaStream([track]);
  };
}"""


def test_a_camera_with_no_frames_says_so_and_connections_never_run_out(fleet):
    [page] = fleet.open(1, script=_NO_FRAMES)
    enter(page, "join", ["Ben"])
    assert_names(page, "no_picture")
    assert page.evaluate(_CHURN, fleet.site.url + fleet.site.path_of("**/linking-*.js")) == 700


def test_a_blurred_camera_reads_the_code_for_the_largest_crew(fleet):
    crew = codes.write_crew(crew_code(MAX_PHONES - 1))
    host, ben = fleet.open(2)
    enter(host, "host", ["Anna"])
    tap(host, "invite")
    wait_for(host, "invite-show")
    draw = "async ([bundle, text]) => { qr.src = (await import(bundle)).carrier.draw(text) }"
    host.evaluate(draw, [fleet.site.url + fleet.site.path_of("**/linking-*.js"), crew])
    fleet.point_cameras_at(host)
    enter(ben, "join", ["Ben"])
    assert_names(ben, "not_known")


def test_a_refused_camera_no_network_and_plain_http_are_named(fleet, tmp_path):
    [page] = fleet.open(1, camera=False)
    enter(page, "join", ["Ben"])
    assert_names(page, "camera_refused")
    tap(page, "one-phone")
    # Without the camera's permission, Chromium keeps loopback to itself.
    enter(page, "host", ["Ben"])
    tap(page, "invite")
    assert_names(page, "no_network_seen")

    fleet.site.folder = exported(tmp_path / "site")  # with a relay, a room would do
    [plain] = fleet.open(1, camera=False, host=INSECURE_HOST)
    tap(plain, "phones")
    assert_names(plain, "insecure")
    tap(plain, "rules", "rules-kraken-wind")
    expect(control(plain, "search")).to_be_visible()
