"""Seats move between phones and bots, and a game between one phone and several."""

from dataclasses import replace

import pytest

from kraken_table import BadOptions, BadRecord, IllegalAction
from kraken_table.core.referee import agree_terms
from kraken_table.feed_the_kraken.actions import Bid
from kraken_table.games import GAMES
from kraken_table.table.events import Announced, Left, Reason, Rejected, SeatMoved
from kraken_table.table.game.audit import AuditVerified, Fault
from kraken_table.table.game.export import verify_export
from kraken_table.table.local.game_runner import GameRunner
from kraken_table.table.local.journal import Handed, Peeked
from kraken_table.table.local.phone import Phone
from kraken_table.table.member import Member
from kraken_table_cli.sodium import Sodium
from kraken_table_cli.verification import describe
from tests.table.seating import next_move, table_record

from .network import Network, OpenMember
from .simulation.skiff import Row
from .tables import bidder, holder, intent, refusals, rowing, say, voyage

pytestmark = pytest.mark.usefixtures("skiff_game")


def verified(net):
    net.finish()
    report = verify_export(Sodium(), net.members[-1].game.export())
    assert isinstance(report.audit, AuditVerified)
    assert {member.game.audit for member in net.members} == {report.audit}
    return report


def test_a_seat_moves_to_a_newcomer_with_its_notebook_and_the_old_key_is_shut_out():
    net = voyage("vote", characters=True)
    old = holder(net, seat := bidder(net))
    before, key, stale = (
        net.sight(seat),
        net.host.peer.dealer_state.sealed_log.key,
        intent(net, seat, Bid(0)),
    )
    newcomer = net.join(net.members[2])
    net.deliver()
    assert [phone.votes for phone in newcomer.lobby.phones] == [True] * 4 + [False]
    newcomer.propose_seats(dict.fromkeys(old.game.phone.seats, newcomer.id))
    net.deliver()
    assert (newcomer.game.phone.seats, newcomer.motions[0].needed) == ((), 3)
    net.agree()
    assert newcomer.game.phone.sight(seat) == before
    for member in net.members:
        assert Announced(SeatMoved(seat, old.id, newcomer.id, "")) in net.heard(member, Announced)
        assert [it.id for it in member.lobby.phones if not it.votes] == [old.id]
    with pytest.raises(Rejected):
        old.peer.dealer_state.sealed_log.read(Sodium(), key)
    told = len(old.game.told)
    for tenure in (0, 1):
        say(old, net.host, replace(stale, tenure=tenure))
    net.deliver()
    assert refusals(net, net.host)[-2:] == [Reason.NOT_YOUR_SEAT] * 2
    assert len(verified(net).audit.confirmed_by) == 5
    assert not any(signed.message.private for signed in old.game.told[told:])


def test_a_dead_guest_blocks_neither_play_nor_the_audit_nor_a_rematch():
    net = rowing()
    net.kill(dead := net.members[2])
    net.host.propose_seats({2: net.members[1].id})
    net.agree()
    assert verified(net).audit.unconfirmed == ()
    net.settle(7)
    net.start("skiff")
    assert net.host.game.holders == (net.host.id, *[net.members[1].id] * 2)
    back = net.revive(dead, via=net.host)
    net.deliver()
    assert (back.game.id, back.game.phone.seats) == (net.host.game.id, ())


def test_an_answer_to_a_hushed_step_does_not_move_with_its_seat():
    net = rowing()
    net.play_to("hushed")
    net.phone_of(2).play(2, Row(1))
    net.members[1].propose_seats({2: net.members[1].id})
    net.agree()
    assert (net.sight(2).legal, net.members[2].game.phone.pending) == ((Row(1), Row(2)), False)
    verified(net)


def test_a_dealer_that_moves_a_seat_without_consent_fails_the_audit(monkeypatch):
    net = rowing()
    monkeypatch.setattr("kraken_table.table.dealer.session.carries", lambda *_: True)
    net.host.propose_seats({2: net.host.id})
    net.settle()
    net.finish()
    assert {(it.game.audit.step, it.game.audit.fault) for it in net.members} == {
        (1, Fault.FORGED_MOVE)
    }


def test_a_motion_can_be_withdrawn_and_lapses_when_its_phone_reloads():
    net = rowing()
    for end in (Member.withdraw, lambda guest: net.reload(guest, via=net.host)):
        net.members[1].propose_bot(2, "easy")
        net.deliver()
        assert len(net.host.motions) == 1
        end(net.members[1])
        net.deliver()
        assert [member.motions for member in net.members] == [()] * 3


