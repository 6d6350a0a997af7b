"""Names and people at a linked table: corrections, latecomers, and limits on what is announced."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from kraken_table import IllegalAction
from kraken_table.table.events import Cause, Failed, Reason
from kraken_table.table.game import allowance
from kraken_table.table.game.audit import AuditVerified
from kraken_table.table.game.export import verify_export
from kraken_table.table.local.journal import Handed, PinReset, Renamed
from kraken_table.table.member import Member
from kraken_table.table.messages.lobby import MAX_NAME, OUR_VERSIONS
from kraken_table.table.messages.types import Wish
from kraken_table_cli.sodium import Sodium

from .network import Network
from .tables import intent, refusals, rowing, say
from .test_lobby import names
from .test_seats import begun_on_one_phone, verified

pytestmark = pytest.mark.usefixtures("skiff_game")

FIXTURES = Path(__file__).parents[2] / "fixtures"


def with_an_older_app():
    net = Network.seated((["A"], ["B"]))
    net.join(versions=replace(OUR_VERSIONS, protocols=(1,))).take_seats(["C"])
    net.link_all()
    net.start("skiff")
    return net


@pytest.mark.parametrize("name", ["Bea", "\U0001f419" * MAX_NAME])
def test_a_new_name_reaches_every_phone_and_outlives_the_dealer_and_the_game(name):
    net = rowing()
    net.phone_of(1).rename(1, name)
    net.deliver()
    net.take_over(net.members[2])
    net.reload(net.members[1], via=net.host)
    assert {member.game.phone.sight().names for member in net.members} == {("A", name, "C")}
    record = verified(net).record
    assert (record.names, record.names_now) == (("A", "B", "C"), ("A", name, "C"))
    net.start("skiff")
    assert net.host.game.charter.names == ("A", name, "C")


def test_a_newcomer_need_not_wait_for_the_seat_to_come_back_from_its_bot():
    net = rowing()
    phone = net.phone_of(2)
    phone.hand_to_bot(2, "easy")
    net.deliver()
    with pytest.raises(IllegalAction, match="take it back first"):
        phone.rename(2, "Dev")
    phone.take_back(2)
    phone.reset_pin(2)
    phone.rename(2, "Dev", newcomer=True)
    net.deliver()
    entries = [notice.entry for notice in net.sight(0).notices[1:]]
    assert entries == [Handed(2, ""), PinReset(2), Renamed(2, "Dev", "C", newcomer=True)]


def test_a_pin_reset_is_announced_although_a_hand_over_was_on_its_way():
    net = rowing()
    net.phone_of(2).hand_to_bot(2, "easy")
    net.phone_of(2).reset_pin(2)
    net.deliver()
    assert net.sight(0).notices[-1].entry == PinReset(2)


@pytest.mark.parametrize(
    ("table", "action", "reason"),
    [
        (rowing, {"name": "a\u200e", "newcomer": False}, Reason.NAME_TAKEN),
        (rowing, {"name": "\u200e", "newcomer": False}, Reason.BAD_NAME),
        (rowing, {"name": "x" * (MAX_NAME + 1), "newcomer": False}, Reason.BAD_NAME),
        (rowing, {"name": "Bea", "newcomer": False, "more": 1}, Reason.ILLEGAL),
        (rowing, "Bea", Reason.ILLEGAL),
        (with_an_older_app, {"name": "Bea", "newcomer": False}, Reason.ILLEGAL),
    ],
)
def test_a_name_that_cannot_be_had_changes_nothing(table, action, reason):
    net = table()
    say(guest := net.members[1], net.host, intent(net, 1, action, wish=Wish.RENAME))
    net.deliver()
    assert refusals(net, guest) == [reason]
    assert (names(guest), net.sight(0).notices) == (["A", "B", "C"], ())


def test_with_an_older_app_at_the_table_nothing_new_is_said():
    net = with_an_older_app()
    assert not net.phone_of(1).can_rename
    with pytest.raises(IllegalAction, match="too old"):
        net.phone_of(1).rename(1, "Bea")
    net.phone_of(1).peek(1)
    net.deliver()
    net.host.propose_seats({1: net.host.id})
    net.agree()
    verified(net)
    news = (signed.message.public or {} for signed in net.members[2].game.told)
    [(_kept, [move])] = (patch["changes"] for patch in news if "changes" in patch)
    assert move.keys() == {"seat", "old", "new", "bot"}
    assert json.loads(net.host.game.export())["version"] == 1


def test_an_older_app_cannot_join_a_game_that_it_could_not_follow():
    net = rowing()
    late = net.join(versions=replace(OUR_VERSIONS, protocols=(1,)))
    net.deliver()
    assert net.heard(late, Failed) == [Failed(Cause.NO_COMMON_VERSION)]


def test_a_game_spreads_under_todays_names():
    alone = begun_on_one_phone()
    alone.announce(Renamed(1, "Bea", alone.names[1]))
    net = Network(first=lambda crypto: Member.spread(crypto, alone.record()))
    guest = net.join()
    net.deliver()
    assert guest.game.names == alone.names


def test_even_a_latecomer_knows_who_sat_where_when_each_seat_moved():
    net = rowing()
    net.phone_of(1).rename(1, "Bea")
    net.deliver()
    net.host.propose_seats({2: net.members[1].id})
    net.agree()
    net.phone_of(2).rename(2, "Dev", newcomer=True)
    late = net.join()
    net.deliver()
    [(_move, before)] = late.game.seat_history()
    assert [place.name for place in before] == ["A", "Bea", "C"]
    assert before[2].phone == net.members[2].id


def test_a_bot_gives_its_place_back_to_the_person_whose_name_it_has():
    net = rowing()
    net.phone_of(1).hand_to_bot(1, "easy")
    net.finish()
    net.members[1].take_seats(["b"])
    net.deliver()
    assert names(net.host) == ["A", "b", "C"]
    assert not any(place.bot for place in net.host.lobby.seats)


@pytest.mark.parametrize(("table", "resets"), [(rowing, True), (with_an_older_app, False)])
def test_an_undo_is_offered_for_just_as_long_as_the_dealer_grants_it(monkeypatch, table, resets):
    monkeypatch.setattr(allowance, "MAX_NOTICES", 3)
    net, undos = table(), 0
    net.play_until(lambda: net.host.game.phone.public.undoer is not None)
    seat = net.host.game.phone.public.undoer
    while net.sight(seat).can_undo:
        net.phone_of(seat).undo()
        net.deliver()
        undos += 1
        net.phone_of(seat).play(seat, net.sight(seat).legal[0])
        net.deliver()
    assert (undos, net.host.game.phone.public.undoer) == (3, seat)
    assert net.phone_of(seat).can_announce(seat) == resets
    assert not any(refusals(net, member) for member in net.members)


def test_a_phone_knows_what_is_left_for_a_seat_after_a_move_and_a_reload(monkeypatch):
    monkeypatch.setattr(allowance, "MAX_NOTICES", 3)
    net = rowing()
    net.phone_of(2).peek(2)
    net.phone_of(2).reset_pin(2)
    late = net.join()
    net.deliver()
    late.propose_seats({2: late.id})
    net.agree()
    phone = net.reload(late, via=net.host).game.phone
    assert (phone.can_announce(2), phone.can_announce(2, 2)) == (True, False)
    phone.peek(2)
    with pytest.raises(IllegalAction, match="no room"):
        phone.hand_to_bot(2, "easy")


def test_the_second_version_of_a_signed_game_verifies():
    report = verify_export(Sodium(), (FIXTURES / "signed-game-v2.json").read_text())
    assert isinstance(report.audit, AuditVerified)
    assert report.record.names_now == ("Anna", "Ben", "Dev")


def test_a_table_that_the_second_version_stored_is_played_to_its_end():
    net = Network()
    net.members.clear()
    for pages in json.loads((FIXTURES / "member-v2.json").read_text()).values():
        net.stores[net.add(Member.restore, texts=pages).id] = pages
    net.host = next(member for member in net.members if member.is_dealer)
    net.link_all()
    assert net.host.game.names == ("Anna", "Ben", "Dev")
    for seat in range(3):  # bots are done sooner than chance is
        net.phone_of(seat).hand_to_bot(seat, "easy")
    verified(net)
