import pytest

from kraken_table import BadOptions
from kraken_table.table.events import Cause, Changed, Failed, Reason, Refused, Signalled, Whispered
from kraken_table.table.member import Member
from kraken_table.table.messages.encoding import MAX_SIGNAL_BYTES, MAX_WHISPER_BYTES
from kraken_table.table.messages.lobby import OUR_VERSIONS
from kraken_table.table.messages.types import Versions
from kraken_table.table.wire.mesh import Health

from .network import FAULTY, Network
from .tables import lobby, refusals, session, voyage


def names(member):
    return [place.name for place in member.lobby.seats]


def health(member, of):
    return next(phone.health for phone in member.lobby.phones if phone.id == of.id)


def test_twelve_phones_join_through_each_other_and_a_thirteenth_is_turned_away():
    net = Network()
    for _ in range(11):
        assert net.join(net.members[-1]).lobby is None
    net.deliver()
    assert {member.lobby for member in net.members} == {net.host.lobby}
    assert [phone.is_dealer for phone in net.host.lobby.phones] == [True] + [False] * 11
    extra = net.join(net.members[-1])
    net.deliver()
    assert (net.heard(extra, Failed), extra.lobby) == ([Failed(Cause.TABLE_FULL)], None)


def test_a_changed_name_keeps_its_place_and_the_dealer_sets_the_order():
    net = lobby()
    net.host.arrange([2, 0, 4, 1, 3])
    net.members[1].take_seats(["Ben", "Cyril", "Flo"])
    net.members[2].take_seats([])
    net.deliver()
    assert {tuple(names(m)) for m in net.members} == {("Cyril", "Ann", "Ed", "Ben", "Flo")}


@pytest.mark.parametrize(
    ("wanted", "reason"),
    [
        (["ann "], Reason.NAME_TAKEN),
        (["A\u200enn"], Reason.NAME_TAKEN),
        (["\u200e\u3164"], Reason.BAD_NAME),
        (["Di", "Di"], Reason.NAME_TAKEN),
        (list("12345678"), Reason.TABLE_FULL),
    ],
)
def test_seats_that_cannot_be_had_are_refused(wanted, reason):
    net = lobby()
    before, guest = net.host.lobby, net.members[2]
    guest.take_seats(wanted)
    net.deliver()
    assert (net.heard(guest, Refused), guest.lobby) == ([Refused(reason, ours=True)], before)


@pytest.mark.parametrize(
    "mistake",
    [
        lambda host, guest: guest.take_seats(["x" * 41]),
        lambda host, guest: guest.take_seats([" "]),
        lambda host, guest: guest.take_seats(["a\nb"]),
        lambda host, guest: guest.start("feed-the-kraken", {}),
        lambda host, guest: guest.dismiss(host.id),
        lambda host, guest: host.dismiss(host.id),
        lambda host, guest: host.arrange([0, 0, 1, 2, 3]),
        lambda host, guest: host.start("chess", {}),
        lambda host, guest: host.start("feed-the-kraken", {"journey": "long"}),
    ],
)
def test_the_apps_own_mistakes_are_raised_and_send_nothing(mistake):
    net = lobby()
    with pytest.raises(BadOptions):
        mistake(*net.members[:2])
    assert [member.drain() for member in net.members] == [[]] * 4


def test_a_dismissed_phone_is_told_and_is_heard_no_more():
    net = lobby()
    gone = net.members[1]
    net.host.dismiss(gone.id)
    gone.signal("still here")
    net.settle(3)
    assert (net.heard(gone, Failed), gone.lobby) == ([Failed(Cause.REMOVED)], None)
    assert names(net.members[3]) == ["Ann", "Di", "Ed"]
    assert net.heard(net.host, Signalled) == []


def test_during_a_game_nobody_takes_or_loses_a_seat_as_in_the_lobby():
    net = voyage()
    late = net.join(net.members[3])
    net.members[1].take_seats([])
    net.deliver()
    assert (late.game.phone.seats, late.game.phone.sight().view) == (
        (),
        net.host.game.phone.sight().view,
    )
    assert refusals(net, net.members[1]) == [Reason.GAME_IN_PROGRESS]
    with pytest.raises(BadOptions, match="in progress"):
        net.host.dismiss(net.members[1].id)


