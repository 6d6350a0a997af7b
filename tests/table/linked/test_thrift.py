"""What a table need not send."""

from kraken_table.feed_the_kraken.actions import Bid
from kraken_table.table.events import Left, Whispered
from kraken_table.table.messages.encoding import MAX_WHISPER_BYTES
from kraken_table.table.wire.channel import PIECE_BYTES, Channel
from kraken_table.table.wire.mesh import Frame

from .network import Network
from .tables import lobby, session


def frames_of(net, member, kind):
    return [data for _link, data in net.frames[member] if data[0] == kind]


def test_moves_that_come_together_share_a_message_of_the_log():
    net = Network.seated([[name] for name in "ABCDEFG"])
    net.start(characters=False)
    net.play_to("vote")
    net.settle(3)
    net.frames.clear()
    bidders = net.sight(0).waiting_on
    for seat in bidders:
        net.phone_of(seat).play(seat, Bid(0))
    net.deliver()
    assert session(net).is_confirmed
    assert net.sight(1).view.step != "vote"
    assert len(frames_of(net, net.members[1], Frame.PACKET)) == len(bidders) + 2


def test_packets_stand_in_for_beats():
    net = Network.seated([["Ann"], ["Ben"]])
    net.settle(3)
    net.frames.clear()
    for _ in range(12):
        net.host.whisper(net.members[1].id, b"ahoy")
        net.settle()
        assert net.members[1].is_direct(net.host.id)
    assert not frames_of(net, net.members[1], Frame.BEAT)
    net.settle(2)
    assert frames_of(net, net.members[1], Frame.BEAT)


def test_what_a_closed_link_held_is_sent_again_at_once():
    net = lobby()
    host, *_, far = net.members
    link = net.link(far, host)
    net.deliver()
    far.whisper(host.id, bytes(MAX_WHISPER_BYTES))
    assert far.drain()  # and lost
    net.cut(link)
    far.leave()
    net.deliver()
    assert [type(it) for it in net.heard(host, Whispered | Left)] == [Whispered, Left]


def test_a_piece_is_sent_again_ever_more_seldom():
    channel, sent_at = Channel(50), []
    channel.send(b"ahoy")
    for second in range(23):
        sent_at += [second] * len(channel.packets())
        channel.tick(1)
    assert sent_at == [0, 2, 6, 14, 22]


def test_a_phone_that_was_busy_reads_its_acknowledgements_before_it_sends_again():
    channel = Channel(50)
    channel.send(b"ahoy")
    assert channel.packets()
    channel.tick(5)
    assert not channel.packets()


def test_a_long_message_is_acknowledged_before_it_is_whole():
    near, far = Channel(50), Channel(50)
    near.send(bytes(PIECE_BYTES + 1))
    first, last = near.packets()
    far.receive(first, 2 * PIECE_BYTES)
    [answer] = far.packets()
    near.receive(answer, 0)
    near.resend_within(0)
    assert near.packets() == [last]
