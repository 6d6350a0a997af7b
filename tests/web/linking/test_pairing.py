from functools import partial

import pytest

from kraken_table.table.member import Member
from kraken_table.table.messages.lobby import OUR_VERSIONS
from kraken_table.table.messages.types import Versions
from kraken_table_web.linking.net import codes
from kraken_table_web.linking.net.auto_link import RETRY_SECONDS
from kraken_table_web.linking.net.setbacks import SetbackKind, explain
from tests.web.handset import Memory
from tests.web.reader import missing_art


@pytest.fixture
def host(air):
    return air.phone().enter("host", ["Anna"])


@pytest.fixture
def guest(air):
    return air.phone().enter("join", ["Ben"])


def assert_names(phone, cause):
    """With what to do, the way to one phone, and the rules."""
    assert phone.cause == cause.name.lower()
    assert all(part in phone.text for part in explain(cause))
    assert {"one-phone", "rules"} <= set(phone.available())
    assert not missing_art(phone.html)


def test_two_scans_seat_a_guest_and_release_both_cameras(air, host, guest):
    air.pair(host, guest)
    assert host.seats == guest.seats == ["Anna", "Ben"]
    assert not host.lens.running
    assert not guest.lens.running
    assert guest.device.awake


def test_the_second_scan_may_come_ten_minutes_late(air, host, guest):
    guest.sees(host.tap("invite").code)
    air.wait(600)
    host.tap("camera").sees(guest.code)
    air.settle()
    assert guest.seats == ["Anna", "Ben"]


def test_phones_with_no_camera_pair_by_text_and_picture(air, host):
    guest = air.phone()
    host.lens.trouble = guest.lens.trouble = SetbackKind.NO_CAMERA
    host.tap("invite", "as-text", "main", "close")
    guest.enter("join", ["Ben"]).paste(f" {host.lens.clipboard.lower()}\n")
    host.lens.picture = guest.code
    host.tap("picture")
    air.settle()
    assert guest.seats == ["Anna", "Ben"]


def test_two_phones_join_at_once_through_different_phones(air):
    seated = air.table(["Anna"], ["Ben"])
    guests = [air.phone().enter("join", [name]) for name in ("Cleo", "Dev")]
    for old, new in zip(seated, guests, strict=True):
        new.sees(old.tap("invite").code)
    for old, new in zip(seated, guests, strict=True):
        old.sees(new.code)
    air.settle()
    for old in seated:
        old.tap("done")
    air.wait(3)
    assert [sorted(phone.seats) for phone in air.phones] == [["Anna", "Ben", "Cleo", "Dev"]] * 4


def test_a_guest_of_a_guest_gets_its_own_link_to_the_dealer(air):
    host, ben = air.table(["Anna"], ["Ben"])
    cleo = air.pair(ben, air.phone().enter("join", ["Cleo"]))
    air.walls.add(frozenset((host, cleo)))
    air.wait(2 * RETRY_SECONDS)
    assert cleo.health == ["Relayed", "Linked", "This one"]
    attempts = len(air.owners), len(cleo.radio.listeners)
    air.wait(2 * RETRY_SECONDS)
    assert len(air.owners) > attempts[0]
    assert len(cleo.radio.listeners) == attempts[1]  # those that failed are closed
    air.walls.clear()
    air.wait(4 * RETRY_SECONDS)
    ben.asleep = True
    air.wait(10)
    assert cleo.health == ["Linked", "Lost", "This one"]


def test_names_are_asked_once(air, guest):
    again = air.phone(Memory(guest.store.texts)).tap("phones")
    assert "On this phone Ben" in again.text
    assert again.tap("host").seats == ["Ben"]


def test_own_names_must_be_given_and_differ(air):
    phone = air.phone().tap("phones", "host", "main")
    assert "Type a name first." in phone.text
    phone.type("name-0", "Anna\nanna").tap("main")
    assert phone.scene == "own-names"
    assert phone.type("name-1", "Be\x85n\x9f").tap("main").seats == ["Anna", "Be n"]


def test_the_camera_rests_while_the_rules_are_taught(air, guest):
    guest.tap("rules", "rules-feed-the-kraken", "teach")
    air.wait(1)
    assert not guest.lens.running
    guest.tap("skip")
    air.wait(1)
    assert guest.lens.running


def test_giving_up_releases_the_camera_and_the_link(host, guest):
    guest.sees(host.tap("invite").code)
    assert host.tap("back").scene == "lobby"
    assert guest.tap("again", "one-phone").scene == "home"
    for phone in (host, guest):
        assert not phone.lens.running
        assert not phone.radio.listeners
    assert not guest.device.awake


