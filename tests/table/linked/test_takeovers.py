"""The table agrees on another dealer."""

from dataclasses import replace
from itertools import combinations

import pytest

from kraken_table import BadOptions
from kraken_table.table.dealer.seed_collector import SeedCollector
from kraken_table.table.events import Cause, DealerChanged, Defeated, Failed, Reason, Rejected
from kraken_table.table.game.audit import AuditPending, AuditVerified
from kraken_table.table.game.export import verify_export
from kraken_table.table.member import Member
from kraken_table.table.messages.recovery import (
    Consent,
    Mandate,
    Proposal,
    Succession,
    Unseal,
    Vote,
)
from kraken_table.table.messages.signing import sign
from kraken_table.table.storage.sealed_log import join_key_shares, open_key_share
from kraken_table_cli.sodium import Sodium

from .network import Network
from .tables import refusals, rowing, say, session, sights, voyage

pytestmark = pytest.mark.usefixtures("skiff_game")


def dealers(net):
    return {member.lobby.dealer for member in net.members}


def test_a_majority_plays_on_without_the_dealer_which_returns_as_a_guest():
    net = voyage("officers_choose", characters=True)
    net.link_all()
    old, heir = net.host, net.members[2]
    net.kill(old)
    before = [sights(member) for member in net.members]
    net.settle(30)
    assert dealers(net) == {old.id}  # no time-out appoints anybody
    net.take_over(heir)
    assert (heir.is_dealer, [sights(member) for member in net.members]) == (True, before)
    back = net.revive(old, via=net.members[0])
    assert back.is_dealer
    net.deliver()
    assert (back.is_dealer, back.peer.dealer_state.sealed_log.key) == (False, None)
    assert {tuple(net.heard(m, DealerChanged)) for m in net.members} == {
        (DealerChanged(old.id, heir.id),)
    }
    net.finish()
    report = verify_export(Sodium(), back.game.export())
    assert (len(report.audit.confirmed_by), report.dealers) == (4, (old.id, heir.id))


def test_the_lobby_joining_and_a_rematch_work_under_a_new_dealer():
    net = rowing()
    net.finish()
    net.kill(old := net.host)
    net.take_over(net.members[0])
    newcomer = net.join(net.members[1])
    newcomer.take_seats(["Flo"])
    net.host.dismiss(old.id)
    net.deliver()
    net.start("skiff")
    net.finish()
    assert (newcomer.game.names, newcomer.game.audit.unconfirmed) == (("B", "C", "Flo"), ())
    assert not any(net.heard(member, Failed) for member in net.members)


def test_a_new_dealer_opens_the_transcript_that_the_old_one_died_with():
    net = rowing()
    session(net).open_transcript = lambda: None
    net.play_until(lambda: net.sight(0).outcome)
    net.kill(net.host)
    assert net.members[1].game.audit == AuditPending()
    net.take_over(net.members[0])
    net.settle()
    assert isinstance(verify_export(Sodium(), net.members[1].game.export()).audit, AuditVerified)


def test_a_new_dealer_that_is_behind_fetches_what_the_others_confirmed():
    net = rowing()
    net.asleep.add(heir := net.members[2])
    for _ in range(70):  # more than one envelope holds
        net.phone_of(1).peek(1)
    net.deliver()
    net.kill(net.host)
    net.asleep.clear()
    net.take_over(heir)
    net.until(lambda: len(heir.game.phone.sight().notices) == 70)


@pytest.mark.parametrize("reloads", [False, True])
@pytest.mark.parametrize("rematches", [0, 2])
@pytest.mark.parametrize("finished", [False, True])
def test_a_cut_off_dealer_returns_to_the_game_that_it_left(finished, rematches, reloads):
    net = rowing()
    if finished:
        net.finish()
    old, heir, _ = net.members
    for guest in net.members[1:]:
        net.cut(net.link_between(old, guest))
    for _ in range(rematches):
        old.start("skiff", {})
    old.end_game()
    net.take_over(heir)
    if reloads:
        old = net.reload(old)
    net.link_all()
    net.until(lambda: old.game)
    net.finish()
    assert (old.game.id, old.game.audit) == (heir.game.id, heir.game.audit)
    assert old.game.audit.unconfirmed == ()
    net.take_over(old)
    net.start("skiff")  # on the same terms as the rematches that nobody else heard of


