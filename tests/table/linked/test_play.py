from unittest.mock import patch

import pytest

from kraken_table import IllegalAction
from kraken_table.core.records import referee_for, replay
from kraken_table.feed_the_kraken.actions import Bid, PlayCharacter, Talk
from kraken_table.games import GAMES
from kraken_table.table.events import Cause, Changed, Failed, Reason, Refused
from kraken_table.table.game.allowance import MAX_NOTICES
from kraken_table.table.game.audit import AuditPending, AuditVerified
from kraken_table.table.local.game_runner import GameRunner
from kraken_table.table.local.journal import Peeked, PinReset, Undone
from kraken_table.table.local.phone import Phone
from kraken_table.table.messages.types import Wish

from .network import FAULTY, Network
from .tables import everything_shown, holder, intent, lobby, referee, refusals, say, session, voyage

SEATS = range(5)


def verified_by_all(net):
    audit = AuditVerified(tuple(member.id for member in net.members), ())
    return all(member.game.audit == audit for member in net.members)


def offered(net, kind):
    """A seat on another phone than the captain's that may do this now, and the action."""
    captain = holder(net, net.sight(0).view.captain)
    seats = (seat for seat in SEATS if holder(net, seat) is not captain)
    moves = ((seat, action) for seat in seats for action in net.sight(seat).legal)
    return next((move for move in moves if isinstance(move[1], kind)), None)


def captains_move(net):
    (seat,) = net.sight(0).waiting_on
    return seat, net.sight(seat).legal[0]


def race(net, *moves):
    """Each is sent before any is answered, and they arrive in this order."""
    members, sent = [holder(net, seat) for seat, _ in moves], []
    for member, move in zip(members, moves, strict=True):
        with patch.object(member.peer, "tell_dealer", sent.append):
            member.game.phone.play(*move)
    for member, wish in zip(members, sent, strict=True):
        member.peer.tell_dealer(wish)
        net.deliver()


@pytest.mark.parametrize(
    ("game", "participants"),
    [("feed-the-kraken", ([], list("ABC"), list("DEFG"))), ("kraken-wind", (["A"], ["B"], []))],
)
def test_every_phone_sees_just_what_it_would_see_beside_the_dealer(game, participants):
    net = Network.seated(participants)
    net.start(game)
    dealer = session(net).update_writer.runner

    def over():
        hushed = dealer.referee.ask and dealer.referee.ask.hushed
        for member in net.members:
            for seat in (None, *member.game.phone.seats):
                ours, local = member.game.phone.sight(seat), Phone(dealer, member.id).sight(seat)
                answered = hushed and seat in session(net)._held
                assert (ours.view, ours.legal) == (local.view, () if answered else local.legal)
                assert (ours.names, ours.outcome) == (local.names, local.outcome)
                assert hushed or ours.waiting_on == local.waiting_on
        return dealer.referee.outcome

    net.play_until(over)
    net.finish()
    assert verified_by_all(net)
    assert net.members[2].game.record() == dealer.record()
    assert net.members[2].game.phone.replay() == Phone(dealer, "").replay()


@pytest.mark.parametrize("seed", range(2))
def test_a_game_survives_links_that_drop_delay_double_and_reorder(seed):
    net = voyage(characters=True, faults=FAULTY, seed=seed)
    net.finish()
    net.until(lambda: verified_by_all(net))
    assert {reason for m in net.members for reason in refusals(net, m)} <= {"stale", "illegal"}
    record = net.members[3].game.record()
    again = referee_for(record.terms, GAMES)
    replay(again, (move for entry in record.journal for move in entry.moves))
    assert {member.game.phone.sight().view for member in net.members} == {again.view(None)}


def test_a_move_made_with_no_link_is_played_once_there_is_one():
    net = voyage("vote")
    seat = next(seat for seat in net.sight(0).waiting_on if seat in (1, 2))
    net.cut(net.link_between(net.host, net.members[1]))
    net.phone_of(seat).play(seat, Bid(0))
    net.settle(20)
    assert seat in net.sight(0).waiting_on
    net.link(net.members[1], net.members[3])
    net.deliver()
    assert referee(net).moves[-1] == (seat, Bid(0))


def test_a_seat_is_not_asked_again_while_its_intent_is_on_its_way():
    net = voyage()
    net.play_until(lambda: {1, 2} < set(net.sight(0).waiting_on))
    phone = net.phone_of(1)
    assert phone.sight(1) is phone.sight(1)
    phone.play(1, Bid(0))
    assert (phone.sight(1).legal, 1 in phone.sight().waiting_on) == ((), False)
    with pytest.raises(IllegalAction):
        phone.play(1, Bid(0))
    phone.play(2, Bid(0))
    net.deliver()
    assert referee(net).moves[-2:] == [(1, Bid(0)), (2, Bid(0))]
    assert {1, 2}.isdisjoint(net.sight(4).waiting_on)


def test_a_phone_sees_and_plays_only_its_own_seats():
    phone = voyage().members[1].game.phone
    for reach in (phone.sight, phone.peek, phone.reset_pin, lambda seat: phone.play(seat, Bid(0))):
        with pytest.raises(IllegalAction, match="does not hold"):
            reach(0)


