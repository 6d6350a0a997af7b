"""Each dealer here runs altered code. The guests run the real thing."""

from dataclasses import replace

import pytest

from kraken_table.kraken_wind.actions import EndTurn
from kraken_table.table.events import Cause, Failed, Reason
from kraken_table.table.protocol import deal, host
from kraken_table.table.protocol import session as sessions
from kraken_table.table.protocol.audit import AuditFailed, AuditVerified, Fault
from kraken_table.table.protocol.croupier import Croupier
from kraken_table.table.protocol.export import verify_export
from kraken_table.table.protocol.letters import Letter, refuse
from kraken_table.table.protocol.messages import (
    Books,
    Evidence,
    Pledges,
    Share,
    Verdict,
    Wish,
)
from kraken_table.table.protocol.signing import sign
from kraken_table_cli.sodium import Sodium

from .network import Network
from .simulation.skiff import Row
from .tables import bidder, holder, intent, lobby, referee, refusals, say, session, voyage

pytestmark = pytest.mark.usefixtures("skiff_game")


def crossing(step="open"):
    """The small game, for cheats that any game allows."""
    net = lobby()
    net.start("skiff")
    net.play_to(step)
    return net


def caught(net):
    """The one failure that every guest shows, and that each one's export proves."""
    net.finish()
    guests = net.members[1:]
    ((step, fault),) = {(guest.game.audit.step, guest.game.audit.fault) for guest in guests}
    for guest in guests:
        assert verify_export(Sodium(), guest.game.export()).audit == guest.game.audit
    return step, fault


def next_step(net):
    return len(session(net)._steps) + 1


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

    monkeypatch.setattr(sessions, "Croupier", Recasting)
    net = voyage()
    assert caught(net) == (0, Fault.FALSE_SECRET)
    assert net.members[1].game.audit.phone == holder(net, 4).id


def test_a_dealer_that_invents_a_move():
    net = crossing("secret")
    seat, step = bidder(net), next_step(net)
    invented = sign(net.host._me, intent(net, seat, Row(2)))
    session(net).on_intent(holder(net, seat).id, invented)
    session(net).croupier._played.clear()
    net.host._courier.post()
    net.deliver()
    assert caught(net) == (step, Fault.FORGED_MOVE)


def test_a_dealer_that_drops_a_move_it_gave_a_receipt_for():
    net = crossing("secret")
    seat, step = bidder(net), next_step(net)
    net.phone_of(seat).play(seat, Row(1))
    net.deliver()
    session(net)._steps.pop()
    assert caught(net) == (step, Fault.DROPPED_MOVE)


@pytest.fixture
def forked():
    """The dealer runs a second, flawless game for the last phone, in which it never peeked."""
    net = crossing("secret")
    real, dupe = session(net), net.members[-1].id
    other = Croupier(real.charter, referee(net).terms.seed)
    other.deal()
    for step in real._steps:
        other.take(step.message)
    take, letters = real.croupier.take, real.letters

    def peeks(step):
        return step.wish is Wish.PEEK

    def both(step):
        ours, theirs = take(step), [] if peeks(step) else other.take(step)
        return [it for it in ours if it.to != dupe] + [it for it in theirs if it.to == dupe]

    def two_faced():
        for letter in letters():
            if isinstance(books := letter.message, Books):
                steps = tuple(step for step in books.intents if not peeks(step.message))
                yield Letter([dupe], replace(books, intents=steps))
                yield Letter([phone for phone in letter.to if phone != dupe], books)
            else:
                yield letter

    real.croupier.take, real.letters = both, two_faced
    net.phone_of(0).peek(0)
    net.deliver()
    assert (len(net.sight(3).notices), len(net.sight(4).notices)) == (1, 0)
    return net


def test_a_dealer_that_tells_two_phones_different_public_stories(forked):
    step = next_step(forked) - 1
    assert caught(forked) == (step, Fault.TWO_STORIES)


def test_a_rematch_does_not_outrun_the_audit(forked):
    forked.play_until(lambda: forked.sight(0).outcome)
    forked.start("skiff")
    for guest in forked.members[1:]:
        assert forked.heard(guest, Failed) == [Failed(Cause.AUDIT_FAILED)]
        assert guest.last_game.audit.fault is Fault.TWO_STORIES


def test_a_dealer_that_tells_one_phone_false_news(monkeypatch):
    net = crossing("secret")
    step, victim = next_step(net), net.members[3].id
    tell = session(net).croupier._update

    def lie(phone, news, intent):
        return tell(phone, news | {"undoer": [0]} if phone == victim else news, intent)

    with monkeypatch.context() as patch:
        patch.setattr(session(net).croupier, "_update", lie)
        net.phone_of(0).peek(0)
    assert caught(net) == (step, Fault.FALSE_NEWS)


