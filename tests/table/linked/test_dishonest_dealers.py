"""Each dealer here runs altered code. The guests run the real thing."""

from dataclasses import replace

import pytest

from kraken_table.kraken_wind.actions import EndTurn
from kraken_table.table.dealer import roster
from kraken_table.table.dealer import session as sessions
from kraken_table.table.dealer.seed_collector import SeedCollector
from kraken_table.table.events import Cause, Failed, Reason
from kraken_table.table.game import fair_deal
from kraken_table.table.game.audit import AuditFailed, AuditVerified, Fault
from kraken_table.table.game.export import verify_export
from kraken_table.table.game.updates import UpdateWriter
from kraken_table.table.messages.encoding import Envelope, refuse
from kraken_table.table.messages.signing import sign
from kraken_table.table.messages.types import (
    Evidence,
    Pledges,
    SeedShare,
    Transcript,
    Verdict,
    Wish,
)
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
    return len(session(net).transcript().intents) + 1


def test_a_dealer_that_swaps_a_card():
    net = voyage()
    pile = referee(net).play.voyage.piles.draw_pile
    other = next(place for place in range(4, len(pile)) if pile[place] != pile[0])
    pile[0], pile[other] = pile[other], pile[0]
    net.play_to("officers_choose")
    drawn_at = next_step(net) - 1
    assert caught(net) == (drawn_at, Fault.FALSE_SECRET)


def test_a_dealer_that_changes_a_role(monkeypatch):
    class Recasting(UpdateWriter):
        def deal(self):
            books = self.runner.referee.play.voyage.notebooks
            other = next(book for book in books if book.dealt.chip is not books[4].dealt.chip)
            books[4].dealt = replace(books[4].dealt, chip=other.dealt.chip)
            return super().deal()

    monkeypatch.setattr(sessions, "UpdateWriter", Recasting)
    net = voyage()
    assert caught(net) == (0, Fault.FALSE_SECRET)
    assert net.members[1].game.audit.phone == holder(net, 4).id


def test_a_dealer_that_invents_a_move():
    net = crossing("secret")
    seat, step = bidder(net), next_step(net)
    invented = sign(net.host.me, intent(net, seat, Row(2)))
    session(net).on_intent(holder(net, seat).id, invented)
    session(net).update_writer.has_played = lambda _intent: False
    net.host.mailbox.post()
    net.deliver()
    assert caught(net) == (step, Fault.FORGED_MOVE)


def test_a_dealer_that_drops_a_move_it_gave_a_receipt_for():
    net = crossing("secret")
    seat, step = bidder(net), next_step(net)
    net.phone_of(seat).play(seat, Row(1))
    net.deliver()
    honest = session(net).transcript

    def without_it():
        steps = honest().intents
        return replace(honest(), intents=steps[: step - 1] + steps[step:])

    session(net).transcript = without_it
    assert caught(net) == (step, Fault.DROPPED_MOVE)


@pytest.fixture
def forked():
    """The dealer runs a second, flawless game for the last phone, in which it never peeked."""
    net = crossing("secret")
    real, dupe = session(net), net.members[-1].id
    other = UpdateWriter(real.charter, referee(net).terms.seed)
    other.deal()
    for step in real.transcript().intents:
        other.take(step.message)
    take, envelopes = real.update_writer.take, real.envelopes

    def peeks(step):
        return step.wish is Wish.PEEK

    def both(step):
        ours, theirs = take(step), [] if peeks(step) else other.take(step)
        return [it for it in ours if it.to != dupe] + [it for it in theirs if it.to == dupe]

    def two_faced():
        for envelope in envelopes():
            if isinstance(transcript := envelope.message, Transcript):
                steps = tuple(step for step in transcript.intents if not peeks(step.message))
                yield Envelope([dupe], replace(transcript, intents=steps))
                yield Envelope([phone for phone in envelope.to if phone != dupe], transcript)
            else:
                yield envelope

    real.update_writer.take, real.envelopes = both, two_faced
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


def test_a_dealer_that_tells_one_phone_false_news():
    net = crossing("secret")
    step, victim = next_step(net), net.members[3].id
    honest, lies = session(net).update_writer.take, []

    def lie(update):
        if lies:  # the later ones must follow on from it
            lies.append(replace(update, previous=lies[-1].digest))
        else:
            lies.append(replace(update, public=update.public | {"undoer": [1]}))
        return lies[-1]

    def take(message):
        return [lie(it) if it.to == victim else it for it in honest(message)]

    session(net).update_writer.take = take
    net.phone_of(0).peek(0)
    assert caught(net) == (step, Fault.FALSE_NEWS)


