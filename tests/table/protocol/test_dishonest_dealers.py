"""Each dealer here runs altered code. The guests run the real thing."""

from dataclasses import replace

import pytest

from kraken_table.feed_the_kraken.actions import Bid
from kraken_table.kraken_wind.actions import EndTurn
from kraken_table.table.events import Cause, Failed, Reason
from kraken_table.table.protocol import deal, host
from kraken_table.table.protocol.audit import AuditFailed, AuditVerified, Fault
from kraken_table.table.protocol.croupier import Croupier
from kraken_table.table.protocol.export import verify_export
from kraken_table.table.protocol.letters import Letter, refuse
from kraken_table.table.protocol.messages import (
    Evidence,
    Pledges,
    Share,
    Verdict,
    Wish,
    sign,
)
from kraken_table_cli.sodium import Sodium

from .network import Network
from .tables import holder, intent, lobby, referee, refusals, say, session, voyage


def caught(net):
    """The one failure that every guest shows, and that each one's export proves."""
    net.finish()
    guests = net.members[1:]
    ((step, fault),) = {(guest.game.audit.step, guest.game.audit.fault) for guest in guests}
    for guest in guests:
        assert verify_export(Sodium(), guest.game.export()).audit == guest.game.audit
    return step, fault


def next_step(net):
    return len(session(net)._intents) + 1


def a_guest_who_is_due(net):
    return next(seat for seat in net.sight(0).waiting_on if seat != 0)


def test_a_dealer_that_swaps_a_card():
    net = voyage()
    pile = referee(net).play.voyage.piles.draw_pile
    other = next(place for place in range(4, len(pile)) if pile[place] != pile[0])
    pile[0], pile[other] = pile[other], pile[0]
    net.play_to("officers_choose")
    drawn_at = next_step(net) - 1
    assert caught(net) == (drawn_at, Fault.FALSE_SECRET)


def test_a_dealer_that_changes_a_role(monkeypatch):
    class Recasting(Croupier):
        def deal(self):
            books = self.dealer.referee.play.voyage.notebooks
            other = next(book for book in books if book.dealt.chip is not books[4].dealt.chip)
            books[4].dealt = replace(books[4].dealt, chip=other.dealt.chip)
            return super().deal()

    monkeypatch.setattr(host, "Croupier", Recasting)
    net = voyage()
    assert caught(net) == (0, Fault.FALSE_SECRET)
    assert net.members[1].game.audit.phone == holder(net, 4).id


def test_a_dealer_that_invents_a_move():
    net = voyage("vote")
    seat, step = a_guest_who_is_due(net), next_step(net)
    invented = sign(net.host._me, intent(net, seat, Bid(0)))
    net.host._post(*session(net).on_intent(holder(net, seat).id, invented))
    session(net)._answered[seat] = session(net)._croupier._counters[seat] = 0
    net.deliver()
    assert caught(net) == (step, Fault.FORGED_MOVE)


def test_a_dealer_that_drops_a_move_it_gave_a_receipt_for():
    net = voyage("vote")
    seat, step = a_guest_who_is_due(net), next_step(net)
    net.phone_of(seat).play(seat, Bid(1))
    net.deliver()
    session(net)._intents.pop()
    assert caught(net) == (step, Fault.DROPPED_MOVE)


class TwoFaced(host.Session):
    """Runs a second, flawless game for the last phone, in which the dealer never peeked."""

    def __init__(self, charter):
        super().__init__(charter)
        self.other, self.dupe = HONEST(charter), charter.phones[-1].id

    def both(self, method, *arguments):
        ours, theirs = (getattr(HONEST, method)(it, *arguments) for it in (self, self.other))
        return [*self.only(ours, dupe=False), *self.only(theirs, dupe=True)]

    def only(self, letters, *, dupe):
        for letter in letters:
            yield replace(letter, to=[to for to in letter.to if (to == self.dupe) == dupe])

    def on_pledge(self, *arguments):
        return self.both("on_pledge", *arguments)

    def on_share(self, *arguments):
        return self.both("on_share", *arguments)

    def on_intent(self, phone, signed):
        if signed.message.wish is Wish.PEEK:
            return [*self.only(super().on_intent(phone, signed), dupe=False)]
        return self.both("on_intent", phone, signed)

    def open_books(self):
        return self.both("open_books")


HONEST = host.Session


@pytest.fixture
def forked(monkeypatch):
    monkeypatch.setattr(host, "Session", TwoFaced)
    net = voyage("navigator_chooses")
    net.phone_of(0).peek(0)
    net.deliver()
    assert (len(net.sight(3).notices), len(net.sight(4).notices)) == (1, 0)
    return net


def test_a_dealer_that_tells_two_phones_different_public_stories(forked):
    step = next_step(forked) - 1
    assert caught(forked) == (step, Fault.TWO_STORIES)


def test_a_rematch_does_not_outrun_the_audit(forked):
    forked.play_until(lambda: forked.sight(0).outcome)
    forked.start()
    for guest in forked.members[1:]:
        assert forked.heard(guest, Failed) == [Failed(Cause.AUDIT_FAILED)]
        assert guest.last_game.audit.fault is Fault.TWO_STORIES