def test_of_two_phones_the_dealer_must_be_willing():
    net = rowing("A", "B")
    old, guest = net.members
    guest.propose_dealer()
    net.deliver()
    (motion,) = old.motions
    assert (motion.ayes, motion.needed, motion.asks_us) == ((guest.id,), 2, True)
    old.vote(motion.id, agree=False)
    net.deliver()
    assert (net.heard(guest, Defeated), guest.motions) == ([Defeated(motion.id, guest.id)], ())
    net.take_over(guest)
    net.finish()
    assert (old.is_dealer, guest.game.audit.unconfirmed) == (False, ())


MOTIONS = [Member.propose_dealer, lambda member: member.propose_bot(2, "easy")]


@pytest.mark.parametrize("propose", MOTIONS)
@pytest.mark.parametrize("lost_for", [0, 10])
def test_a_no_defeats_a_motion_that_only_a_lost_phone_could_save(propose, lost_for):
    net = rowing()
    net.kill(net.members[2])
    net.settle(lost_for)
    propose(guest := net.members[1])
    net.deliver()
    (motion,) = net.host.motions
    net.host.vote(motion.id, agree=False)
    net.settle(10 - lost_for)
    assert [(it.motions, net.heard(it, Defeated)) for it in net.members] == [
        ((), [Defeated(motion.id, guest.id)])
    ] * 2
    propose(guest)  # and minds can change
    net.agree()
    assert guest.is_dealer or guest.lobby.seats[2].bot


@pytest.mark.parametrize("propose", MOTIONS)
def test_a_motion_outlasts_a_no_while_the_phones_in_reach_could_carry_it(propose):
    net = rowing(*"ABCDE")
    net.kill(net.members[4])
    propose(guest := net.members[1])
    net.deliver()
    net.host.vote(guest.motions[0].id, agree=False)
    net.settle(30)
    net.agree()
    assert guest.is_dealer or guest.lobby.seats[2].bot


@pytest.mark.parametrize("propose", MOTIONS)
def test_a_motion_is_set_aside_while_its_phone_is_lost(propose):
    net = rowing()
    propose(guest := net.members[1])
    net.deliver()
    asked = net.host.motions
    net.asleep.add(guest)
    net.settle(10)
    assert (len(asked), net.host.motions, net.members[2].motions) == (1, (), ())
    net.asleep.clear()
    net.until(lambda: net.host.motions == asked)
    net.until(lambda: net.agree() or guest.is_dealer or guest.lobby.seats[2].bot)


def test_the_new_dealer_too_is_told_that_a_takeover_abandoned_the_deal(monkeypatch):
    net = Network.seated([["A"], ["B"], ["C"]])
    net.link_all()
    monkeypatch.setattr(SeedCollector, "on_share", lambda *_: None)
    net.host.start("skiff", {})
    net.deliver()
    net.kill(net.host)
    net.take_over(net.members[0])
    assert [net.heard(it, Failed) for it in net.members] == [[Failed(Cause.DEAL_ABANDONED)]] * 2


def test_of_two_rivals_who_both_have_a_majority_one_deals():
    net = rowing()
    for member in net.members[1:]:
        member.propose_dealer()
    net.deliver()
    for motion in net.host.motions:
        net.host.vote(motion.id, agree=True)
    net.deliver()
    assert len(dealers(net)) == sum(member.is_dealer for member in net.members) == 1
    assert not net.host.is_dealer


@pytest.fixture
def plot():
    """Two of five voters, and three spare devices that they have added."""
    net = rowing(*"ABCDE")
    spares = [net.join(net.members[3]) for _ in range(3)]
    net.deliver()
    return net, [*net.members[3:5], *spares]


def mandate(plotters, roster):
    proposal = Proposal("plot", plotters[0].id, 7)
    ayes = tuple(sign(it.me, Vote(it.me.keys, proposal, agrees=True)) for it in plotters)
    return Mandate(roster, Consent(proposal, ayes * 2))


