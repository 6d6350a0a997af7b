"""Change what a phone's seats may not know, and nothing that reaches the phone may change."""

from contextlib import suppress
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from kraken_table.core import referee
from kraken_table.core.codec import to_json
from kraken_table.feed_the_kraken.actions import Bid, PlayCharacter
from kraken_table.feed_the_kraken.game import RULES, FeedTheKraken
from kraken_table.feed_the_kraken.pieces import Character
from kraken_table.table.dealer.session import DealerSession
from kraken_table.table.events import Rejected
from kraken_table.table.game.updates import UpdateWriter
from kraken_table.table.messages.encoding import Envelope, pack, unpack
from kraken_table.table.messages.recovery import LogEntries
from kraken_table.table.messages.signing import Signed
from kraken_table.table.messages.types import Charter, Intent, Place, Signal, Wish
from kraken_table.table.peer import mailbox
from kraken_table.table.wire.channel import PIECE_BYTES
from kraken_table.table.wire.mesh import Frame
from tests.conformance.games import random_move
from tests.feed_the_kraken.twins import make_twins

from .network import Network
from .tables import addressed, bidder, session, voyage

CLEAR_HEADER = 34  # a frame's kind, hops, sender and recipient
SEALED_HEADER = 50  # most of that again, both boots, and the piece's numbers
SPARE = 400  # of padding, for the games that these seeds do not play
# Players, the watching seat, a seed, and how much of the game: a short one hides more.
OPENINGS = tuple((6, seed, seed, 0.1) for seed in range(4))
PAIRS = (*OPENINGS, (5, 3, 2, 1), (7, None, 5, 1), (11, 4, 3, 0.6))

twins_for = cache(make_twins)


def wiretap(story, seat, monkeypatch):
    """All that the seat's phone gets, and the steps played. Two other phones lie behind it."""
    monkeypatch.setattr(referee, "SeededChance", lambda _seed: story.chance())
    names = [str(each) for each in range(story.terms.players)]
    others = [name for name in names if name != str(seat)]
    participants = (others[:1], [] if seat is None else [str(seat)], others[1:2], others[2:])
    net = Network.seated(participants, via=lambda index: min(index - 1, 1))
    net.host.arrange(
        [[name for phone in participants for name in phone].index(name) for name in names]
    )
    spy, opened, steps = net.members[1], [], set()
    unbox = spy.me.crypto.unbox
    spy.me.crypto.unbox = lambda *box: opened.append(unbox(*box)) or opened[-1]
    net.stores[spy.id] = stored = Counted(net.stores[spy.id])
    net.start(story.terms.game, **story.terms.options)
    for number, (mover, action) in enumerate(story.moves):
        steps.add(net.sight(0).view.step)
        net.phone_of(mover).play(mover, action)
        net.settle(0.5 if number % 10 == 0 else 0)
    frames = [(link, len(data), data[:CLEAR_HEADER]) for link, data in net.frames[spy]]
    relayed = [it for it in frames if it[2][0] == Frame.PACKET and it[2][18:].hex() != spy.id]
    assert len(relayed) > len(story.moves)
    heard = {"frames": frames, "events": net.events[spy], "writes": stored.writes}
    return {**heard, "plaintext": [*map(without_ciphertext, opened)]}, steps


class Counted(dict):
    writes = 0

    def __setitem__(self, key, text):
        self.writes += 1
        super().__setitem__(key, text)


def without_ciphertext(packet):
    """Of the sealed journal, all that a phone can see is its shape."""
    with suppress(Rejected):
        if isinstance(sent := unpack(packet[SEALED_HEADER:]).message, LogEntries):
            shapes = [
                (len(it.sealed), it.keyring and it.keyring.quorums) for it in sent.log_entries
            ]
            return packet[:SEALED_HEADER], len(packet), replace(sent, log_entries=shapes)
    return packet


def differences(pair, monkeypatch):
    twins = twins_for(*pair)
    assert twins.left.terms.options["characters"]
    assert twins.left.draws != twins.right.draws
    (left, steps), (right, _) = (
        wiretap(story, twins.seat, monkeypatch) for story in (twins.left, twins.right)
    )
    return {kind for kind in left if left[kind] != right[kind]}, steps


def test_twins_look_the_same_on_the_wire(monkeypatch):
    found, steps = zip(*(differences(pair, monkeypatch) for pair in PAIRS), strict=True)
    assert found == (set(),) * len(PAIRS)
    rare = {"conversion", "conversion_note", "guns_stash", "cult_search", "aim"}
    assert rare <= set().union(*steps)