@pytest.mark.parametrize(
    "cause", [SetbackKind.INSECURE, SetbackKind.UNSUPPORTED, SetbackKind.NOT_STOWED]
)
def test_a_browser_that_cannot_link_says_why(air, cause):
    phone = air.phone()
    phone.obstacle = cause
    assert_names(phone.tap("phones"), cause)


def test_no_network_is_named_on_either_phone_until_there_is_one(air, host, guest):
    host.radio.hosts = guest.radio.hosts = []
    assert_names(host.tap("invite"), SetbackKind.NO_NETWORK)
    host.radio.hosts = ["127.0.0.1"]
    assert_names(guest.sees(host.tap("main").code), SetbackKind.NO_NETWORK)
    guest.radio.hosts = host.radio.hosts
    assert guest.tap("main").sees(host.code).scene == "join-show"


def test_no_network_and_no_camera_point_at_both(host):
    host.radio.hosts, host.lens.trouble = [], SetbackKind.CAMERA_REFUSED
    assert_names(host.tap("invite"), SetbackKind.NO_NETWORK_SEEN)


def test_a_camera_that_is_refused_or_taken_away_can_be_tried_again(air):
    guest = air.phone()
    guest.lens.trouble = SetbackKind.CAMERA_REFUSED
    assert_names(guest.enter("join", ["Ben"]), SetbackKind.CAMERA_REFUSED)
    guest.lens.trouble = None
    assert guest.tap("camera").cause is None
    assert_names(guest.do(guest.lens.lost), SetbackKind.NO_CAMERA)


@pytest.mark.parametrize(
    ("hosts", "cause"),
    [
        (["192.168.4.7"], SetbackKind.ISOLATED),
        (["192.168.4.7", "100.72.3.9"], SetbackKind.ISOLATED),
        (["100.72.3.9"], SetbackKind.MOBILE_DATA),
        (["10.141.27.6"], SetbackKind.MOBILE_DATA),
        (["192.0.0.2", "2001:db8::7"], SetbackKind.MOBILE_DATA),
        (["192.168.178.20"], SetbackKind.OTHER_NETWORK),
        (["10.8.0.2"], SetbackKind.VPN),
        (["192.168.4.7", "172.16.0.2"], SetbackKind.VPN),
    ],
)
def test_both_phones_name_the_likely_cause_within_ten_seconds(air, host, guest, hosts, cause):
    host.radio.hosts, guest.radio.hosts = ["192.168.4.2"], hosts
    air.walls.add(frozenset((host, guest)))
    air.pair(host, guest)
    air.wait(9)
    assert_names(host, cause)
    assert_names(guest, cause)


def test_a_link_stays_ready_while_a_permission_is_asked_for(air, host, guest):
    air.walls.add(frozenset((host, guest)))
    guest.radio.nearby_refused = True
    air.pair(host, guest)
    air.wait(60)
    assert_names(guest, SetbackKind.NEARBY_DEVICES)
    assert "Nearby devices" in host.text
    assert "this link is still waiting" in host.text
    air.walls.clear()
    air.wait(1)
    assert guest.seats == ["Anna", "Ben"]
    assert host.scene == "invite-show"


def test_an_answer_that_nobody_has_scanned_yet_is_no_failure(air, host, guest):
    guest.sees(host.tap("invite").code)
    air.wait(30)
    assert guest.cause is None


def test_guests_cost_the_inviter_no_tap(air, host):
    host.tap("invite")
    for name in ("Ben", "Cleo", "Dev"):
        guest = air.phone().enter("join", [name]).sees(host.code)
        host.sees(answer := guest.code)
        air.settle()
        host.sees(answer)  # it is still in view
        assert (host.scene, host.cause, guest.scene) == ("invite-show", None, "lobby")
        assert f"Aboard: {name}" in host.text
    assert host.tap("done").seats == ["Anna", "Ben", "Cleo", "Dev"]


def test_a_guest_who_was_too_late_for_one_invitation_takes_the_next(air, host, guest):
    late = air.phone().enter("join", ["Cleo"]).sees(host.tap("invite").code)
    host.sees(guest.sees(host.code).code)
    air.settle()
    answer = late.code
    assert late.sees(air.phone().enter("host", ["Olga"]).tap("invite").code).code == answer
    host.sees(late.sees(host.code).code)
    air.settle()
    assert late.seats == ["Anna", "Ben", "Cleo"]