def test_a_dealer_that_tells_one_phone_false_news(monkeypatch):
    net = voyage("vote")
    step, victim = next_step(net), net.members[3].id
    tell = session(net)._croupier._tell

    def lie(phone, news, intent):
        return tell(phone, news | {"undoer": [0]} if phone == victim else news, intent)

    with monkeypatch.context() as patch:
        patch.setattr(session(net)._croupier, "_tell", lie)
        net.phone_of(0).peek(0)
    assert caught(net) == (step, Fault.FALSE_NEWS)


def test_a_dealer_that_picks_its_seed_after_seeing_the_others_secrets(monkeypatch):
    net = lobby()

    class Choosy(host.Session):
        def on_share(self, phone, signed):
            if len(self._shares) == len(self.charter.phones) - 1:
                better = Share(self._pledges.digest, b"a luckier secret".ljust(32))
                self._shares[net.host.id] = sign(net.host._me, better)
            return super().on_share(phone, signed)

    monkeypatch.setattr(host, "Session", Choosy)
    net.start(characters=False)
    assert caught(net) == (0, Fault.RIGGED_DEAL)


def test_a_dealer_that_opens_its_pledged_secret_but_dealt_from_another_seed(monkeypatch):
    monkeypatch.setattr(host, "Croupier", lambda charter, _, phones: Croupier(charter, "7", phones))
    step, fault = caught(voyage())
    assert (step, fault in (Fault.FALSE_SECRET, Fault.FALSE_NEWS)) == (0, True)


def test_a_dealer_that_pledges_anew_once_it_has_one_guests_secret(monkeypatch):
    net = lobby()
    early = net.members[1]

    class Fickle(host.Session):
        def on_pledge(self, phone, signed):
            return [replace(letter, to=[early.id]) for letter in super().on_pledge(phone, signed)]

        def on_share(self, phone, signed):
            if phone != early.id:
                return super().on_share(phone, signed)
            self._shares[phone] = signed
            secret = net.host._game._secret = b"a luckier secret".ljust(32)
            anew = sign(net.host._me, deal.pledge(self.charter, net.host.id, secret))
            self._pledges = Pledges((anew, *self._pledges.pledges[1:]))
            return [Letter(sorted(self.charter.keys.keys() - {early.id}), self._pledges)]

    monkeypatch.setattr(host, "Session", Fickle)
    net.start(characters=False)
    assert caught(net) == (0, Fault.RIGGED_DEAL)


def test_a_dealer_that_refuses_a_move_and_then_plays_it(monkeypatch):
    net = voyage("vote")
    seat, step, honest = a_guest_who_is_due(net), next_step(net), session(net).on_intent

    def both(phone, signed):
        return [refuse(phone, signed.message, Reason.STALE), *honest(phone, signed)]

    with monkeypatch.context() as patch:
        patch.setattr(session(net), "on_intent", both)
        net.phone_of(seat).play(seat, Bid(0))
        net.deliver()
    assert caught(net) == (step, Fault.REFUSED_MOVE)


def test_a_dealer_that_shuts_its_books_early():
    net = voyage("vote")
    net.host._post(Letter([member.id for member in net.members], session(net)._books()))
    net.deliver()
    assert {m.game.audit for m in net.members} == {AuditFailed(next_step(net), Fault.UNFINISHED)}


def test_a_dealer_that_keeps_the_last_update_from_a_phone(monkeypatch):
    net, honest = voyage(), host.address
    victim = net.members[3]

    def address(charter, updates):
        ending = "outcome" in (updates[0].public or {})
        return [it for it in honest(charter, updates) if not (ending and victim.id in it.to)]

    monkeypatch.setattr(host, "address", address)
    net.finish()
    assert victim.game.audit == AuditFailed(next_step(net) - 1, Fault.WITHHELD, victim.id)
    assert net.members[1].game.audit.unconfirmed == (victim.id,)


def test_a_dealer_that_never_opens_its_books():
    net = voyage()
    session(net)._books_sent = True
    net.play_until(lambda: net.sight(0).outcome)
    net.start()
    assert [net.heard(m, Failed) for m in net.members] == [[Failed(Cause.AUDIT_SKIPPED)]] * 4


def test_a_guest_cannot_frame_an_honest_dealer():
    net = voyage()
    _, liar, witness, _ = net.members
    game, told = bytes.fromhex(net.host.game.id), liar.game._told[0]
    say(liar, witness, Verdict(game, b"other books", agrees=False))
    say(liar, witness, Evidence(game, sign(liar._me, replace(told.message, public={}))))
    say(liar, witness, Evidence(game, told))
    net.deliver()
    assert refusals(net, witness) == [Reason.FORGED]
    net.finish()
    assert isinstance(witness.game.audit, AuditVerified)
    assert witness.game.audit.unconfirmed == (liar.id,)


def test_a_guest_cannot_get_both_a_refusal_and_a_receipt_for_one_intent():
    net = Network.seated(([], ["Ann", "Ben"]))
    net.start("kraken-wind")
    guest, (first,) = net.members[1], net.sight(0).waiting_on
    early = intent(net, 1 - first, EndTurn(), prompt=1)
    say(guest, net.host, early)
    guest.game.phone.play(first, EndTurn())
    say(guest, net.host, early)
    net.deliver()
    assert (refusals(net, guest), refusals(net, net.host)) == ([Reason.STALE], [Reason.REPLAYED])
    assert net.sight(0).waiting_on == (1 - first,)
