from functools import partial

import pytest

from kraken_table.table.member import Member
from kraken_table.table.protocol.lobby import OUR_VERSIONS
from kraken_table.table.protocol.messages import Versions
from kraken_table_web.linking import codes
from kraken_table_web.linking.rigging import RETRY_SECONDS
from kraken_table_web.linking.setbacks import Cause, explain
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
    guest.device.keep_awake.assert_called_with(awake=True)


def test_the_second_scan_may_come_ten_minutes_late(air, host, guest):
    guest.sees(host.tap("invite").code)
    air.wait(600)
    host.tap("main").sees(guest.code)
    air.settle()
    assert guest.seats == ["Anna", "Ben"]


def test_phones_with_no_camera_pair_by_text_and_picture(air, host):
    guest = air.phone()
    host.lens.trouble = guest.lens.trouble = Cause.NO_CAMERA
    host.tap("invite", "as-text", "main", "close")
    guest.enter("join", ["Ben"]).paste(f" {host.lens.clipboard.lower()}\n")
    host.lens.picture = guest.code
    host.tap("main", "picture")
    air.settle()
    assert guest.seats == ["Anna", "Ben"]


def test_two_phones_join_at_once_through_different_phones(air):
    seated = air.table(["Anna"], ["Ben"])
    guests = [air.phone().enter("join", [name]) for name in ("Cleo", "Dev")]
    for old, new in zip(seated, guests, strict=True):
        new.sees(old.tap("invite").code)
    for old, new in zip(seated, guests, strict=True):
        old.tap("main").sees(new.code)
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
    assert host.tap("main", "back", "back").scene == "lobby"
    assert guest.tap("again", "one-phone").scene == "home"
    for phone in (host, guest):
        assert not phone.lens.running
        assert not phone.radio.listeners
    guest.device.keep_awake.assert_called_with(awake=False)


@pytest.mark.parametrize("cause", [Cause.INSECURE, Cause.UNSUPPORTED, Cause.NOT_STOWED])
def test_a_browser_that_cannot_link_says_why(air, cause):
    phone = air.phone()
    phone.obstacle = cause
    assert_names(phone.tap("phones"), cause)


def test_no_network_is_named_on_either_phone_until_there_is_one(air, host, guest):
    host.radio.on = guest.radio.on = False
    assert_names(host.tap("invite"), Cause.NO_NETWORK)
    host.radio.on = True
    assert_names(guest.sees(host.tap("main").code), Cause.NO_NETWORK)
    guest.radio.on = True
    assert guest.tap("main").sees(host.code).scene == "join-show"


def test_no_network_and_no_camera_point_at_both(host):
    host.radio.on, host.lens.trouble = False, Cause.CAMERA_REFUSED
    assert_names(host.tap("invite"), Cause.NO_NETWORK_SEEN)


def test_a_camera_that_is_refused_or_taken_away_can_be_tried_again(air):
    guest = air.phone()
    guest.lens.trouble = Cause.CAMERA_REFUSED
    assert_names(guest.enter("join", ["Ben"]), Cause.CAMERA_REFUSED)
    guest.lens.trouble = None
    assert guest.tap("camera").cause is None
    assert_names(guest.do(guest.lens.lost), Cause.NO_CAMERA)


def test_isolated_phones_are_named_within_ten_seconds(air, host, guest):
    air.walls.add(frozenset((host, guest)))
    air.pair(host, guest)
    air.wait(9)
    assert_names(host, Cause.ISOLATED)
    assert not host.radio.listeners


def test_wrong_codes_are_named_and_the_right_one_still_works(air, host, guest):
    other_host = air.phone().enter("host", ["Olga"]).tap("invite")
    stranger = air.phone().enter("join", ["Sam"]).sees(other_host.code)
    invitation = host.tap("invite").code
    for text, cause in [
        ("https://example.org", Cause.FOREIGN_CODE),
        (invitation[:-9], Cause.DAMAGED_CODE),
        (codes.envelop(codes.VERSION + 1, b"new"), Cause.NO_COMMON_VERSION),
        (stranger.code, Cause.NOT_AN_INVITATION),
    ]:
        assert_names(guest.sees(text), cause)
    assert_names(guest.tap("picture"), Cause.NO_CODE_IN_PICTURE)
    guest.sees(invitation)
    host.tap("main")
    for text, cause in [
        (invitation, Cause.OWN_CODE),
        (other_host.code, Cause.NOT_A_REPLY),
        (stranger.code, Cause.STRAY_REPLY),
    ]:
        assert_names(host.sees(text), cause)
    host.sees(guest.code)
    air.settle()
    assert host.seats == ["Anna", "Ben"]


def test_an_invitation_lets_one_phone_in(air, host, guest):
    invitation = host.tap("invite").code
    second = air.phone().enter("join", ["Cleo"]).sees(invitation)
    host.tap("main").sees(guest.sees(invitation).code)
    air.settle()
    assert_names(host.tap("invite", "main").sees(second.code), Cause.USED_CODE)


def test_a_phone_with_no_protocol_in_common_is_told(air, host, monkeypatch):
    future = Versions((99,), OUR_VERSIONS.rules)
    monkeypatch.setattr(Member, "guest", partial(Member.guest, versions=future))
    guest = air.pair(host, air.phone().enter("join", ["Ben"]))
    assert_names(guest, Cause.NO_COMMON_VERSION)
    assert host.seats == ["Anna"]


def test_a_sleeping_host_is_named_and_joining_again_works(air):
    host, ben = air.table(["Anna"], ["Ben"])
    host.asleep = True
    cleo = air.pair(ben, air.phone().enter("join", ["Cleo"]))
    air.wait(9)
    assert_names(cleo, Cause.NO_WELCOME)
    host.asleep = False
    air.pair(ben, cleo.tap("main"))
    air.wait(5)
    assert host.seats == ["Anna", "Ben", "Cleo"]


def test_every_cause_has_words_of_its_own():
    assert len({explain(cause)[0] for cause in Cause}) == len(Cause)