def test_talk_does_not_make_the_captains_intent_stale():
    net = voyage()
    net.play_until(lambda: net.sight(0).view.step == "appoint" and offered(net, Talk))
    moves = offered(net, Talk), captains_move(net)
    race(net, *moves)
    assert tuple(referee(net).moves[-2:]) == moves


@pytest.mark.parametrize("order", [1, -1])
def test_of_a_character_and_the_captains_step_only_the_first_to_arrive_is_played(order):
    net = voyage(characters=True)
    net.play_until(lambda: offered(net, PlayCharacter))
    first, second = (offered(net, PlayCharacter), captains_move(net))[::order]
    race(net, first, second)
    assert referee(net).moves[-1] == first
    told = {member: net.heard(member, Refused) for member in net.members}
    assert told.pop(holder(net, second[0])) == [Refused(Reason.STALE, ours=True)]
    assert not any(told.values())
    assert net.sight(second[0]).legal == referee(net).legal_actions(second[0])


def test_only_the_phone_that_made_a_move_takes_it_back():
    net = Network.seated((["Ann"], ["Ben"]))
    net.start("kraken-wind")
    before, (seat, action) = net.sight(0).view, captains_move(net)
    net.phone_of(seat).play(seat, action)
    net.deliver()
    assert (net.sight(seat).can_undo, net.sight(1 - seat).can_undo) == (True, False)
    with pytest.raises(IllegalAction):
        net.phone_of(1 - seat).undo()
    net.phone_of(seat).undo()
    net.phone_of(1).peek(1)
    net.phone_of(1).reset_pin(1)
    net.deliver()
    for sight in map(net.sight, (0, 1)):
        assert sight.view == before
        assert [notice.entry for notice in sight.notices] == [Undone(), Peeked(1), PinReset(1)]


def test_one_seat_cannot_swell_the_transcript_without_end():
    net = Network.seated((["Ann", "Ben"],))
    net.start("kraken-wind")
    for _ in range(MAX_NOTICES):
        net.phone_of(0).peek(0)
    assert not net.phone_of(0).can_announce(0)
    say(net.host, net.host, intent(net, 0, None, wish=Wish.PEEK))
    net.deliver()
    assert (len(net.sight(0).notices), refusals(net, net.host)) == (MAX_NOTICES, [Reason.ILLEGAL])


def test_in_a_ritual_nobody_learns_who_has_answered():
    unseen = {"conversion", "conversion_note", "guns_stash", "cult_search"}
    net = Network.seated([[name] for name in "ABCDE"])
    while unseen:
        if not net.host.game or net.sight(0).outcome:
            net.start(characters=False)
        net.play_until(lambda: net.sight(0).view.step in {*unseen, "over"})
        if (step := net.sight(0).view.step) in unseen:
            check_ritual(net, step)
            unseen.remove(step)


def check_ritual(net, step):
    *early, last = due = net.sight(0).waiting_on
    for seat in early:
        before, mover = everything_shown(net), holder(net, seat)
        net.events.clear()
        net.frames.clear()
        net.phone_of(seat).play(seat, net.sight(seat).legal[0])
        net.deliver()
        after = everything_shown(net)
        assert [index for index in SEATS if before[index] != after[index]] == [seat]
        assert [member for member in net.members if net.heard(member, Changed)] == [mover]
        assert net.frames.keys() <= {net.host}
        assert (mover.game.phone.pending, net.sight(seat).legal) == (True, ())
        net.phone_of(seat).peek(seat)
        net.phone_of(last).peek(last)  # public news in mid-ritual must not bring ticks with it
        net.deliver()
        assert net.sight(last).waiting_on == due
    net.phone_of(last).play(last, net.sight(last).legal[0])
    net.deliver()
    assert step not in {net.sight(seat).view.step for seat in SEATS}


def test_the_secrets_stay_shut_until_the_audit():
    net = voyage("vote")
    game = net.host.game
    assert game.audit == AuditPending()
    for reach in (game.record, game.export, game.phone.replay):
        with pytest.raises(IllegalAction):
            reach()


def test_a_rematch_and_a_change_of_game_need_no_new_pairing():
    net = voyage()
    net.play_until(lambda: net.sight(0).outcome)
    first = net.host.game.id
    net.start("kraken-wind")
    for member in net.members:
        assert (member.game.name, member.last_game.id) == ("kraken-wind", first)
        assert len(member.last_game.audit.confirmed_by) == 4
        assert net.heard(member, Failed) == []
        assert GameRunner(GAMES["feed-the-kraken"], member.last_game.record()).referee.outcome


def test_an_abandoned_game_is_shown_to_everybody():
    net = voyage("vote")
    net.host.end_game()
    net.deliver()
    for member in net.members:
        assert (member.game, net.heard(member, Failed)) == (None, [Failed(Cause.GAME_ABANDONED)])


def test_an_abandoned_deal_is_shown_to_everybody():
    net = lobby()
    net.asleep.add(net.members[1])
    net.host.start("feed-the-kraken", {})
    net.deliver()
    assert (net.members[3].lobby.dealing, net.members[3].game) == (True, None)
    net.asleep.clear()
    net.start()
    assert [net.heard(m, Failed) for m in net.members] == [[Failed(Cause.DEAL_ABANDONED)]] * 4