@pytest.mark.parametrize(
    "versions", [Versions((3, 4), OUR_VERSIONS.rules), Versions((1,), {"chess": 1})]
)
def test_a_phone_with_no_version_in_common_is_told_so(versions):
    net = Network()
    guest = net.join(versions=versions)
    net.deliver()
    assert net.heard(guest, Failed) == [Failed(Cause.NO_COMMON_VERSION)]


def test_phones_agree_on_the_newest_versions_that_all_have():
    net = Network()
    net.join(versions=Versions((1, 7), {"kraken-wind": 7})).take_seats(["Ann", "Ben"])
    net.deliver()
    assert net.host.lobby.games == ("kraken-wind",)
    with pytest.raises(BadOptions, match="not every phone"):
        net.host.start("feed-the-kraken", {})
    net.start("kraken-wind")
    charter = session(net).charter
    assert (charter.protocol, charter.rules) == (1, OUR_VERSIONS.rules["kraken-wind"])


def test_two_tables_do_not_mix():
    net = lobby()
    rival = net.join(net.members[1], make=Member.host)
    net.settle(2)
    assert set(refusals(net, rival)) == {Reason.OTHER_TABLE}
    assert (len(rival.lobby.phones), len(net.host.lobby.phones)) == (1, 4)


@pytest.mark.parametrize("watcher", [0, 1, 2])
def test_a_sleeping_phone_is_slow_then_lost_and_good_again_when_it_wakes(watcher):
    net = lobby()
    watcher, sleeper = net.members[watcher], net.members[3]
    net.asleep.add(sleeper)
    seen = []
    for _ in range(4):
        net.heard(watcher, Changed)
        net.settle(2)
        seen.append((health(watcher, sleeper), bool(net.heard(watcher, Changed))))
    assert seen == [("good", False), ("slow", True), ("lost", True), ("lost", False)]
    with pytest.raises(BadOptions, match="lost"):
        net.host.start("feed-the-kraken", {})
    net.asleep.clear()
    net.settle(1)
    assert health(watcher, sleeper) is health(sleeper, watcher) is Health.GOOD


def test_phones_that_know_the_same_beat_briefly_and_still_make_good_what_is_lost():
    net = lobby()
    host, ben, di, ed = net.members
    net.settle(3)
    net.frames.clear()
    net.settle(3)
    assert {len(data) for frames in net.frames.values() for _, data in frames} == {131}
    net.asleep.add(ben)
    net.link(ed, host)
    net.deliver()
    net.asleep.clear()
    assert di.are_linked(ed.id, host.id)
    assert not ben.are_linked(ed.id, host.id)
    net.settle(1)
    assert ben.are_linked(ed.id, host.id)


def test_a_direct_link_is_taken_when_there_is_one_and_routed_around_when_it_dies():
    net = lobby()
    host, _, relay, far = net.members
    assert not far.is_direct(host.id)
    link = net.link(far, host)
    net.deliver()
    assert (far.is_direct(host.id), far.phone_on(link)) == (True, host.id)
    net.frames.clear()
    far.whisper(host.id, b"one")
    net.deliver()
    assert net.frames[relay] == []
    net.cut(link, noticed=False)
    far.whisper(host.id, b"two")
    net.settle(5)
    assert net.heard(host, Whispered) == [Whispered(far.id, b"one"), Whispered(far.id, b"two")]
    assert not far.is_direct(host.id)


def test_signals_and_whispers_arrive_once_and_in_order_over_faulty_links():
    net = lobby(faults=FAULTY)
    sender, longest = net.members[3], Network().random.randbytes(MAX_WHISPER_BYTES)
    for number in range(40):
        sender.signal({"count": number})
    sender.whisper(net.members[1].id, longest)
    net.settle(60)
    signals = [Signalled(sender.id, {"count": number}) for number in range(40)]
    assert [net.heard(m, Signalled) for m in net.members] == [signals, signals, signals, []]
    assert [net.heard(m, Whispered) for m in net.members] == [
        [],
        [Whispered(sender.id, longest)],
        [],
        [],
    ]


def test_a_signal_or_a_whisper_that_is_too_long_is_the_apps_mistake():
    net = lobby()
    with pytest.raises(ValueError, match="too long"):
        net.host.signal("x" * MAX_SIGNAL_BYTES)
    with pytest.raises(ValueError, match="too long"):
        net.host.whisper(net.members[1].id, bytes(MAX_WHISPER_BYTES + 3))