@pytest.mark.parametrize(
    "mistake",
    [
        lambda member: member.propose_seats({}),
        lambda member: member.propose_seats({9: member.id}),
        lambda member: member.propose_seats({0: "nobody"}),
        lambda member: member.propose_seats({1: member.id}),
        lambda member: member.propose_bot(0, "genius"),
        lambda member: member.add_bot("Bot", "easy"),
        lambda member: member.finish_alone(),
    ],
)
def test_what_makes_no_sense_is_raised_and_sends_nothing(mistake):
    guest = rowing().members[1]
    with pytest.raises(BadOptions):
        mistake(guest)
    assert guest.drain() == []


def test_a_phone_that_leaves_is_seen_to_and_loses_its_vote():
    net = rowing(*"ABCD")
    (gone := net.members[3]).leave()
    net.deliver()
    net.kill(gone)
    for member in net.members:
        assert net.heard(member, Left) == [Left(gone.id)]
        assert [(it.left, it.votes) for it in member.lobby.phones][3] == (True, False)
    net.host.propose_bot(3, "easy")
    net.agree()
    assert verified(net).audit.unconfirmed == ()
    assert (len(net.host.lobby.phones), net.stores[gone.id]) == (3, {})


def test_bots_play_from_the_lobby_on_move_with_the_dealer_and_tell_no_phone_their_secrets():
    net = Network.seated((["Ann"], ["Ben"], ["Cy"]))
    for name in ("Bosun", "Cook", "Gull"):
        net.host.add_bot(name, "easy")
    net.host.remove_bot(5)
    net.start(characters=False)
    net.link_all()
    old = net.host
    assert (old.game.phone.seats, old.game.phone.held) == ((0,), (0, 3, 4))
    with pytest.raises(IllegalAction, match="a bot plays"):
        old.game.phone.sight(3)
    net.play_to("officers_choose")
    net.take_over(net.members[1])
    assert [*old.game.phone.ponder()] == []
    assert "Bots, whose moves are the dealer's word: Bosun, Cook" in describe(verified(net))
    assert {len(signed.message.private) for signed in old.game.told} == {1}


def test_a_phone_hands_its_seat_to_a_bot_and_takes_it_back_with_all_that_it_has_learnt():
    net = rowing()
    phone = net.phone_of(2)
    phone.hand_to_bot(2, "easy")
    net.play_to("hushed")
    assert (phone.seats, phone.sight().bots, net.host.lobby.alone) == ((), {2: "easy"}, True)
    phone.take_back(2)
    net.deliver()
    assert (len(phone.sight(2).view.secrets), net.host.lobby.alone) == (2, False)
    assert [notice.entry for notice in phone.sight().notices] == [Handed(2, "easy"), Handed(2, "")]
    verified(net)


def test_the_dealer_finishes_alone_on_a_branch_and_the_others_know():
    net = rowing()
    net.play_to("hushed")
    dealer, guest, before = net.host, net.members[1], net.sight(1)
    branch = dealer.finish_alone()
    net.deliver()
    phone = Phone(GameRunner(GAMES["skiff"], branch.record), dealer.id)
    assert (phone.seats, phone.sight(1).view) == ((0, 1, 2), before.view)
    assert branch.id != branch.parent == guest.game.id
    assert (dealer.lobby, net.stores[dealer.id], guest.lobby.phones[0].branched) == (None, {}, True)


def begun_on_one_phone():
    """With a bot, and a mutiny that was shown with fists."""
    rules = GAMES["feed-the-kraken"]
    record = table_record(agree_terms(rules, 5, 3, {"characters": False}))
    dealer = GameRunner(rules, replace(record, bots=("", "", "", "", "easy")))
    while not (ask := dealer.referee.ask).secret:
        seat = dealer.referee.waiting_on()[0]
        dealer.play({seat: ask.due[seat][0]})
    dealer.play({seat: actions[0] for seat, actions in ask.due.items()}, openly=True)
    dealer.announce(Peeked(1))
    while move := next_move(dealer):
        dealer.play({move.seat: move.action})
    return dealer


def test_a_game_spreads_from_one_phone_and_says_that_its_deal_is_unverified():
    alone = begun_on_one_phone()
    net = Network(first=lambda crypto: OpenMember.spread(crypto, alone.record()))
    guests = net.join(), net.join()
    net.deliver()
    net.host.propose_seats({1: guests[0].id, 2: guests[1].id})
    net.link_all()
    assert (net.sight(1).view, guests[0].game.fair) == (alone.referee.view(1), False)
    net.take_over(guests[1])
    report = verified(net)
    assert report.record.journal[: len(alone.record().journal)] == alone.record().journal
    assert any("unverified" in line for line in describe(report))


def test_a_record_that_cannot_be_played_is_not_spread():
    record = begun_on_one_phone().record()
    with pytest.raises(BadRecord, match="cannot be played"):
        Member.spread(Sodium(), replace(record, journal=record.journal[:1] * 2))
    with pytest.raises(BadOptions, match="name_taken"):
        Member.spread(Sodium(), replace(record, names=("Ann",) * 5))