def test_a_dealer_that_picks_its_seed_after_seeing_the_others_secrets(monkeypatch):
    net = lobby()

    class Choosy(host.Dealing):
        def on_share(self, phone, signed):
            if len(self._shares) == len(self.charter.phones) - 1:
                better = Share(self._pledges.digest, b"a luckier secret".ljust(32))
                self._shares[net.host.id] = sign(net.host._me, better)
            return super().on_share(phone, signed)

    monkeypatch.setattr(host, "Dealing", Choosy)
    net.start("skiff")
    assert caught(net) == (0, Fault.RIGGED_DEAL)


def test_a_dealer_that_opens_its_pledged_secret_but_dealt_from_another_seed(monkeypatch):
    monkeypatch.setattr(sessions, "Croupier", lambda charter, *_: Croupier(charter, "7"))
    step, fault = caught(crossing())
    assert (step, fault in (Fault.FALSE_SECRET, Fault.FALSE_NEWS)) == (0, True)


def test_a_dealer_that_pledges_anew_once_it_has_one_guests_secret(monkeypatch):
    net = lobby()
    early = net.members[1]

    class Fickle(host.Dealing):
        def on_pledge(self, phone, signed):
            return [replace(letter, to=[early.id]) for letter in super().on_pledge(phone, signed)]

        def on_share(self, phone, signed):
            if phone != early.id:
                return super().on_share(phone, signed)
            self._shares[phone] = signed
            secret = net.host._mate.games.current._secret = b"a luckier secret".ljust(32)
            anew = sign(net.host._me, deal.pledge(self.charter, net.host.id, secret))
            self._pledges = Pledges((anew, *self._pledges.pledges[1:]))
            net.host._courier.post(Letter(self.charter.keys.keys() - {early.id}, self._pledges))
            return None

    monkeypatch.setattr(host, "Dealing", Fickle)
    net.start("skiff")
    assert caught(net) == (0, Fault.RIGGED_DEAL)


def test_a_dealer_that_refuses_a_move_and_then_plays_it(monkeypatch):
    net = crossing("secret")
    seat, step, honest = bidder(net), next_step(net), session(net).on_intent

    def both(phone, signed):
        net.host._courier.post(refuse(phone, signed.message, Reason.STALE))
        honest(phone, signed)

    with monkeypatch.context() as patch:
        patch.setattr(session(net), "on_intent", both)
        net.phone_of(seat).play(seat, Row(2))
        net.deliver()
    assert caught(net) == (step, Fault.REFUSED_MOVE)


def test_a_dealer_that_shuts_its_books_early():
    net = crossing("secret")
    net.host._courier.post(Letter([member.id for member in net.members], session(net).books()))
    net.deliver()
    assert {m.game.audit for m in net.members} == {AuditFailed(next_step(net), Fault.UNFINISHED)}


def test_a_dealer_that_keeps_the_last_update_from_a_phone(monkeypatch):
    net, honest = crossing(), sessions.address
    victim = net.members[3]

    def address(update):
        ending = "outcome" in (update.public or {})
        return Letter((), update) if ending and update.to == victim.id else honest(update)

    monkeypatch.setattr(sessions, "address", address)
    net.finish()
    assert victim.game.audit == AuditFailed(next_step(net) - 1, Fault.WITHHELD, victim.id)
    assert net.members[1].game.audit.unconfirmed == (victim.id,)


def test_a_dealer_that_never_opens_its_books():
    net = crossing()
    session(net).open_books = lambda: None
    net.play_until(lambda: net.sight(0).outcome)
    net.start("skiff")
    assert [net.heard(m, Failed) for m in net.members] == [[Failed(Cause.AUDIT_SKIPPED)]] * 4


def test_a_guest_cannot_frame_an_honest_dealer():
    net = crossing()
    _, liar, witness, _ = net.members
    game, told = bytes.fromhex(net.host.game.id), liar.game._told[0]
    say(liar, witness, Verdict(game, b"other books", agrees=False))
    say(liar, witness, Evidence(game, sign(liar._me, replace(told.message, public={}))))
    say(liar, witness, Evidence(game, told))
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
    net.reload(net.host, via=guest)
    net.deliver()
    say(guest, net.host, early)
    net.deliver()
    assert refusals(net, guest) == [Reason.STALE] * 3
    assert net.sight(0).waiting_on == (1 - first,)