def test_a_minority_cannot_appoint_a_dealer_with_spare_devices(plot):
    net, plotters = plot
    plotters[0].propose_dealer()
    net.deliver()
    for plotter in plotters:
        plotter.vote(plotter.motions[0].id, agree=True)
    with pytest.raises(BadOptions, match="holds a person's seat"):
        plotters[-1].propose_dealer()
    net.deliver()
    assert [(len(it.ayes), it.needed) for it in net.host.motions] == [(2, 3)]
    real, victim = net.host.peer.chain.settled.roster, net.members[1]
    voters = tuple(plotter.id for plotter in plotters)
    forged = sign(plotters[0].me, replace(real.message, voters=voters))
    for roster in (real, forged):
        say(plotters[0], victim, Succession((mandate(plotters, roster),)))
    keyring = victim.peer.dealer_state.sealed_log.last_keyring()[1]
    (key_share,) = (it for it in keyring.key_shares if it.phone == victim.id)
    say(
        plotters[0],
        victim,
        Unseal(real.message.epoch, real.message.game, keyring.by, key_share.box),
    )
    net.deliver()
    assert refusals(net, victim) == [Reason.FORGED, Reason.FORGED, Reason.UNEXPECTED]
    assert dealers(net) == {net.host.id}


def test_a_roster_from_when_the_table_was_smaller_only_puts_the_question():
    net = Network.seated((["A"], ["B"], ["C"]))
    early = net.host.peer.chain.settled.roster
    for name in "DE":
        net.join().take_seats([name])
    net.deliver()
    net.start("skiff")
    say(net.members[1], net.members[3], Succession((mandate(net.members[1:3], early),)))
    net.deliver()
    ((motion,), dealer) = net.members[3].motions, net.host.id
    assert (len(motion.ayes), motion.needed, dealers(net)) == (2, 3, {dealer})


def test_a_takeover_that_crosses_with_a_phone_sitting_down_does_not_split_the_table():
    net = Network.seated((["A"], ["B"], ["C"]))
    net.link_all()
    old, heir, _ = net.members
    net.asleep.add(old)
    net.take_over(heir)
    net.asleep = set(net.members[1:])
    net.join(old).take_seats(["D"])
    net.settle(2)
    net.asleep.clear()
    net.until(lambda: net.agree() or [len(it.lobby.seats) for it in net.members] == [4] * 4)
    assert dealers(net) == {heir.id}


def test_nor_does_one_that_crosses_with_its_own_seat_going_to_a_bot():
    net = Network.seated((["A"], ["B"], ["C"]))
    net.link_all()
    net.start("skiff")
    old, heir, third = net.members
    heir.propose_dealer()
    net.deliver()
    net.asleep.add(heir)
    third.vote(third.motions[0].id, agree=True)
    third.propose_bot(1, "easy")
    net.deliver()
    old.vote(next(it.id for it in old.motions if it.seats), agree=True)
    net.until(lambda: heir.id not in third.peer.roster.voters)
    net.asleep = {old}
    net.until(lambda: heir.lobby.taking_over)
    net.asleep.clear()
    net.until(lambda: net.agree() or (dealers(net) == {heir.id} and heir.is_dealer))
    net.settle(2)
    assert heir.id in old.peer.roster.voters


def test_only_a_majority_of_the_key_shares_opens_the_log(plot):
    net, plotters = plot
    sealed_log = plotters[-1].peer.dealer_state.sealed_log
    keyring, phones = (
        sealed_log.last_keyring()[1],
        {member.id: member.me for member in net.members},
    )
    assert {key_share.phone for key_share in keyring.key_shares} == {
        it.id for it in net.members[:5]
    }
    shares = [
        open_key_share(phones[it.phone], sealed_log.game, keyring.by, it.box)
        for it in keyring.key_shares
    ]
    for few in (*combinations(shares, 1), *combinations(shares, 2)):
        with pytest.raises(Rejected):
            sealed_log.read(Sodium(), join_key_shares(Sodium(), few))
    assert any(sealed_log.read(Sodium(), join_key_shares(Sodium(), shares[2:])))


def test_a_log_that_a_voter_has_tampered_with_is_passed_over():
    net = rowing(*"ABCDE")
    net.kill(net.host)
    sealed_log = net.members[3].peer.dealer_state.sealed_log
    sealed_log.log_entries += sealed_log.log_entries[-1:]
    net.take_over(net.members[0])
    assert net.host.is_dealer
