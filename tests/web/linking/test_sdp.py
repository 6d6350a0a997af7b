import pytest

from kraken_table_web.linking.net import sdp
from kraken_table_web.linking.net.setbacks import Setback

DIGEST = bytes(range(32))
NAME = "1f4712db-ea17-4bcf-a596-105139dfd8bf.local"
CHROME = f"""v=0
m=application 9 UDP/DTLS/SCTP webrtc-datachannel
a=candidate:1 1 udp 2122262783 10.71.3.9 40001 typ host generation 0 network-id 3 network-cost 900
a=candidate:2 1 udp 2122197247 fd00::7 40002 typ host generation 0 network-id 2 network-cost 10
a=candidate:3 1 udp 2122129151 192.168.43.17 40003 typ host generation 0 network-cost 10
a=candidate:4 1 tcp 1518280447 192.168.43.17 9 typ host tcptype active generation 0
a=candidate:5 1 udp 1686052607 203.0.113.5 40004 typ srflx raddr 192.168.43.17 rport 40003
a=candidate:6 1 udp 1686052606 203.0.113.5 40005 typ srflx raddr 192.168.43.17 rport 40003
a=ice-ufrag:aB+/
a=ice-pwd:0123456789abcdefghijKLMN
a=fingerprint:sha-256 {DIGEST.hex(":").upper()}
a=setup:actpass
""".replace("\n", "\r\n")
FIREFOX = f"""v=0
a=fingerprint:sha-256 {DIGEST.hex(":").upper()}
m=application 9 UDP/DTLS/SCTP webrtc-datachannel
a=candidate:0 1 UDP 2122252543 {NAME} 51000 typ host
a=candidate:1 1 UDP 2122252542 not-an-address 51001 typ host
a=candidate:2 1 TCP 2105524479 {NAME} 9 typ host tcptype active
a=ice-pwd:0123456789abcdef0123456789abcdef
a=ice-ufrag:0a1b2c3d
""".replace("\n", "\r\n")


def test_udp_addresses_are_kept_one_public_first_and_wifi_before_mobile_data():
    end = sdp.read(CHROME)
    assert (end.ufrag, end.password, end.fingerprint) == (
        "aB+/",
        "0123456789abcdefghijKLMN",
        DIGEST,
    )
    assert [(str(each.host), each.port) for each in end.addresses] == [
        ("203.0.113.5", 40004),
        ("192.168.43.17", 40003),
        ("fd00::7", 40002),
        ("10.71.3.9", 40001),
    ]


def test_a_hidden_address_is_rebuilt_under_its_name():
    end = sdp.read(FIREFOX)
    assert len(end.addresses) == 1
    assert f" {NAME} 51000 typ host\r\n" in sdp.as_offer(end)
    assert sdp.read(sdp.as_offer(end)) == end


def test_the_answerer_waits_for_the_handshake():
    end = sdp.read(CHROME)
    assert "a=setup:active\r\n" in sdp.as_offer(end)
    assert "a=setup:passive\r\n" in sdp.as_answer(end)


def test_no_address_means_no_network():
    with pytest.raises(Setback, match="NO_NETWORK"):
        sdp.read(CHROME.replace(" udp ", " tcp "))


@pytest.mark.parametrize("line", ["ice-ufrag", "ice-pwd", "sha-256"])
def test_a_description_that_lacks_a_key_is_not_supported(line):
    with pytest.raises(Setback, match="UNSUPPORTED"):
        sdp.read(CHROME.replace(line, "other"))