def leave_out_the_padding(monkeypatch):
    monkeypatch.setattr(mailbox, "pack", lambda signed, _size: pack(signed, 1))


def put_a_secret_in_the_view(monkeypatch):
    honest = FeedTheKraken.view

    def view(self, *arguments):
        order = ",".join(card.color for card in self.voyage.piles.draw_pile[-3:])
        return replace(honest(self, *arguments), ship=order)

    monkeypatch.setattr(FeedTheKraken, "view", view)


def meddle(monkeypatch, change):
    """With the envelopes of each step, given whether the Cult Leader has an odd seat."""
    honest = DealerSession.envelopes

    def envelopes(self):
        envelopes = [*honest(self)]
        leader = self.update_writer.runner.referee.play.voyage.leader
        return change(envelopes) if envelopes and leader % 2 else envelopes

    monkeypatch.setattr(DealerSession, "envelopes", envelopes)


def send_one_more_to_another_phone(monkeypatch):
    meddle(monkeypatch, lambda envelopes: [*envelopes, Envelope(envelopes[-1].to, Signal(None))])


def pad_another_phones_envelope_more(monkeypatch):
    meddle(monkeypatch, lambda envelopes: [*envelopes[:-1], replace(envelopes[-1], size=9000)])


@pytest.mark.parametrize(
    ("plant", "where"),
    [
        (put_a_secret_in_the_view, "plaintext"),
        (leave_out_the_padding, "frames"),
        (send_one_more_to_another_phone, "frames"),
        (pad_another_phones_envelope_more, "frames"),
    ],
)
def test_a_planted_leak_is_caught(plant, where, monkeypatch):
    for pair in OPENINGS:
        twins_for(*pair)
    plant(monkeypatch)
    assert any(where in differences(pair, monkeypatch)[0] for pair in OPENINGS)


def test_every_move_is_the_same_size_in_the_sealed_journal():
    net = voyage("officers_choose", characters=True)
    _keyring, _opening, *moves = net.members[1].peer.dealer_state.sealed_log.log_entries
    assert len({len(step.message.text) for step in session(net).transcript().intents}) > 1
    assert len({len(log_entry.sealed) for log_entry in moves}) == 1


def test_a_move_takes_two_short_frames_to_a_phone():
    net = voyage("vote")
    net.settle(3)
    net.frames.clear()
    net.phone_of(seat := bidder(net)).play(seat, Bid(0))
    net.deliver()
    sizes = [len(data) for _, data in net.frames[net.members[3]]]
    assert len(sizes) == 2
    assert sum(sizes) < 1_900


def envelopes_of_a_game(holders, seed):
    """From eleven players, among whom the Spiritualist is played whenever it can be."""
    left_out = [card.value for card in Character][1:11]
    options = RULES.settle(11, {"leave_out": left_out})
    seats = tuple(Place(str(seat), holder) for seat, holder in enumerate(holders))
    charter = Charter(1, holders[0], 1, (), seats, RULES.name, 1, options)
    vars(charter)["keys"] = dict.fromkeys([*holders, "display"])
    update_writer, random = UpdateWriter(charter, str(seed)), Random(seed)
    game, spiritualist = update_writer.runner.referee, PlayCharacter(Character.SPIRITUALIST)
    yield from addressed(update_writer.deal(), charter, update_writer)
    while game.outcome is None:
        ready = [
            (seat, spiritualist) for seat in range(11) if spiritualist in game.legal_actions(seat)
        ]
        seat, action = ready[0] if ready else random_move(game, random)
        counter, prompt = len(game.moves) + 1, update_writer._prompt
        intent = Intent(charter.digest, seat, prompt, counter, Wish.PLAY, to_json(action))
        yield from addressed(update_writer.take(intent), charter, update_writer)


@pytest.mark.parametrize("holders", ["ABCDEFGHIJK", "AAAAAAAAAAA", "AABBBCCCCCC"])
def test_no_update_outgrows_its_padding_or_one_frame(holders):
    unseen = {b'"spiritualist","targets":[9,10,8]', b'"seats":[10,10,10]', b'"unmasked"'}
    for seed in range(20):
        for envelope in envelopes_of_a_game(holders, seed):
            assert len(pack(Signed(envelope.message, bytes(64)), envelope.size)) == envelope.size
            assert (
                envelope.size - len(envelope.message.zipped) > SPARE or not envelope.message.private
            )
            assert envelope.size <= PIECE_BYTES
            unseen = {mark for mark in unseen if mark not in envelope.message.text}
        if not unseen:
            break
    assert not unseen
