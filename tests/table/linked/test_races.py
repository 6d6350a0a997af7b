"""Orders of events that the simulation once found a fault in, played out step by step."""

import pytest

from kraken_table.table.events import Reason
from kraken_table.table.game.audit import AuditVerified
from kraken_table.table.messages.recovery import Unseal
from kraken_table.table.peer.roles import Role

from .tables import refusals, rowing, say, session, sights

pytestmark = pytest.mark.usefixtures("skiff_game")


def test_a_rematch_is_dealt_after_a_phone_has_lost_its_only_seat():
    net = rowing()
    dealer, heir, seatless = net.members
    heir.propose_seats({2: heir.id})
    net.agree()
    net.finish()
    net.start("skiff")
    net.finish()
    assert (seatless.game.holders, seatless.game.phone.seats) == ((dealer.id, heir.id, heir.id), ())
    assert isinstance(seatless.game.audit, AuditVerified)


def test_a_voter_that_has_heard_of_a_later_game_takes_an_old_key_share_for_stale_not_forged():
    net = rowing()
    _, heir, voter = net.members
    log = heir.peer.dealer_state.sealed_log
    old_game, (_, keyring) = log.game, log.last_keyring()
    (key_share,) = (it for it in keyring.key_shares if it.phone == voter.id)
    net.start("skiff")
    net.take_over(heir)
    refusals(net, voter)
    say(heir, voter, Unseal(heir.peer.chain.epoch, old_game, keyring.by, key_share.box))
    net.deliver()
    assert refusals(net, voter) == [Reason.STALE]


def test_a_phone_that_asked_a_candidate_to_join_is_admitted_once_it_deals():
    net = rowing()
    net.kill(net.host)
    heir, voter = net.members
    heir.propose_dealer()
    net.deliver()
    voter.vote(voter.motions[0].id, agree=True)
    net.asleep.add(voter)  # before it can open its key share
    newcomer = net.join(heir)
    net.settle(2)
    assert (heir.peer.role, newcomer.peer.role) == (Role.CANDIDATE, Role.JOINING)
    net.asleep.clear()
    net.until(lambda: newcomer.game)
    assert newcomer.lobby.dealer == heir.id


def test_the_pledges_of_an_earlier_deal_are_stale_not_forged():
    net = rowing()
    dealer, guest, slow = net.members
    earlier = session(net).transcript().pledges
    net.asleep.add(slow)
    dealer.start("skiff", {})
    say(dealer, guest, earlier)
    net.deliver()
    assert (guest.lobby.dealing, refusals(net, guest)) == (True, [Reason.STALE])
    net.asleep.clear()
    net.until(lambda: guest.game)


def test_a_dealer_that_left_a_finished_game_and_reloaded_sees_its_ending_again():
    net = rowing()
    net.finish()
    old, heir, _ = net.members
    ending = sights(old)
    for guest in net.members[1:]:
        net.cut(net.link_between(old, guest))
    old.end_game()
    net.take_over(heir)
    old = net.reload(old)
    assert old.game is None
    net.link_all()
    net.until(lambda: old.game)
    assert sights(old) == ending