LUCKIER = b"a luckier secret".ljust(32)


def test_a_dealer_that_picks_its_seed_after_seeing_the_others_secrets(monkeypatch):
    net = lobby()

    class Choosy(SeedCollector):
        @property
        def transcript(self):
            if opening := super().transcript:
                better = sign(net.host.me, SeedShare(opening.pledges.digest, LUCKIER))
                return replace(opening, shares=(better, *opening.shares[1:]))
            return None

    monkeypatch.setattr(roster, "SeedCollector", Choosy)
    net.start("skiff")
    assert caught(net) == (0, Fault.RIGGED_DEAL)


def test_a_dealer_that_opens_its_pledged_secret_but_dealt_from_another_seed(monkeypatch):
    monkeypatch.setattr(sessions, "UpdateWriter", lambda charter, *_: UpdateWriter(charter, "7"))
    step, fault = caught(crossing())
    assert (step, fault in (Fault.FALSE_SECRET, Fault.FALSE_NEWS)) == (0, True)


def test_a_dealer_that_pledges_anew_once_it_has_one_guests_secret(monkeypatch):
    net = lobby()
    dealer, early, pledged, shares = net.host, net.members[1], {}, {}

    class Fickle(SeedCollector):
        def on_pledge(self, phone, signed):
            pledged[phone] = signed
            return [replace(it, to=[early.id]) for it in super().on_pledge(phone, signed)]

        def on_share(self, phone, signed):
            shares.setdefault(phone, signed)
            if phone == early.id:
                pledged[dealer.id] = sign(
                    dealer.me, fair_deal.pledge(self.charter, dealer.id, LUCKIER)
                )
                self.anew = Pledges(tuple(map(pledged.get, self.charter.keys)))
                shares[dealer.id] = sign(dealer.me, SeedShare(self.anew.digest, LUCKIER))
                dealer.mailbox.post(Envelope(self.charter.keys.keys() - {early.id}, self.anew))

        @property
        def transcript(self):
            given = tuple(map(shares.get, self.charter.keys))
            return Transcript(self.charter, self.anew, given, ()) if all(given) else None

    monkeypatch.setattr(roster, "SeedCollector", Fickle)
    net.start("skiff")
    assert caught(net) == (0, Fault.RIGGED_DEAL)


def test_a_dealer_that_refuses_a_move_and_then_plays_it(monkeypatch):
    net = crossing("secret")
    seat, step, honest = bidder(net), next_step(net), session(net).on_intent

    def both(phone, signed):
        net.host.mailbox.post(refuse(phone, signed.message, Reason.STALE))
        honest(phone, signed)

    with monkeypatch.context() as patch:
        patch.setattr(session(net), "on_intent", both)
        net.phone_of(seat).play(seat, Row(2))
        net.deliver()
    assert caught(net) == (step, Fault.REFUSED_MOVE)


def test_a_dealer_that_shuts_its_transcript_early():
    net = crossing("secret")
    net.host.mailbox.post(
        Envelope([member.id for member in net.members], session(net).transcript())
    )
    net.deliver()
    assert {m.game.audit for m in net.members} == {AuditFailed(next_step(net), Fault.UNFINISHED)}


def test_a_dealer_that_keeps_the_last_update_from_a_phone(monkeypatch):
    net, honest = crossing(), sessions.address
    victim = net.members[3]

    def address(update, *terms):
        ending = "outcome" in (update.public or {})
        return Envelope((), update) if ending and update.to == victim.id else honest(update, *terms)

    monkeypatch.setattr(sessions, "address", address)
    net.finish()
    assert victim.game.audit == AuditFailed(next_step(net) - 1, Fault.WITHHELD, victim.id)
    assert net.members[1].game.audit.unconfirmed == (victim.id,)


def test_a_dealer_that_never_opens_its_transcript():
    net = crossing()
    session(net).open_transcript = lambda: None
    net.play_until(lambda: net.sight(0).outcome)
    net.start("skiff")
    assert [net.heard(m, Failed) for m in net.members] == [[Failed(Cause.AUDIT_SKIPPED)]] * 4


def test_a_guest_cannot_frame_an_honest_dealer():
    net = crossing()
    _, liar, witness, _ = net.members
    game, told = bytes.fromhex(net.host.game.id), liar.game.told[0]
    say(liar, witness, Verdict(game, b"other books", agrees=False))
    say(liar, witness, Evidence(game, sign(liar.me, replace(told.message, public={}))))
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