def test_either_camera_serves_and_the_choice_is_kept(air, host, guest):
    assert (host.tap("invite").lens.front, guest.lens.front) == (True, False)
    assert (host.tap("flip").lens.front, guest.tap("flip").lens.front) == (False, True)
    assert air.pair(host.tap("back"), guest).seats == ["Anna", "Ben"]
    assert not host.tap("invite").lens.front


def test_the_camera_rests_after_a_minute_of_finding_nothing(air, host, guest):
    host.tap("invite")
    air.wait(40)
    guest.sees("https://example.org")
    air.wait(19)
    assert host.lens.running
    guest.sees("https://example.org")
    air.wait(2)
    assert (host.lens.running, guest.lens.running) == (False, True)
    air.wait(40)
    for phone in (host, guest):
        assert not phone.lens.running
        assert phone.tap("camera").lens.running
    host.sees(guest.sees(host.code).code)
    air.settle()
    assert guest.seats == ["Anna", "Ben"]


def test_a_camera_that_gives_no_frames_says_so(host, guest):
    assert_names(guest.do(guest.lens.blank), SetbackKind.NO_PICTURE)
    assert "The camera gives no picture" in host.tap("invite").do(host.lens.blank).text
    assert host.lens.running == guest.lens.running is False


@pytest.mark.parametrize("hidden", ["host", "guest"])
def test_a_code_on_show_is_remade_after_the_page_was_hidden(air, host, guest, hidden):
    guest.sees(host.tap("invite").code)
    phone = host if hidden == "host" else guest
    before = phone.code
    air.lock(phone)
    air.wake(phone)
    air.wait(1)
    assert phone.code != before
    host.sees(guest.sees(host.code).code)
    air.settle()
    assert guest.seats == ["Anna", "Ben"]


def test_codes_that_went_through_a_chat_app_still_work_where_sockets_lived(air, host, guest):
    answer = guest.paste(host.tap("invite").code).code
    air.wake(host, guest)
    air.wait(1)
    host.paste(answer)
    air.settle()
    assert guest.seats == ["Anna", "Ben"]


def test_wrong_codes_are_named_and_the_right_one_still_works(air, host, guest):
    other_host = air.phone().enter("host", ["Olga"]).tap("invite")
    stranger = air.phone().enter("join", ["Sam"]).sees(other_host.code)
    invitation = host.tap("invite").code
    for text, cause in [
        ("https://example.org", SetbackKind.FOREIGN_CODE),
        (invitation[:-9], SetbackKind.DAMAGED_CODE),
        (codes.envelop(codes.CREW_VERSION + 1, b"new"), SetbackKind.NO_COMMON_VERSION),
        (stranger.code, SetbackKind.NOT_AN_INVITATION),
    ]:
        assert_names(guest.sees(text), cause)
    assert_names(guest.tap("picture"), SetbackKind.NO_CODE_IN_PICTURE)
    guest.sees(invitation)
    for text, cause in [
        (invitation, SetbackKind.OWN_CODE),
        (other_host.code, SetbackKind.NOT_A_REPLY),
        (stranger.code, SetbackKind.STRAY_REPLY),
    ]:
        assert_names(host.sees(text), cause)
    host.sees(guest.code)
    air.settle()
    assert host.tap("done").seats == ["Anna", "Ben"]


def test_an_invitation_lets_one_phone_in(air, host, guest):
    invitation = host.tap("invite").code
    second = air.phone().enter("join", ["Cleo"]).sees(invitation)
    host.sees(guest.sees(invitation).code)
    air.settle()
    assert_names(host.sees(second.code), SetbackKind.USED_CODE)


def test_a_phone_with_no_protocol_in_common_is_told(air, host, monkeypatch):
    future = Versions((99,), OUR_VERSIONS.rules)
    monkeypatch.setattr(Member, "guest", partial(Member.guest, versions=future))
    guest = air.pair(host, air.phone().enter("join", ["Ben"]))
    assert_names(guest, SetbackKind.NO_COMMON_VERSION)
    assert host.seats == ["Anna"]


def test_a_sleeping_host_is_named_and_joining_again_works(air):
    host, ben = air.table(["Anna"], ["Ben"])
    host.asleep = True
    cleo = air.pair(ben, air.phone().enter("join", ["Cleo"]))
    air.wait(9)
    assert_names(cleo, SetbackKind.NO_WELCOME)
    host.asleep = False
    air.pair(ben, cleo.tap("main"))
    air.wait(5)
    assert host.seats == ["Anna", "Ben", "Cleo"]


def test_every_cause_has_words_of_its_own():
    assert len({explain(cause)[0] for cause in SetbackKind}) == len(SetbackKind)
