import re
from base64 import b32decode
from ipaddress import ip_address
from string import ascii_letters, digits
from uuid import UUID

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from kraken_table_web.linking.net import codes
from kraken_table_web.linking.net.codes import Code
from kraken_table_web.linking.net.sdp import Address, Endpoint
from kraken_table_web.linking.net.setbacks import Setback, SetbackKind

DOCUMENTED = {SetbackKind.FOREIGN_CODE, SetbackKind.DAMAGED_CODE, SetbackKind.NO_COMMON_VERSION}
ICE = ascii_letters + digits + "+/"
WIFI = Address(ip_address("192.168.43.17"), 50123)
MDNS = Address(UUID(int=7), 50124)
CHROME = Endpoint("aB+/", "0123456789abcdefghijKLMN", bytes(range(32)), (WIFI,))

hosts = st.ip_addresses() | st.uuids()
addresses = st.builds(Address, hosts, st.integers(1, 65535)).filter(lambda a: a.is_one_machine)
# From Chrome's and Safari's lengths to Firefox's.
endpoints = st.builds(
    Endpoint,
    st.text(ICE, min_size=4, max_size=8),
    st.text(ICE, min_size=22, max_size=32),
    st.binary(min_size=32, max_size=32),
    st.lists(addresses, min_size=1, max_size=8).map(tuple),
)
any_code = st.builds(Code, endpoints, st.none() | st.binary(min_size=3, max_size=3))


def cause_of(text):
    try:
        codes.read(text)
    except Setback as setback:
        return setback.cause
    return None


def body_of(text):
    return b32decode(text[2:] + "=" * (-len(text[2:]) % 8))[1:-4]


@settings(suppress_health_check=[HealthCheck.too_slow])
@given(any_code)
def test_a_code_is_short_and_keeps_the_keys_and_the_best_address(code):
    text = codes.write(code)
    assert re.fullmatch("[A-Z2-7]{1,150}", text)
    back, end = codes.read(text), code.endpoint
    kept = back.endpoint.addresses
    assert back == Code(Endpoint(end.ufrag, end.password, end.fingerprint, kept), code.answers)
    assert kept[0] == end.addresses[0]
    assert set(kept) <= set(end.addresses)


def test_version_1_never_changes():
    text = (
        "KTAEAAIGDID675GXNX4OPLX46WTNY5PH4CDCRSRMYNAAAQEAYEAUDAOC"
        "AJBIFQYDIOB4IBCEQTCQKRMFYYDENBWHA5DYPQBQFIFMI4HS6WCJDT6"
    )
    assert codes.write(Code(CHROME)) == text
    assert codes.read(text) == Code(CHROME)


def test_credentials_that_leave_no_room_for_an_address_are_refused():
    with pytest.raises(Setback, match="UNSUPPORTED"):
        codes.write(Code(Endpoint("u" * 32, "p" * 64, bytes(32), (MDNS,))))


@given(any_code, st.data())
def test_spaces_line_breaks_and_case_do_no_harm(code, data):
    text = codes.write(code)
    mangled = [*text]
    for place in data.draw(st.lists(st.integers(0, len(text) - 1), max_size=40)):
        stray = data.draw(st.sampled_from([" ", "\r\n", "\t", "\u00a0", "\u200b", "-", '"']))
        mangled[place] = stray + mangled[place].lower()
    assert codes.read("".join(mangled) + "\n") == codes.read(text)


@given(st.text() | st.text(ICE).map("KT".__add__))
def test_any_text_gives_only_a_documented_error(text):
    assert cause_of(text) in DOCUMENTED


@given(any_code, st.data())
def test_any_body_under_a_good_checksum_gives_a_code_or_a_documented_error(code, data):
    body = bytearray(body_of(codes.write(code)))
    start = data.draw(st.integers(0, len(body)))
    body[start : start + data.draw(st.integers(0, 90))] = data.draw(st.binary(max_size=20))
    assert cause_of(codes.envelop(codes.VERSION, bytes(body))) in {None, SetbackKind.DAMAGED_CODE}


def test_every_cut_and_every_wrong_letter_is_noticed():
    text = codes.write(Code(CHROME))
    # The last letter has spare bits, which may change with no effect.
    for place in range(2, len(text) - 1):
        wrong = "B" if text[place] == "A" else "A"
        assert cause_of(text[:place]) is SetbackKind.DAMAGED_CODE
        assert cause_of(text[:place] + wrong + text[place + 1 :]) is SetbackKind.DAMAGED_CODE


@pytest.mark.parametrize("text", ["", "https://example.org/menu", "WIFI:S:Ship;T:WPA;P:ahoy;;"])
def test_other_codes_are_foreign(text):
    assert cause_of(text) is SetbackKind.FOREIGN_CODE


def test_a_newer_code_is_told_from_a_damaged_one():
    assert (
        cause_of(codes.envelop(codes.CREW_VERSION + 1, b"anything"))
        is SetbackKind.NO_COMMON_VERSION
    )


@pytest.mark.parametrize(("host", "port"), [("224.0.0.251", 5353), ("0.0.0.0", 9), ("10.0.0.2", 0)])
def test_a_code_can_only_point_at_one_machine(host, port):
    end = Endpoint(CHROME.ufrag, CHROME.password, bytes(32), (Address(ip_address(host), port),))
    assert cause_of(codes.write(Code(end))) is SetbackKind.DAMAGED_CODE


@pytest.mark.parametrize(
    "message",
    [
        "„{}“",
        "«{}»",
        "Here is the code: {}",
        "{}.",
        "{} thanks Anna",
        "[18:09] Kurt: Kontakt klappt? KT fehlt.\n> {}\n\nGesendet mit meinem Handy 👍",
        pytest.param("Ben: bin gleich am Markt\n" * 200 + "{}", id="a whole chat"),
        "コードは{}です",
    ],
)
def test_a_code_is_found_in_a_message(message):
    text = codes.write(Code(CHROME))
    assert codes.read(message.format(text)) == Code(CHROME)
    assert cause_of(message.format(text[:60])) is SetbackKind.DAMAGED_CODE
    newer = codes.envelop(codes.CREW_VERSION + 1, bytes(200))
    assert cause_of(message.format(newer)) is SetbackKind.NO_COMMON_VERSION


@given(any_code, st.text(), st.text() | st.text(ICE))
def test_a_code_is_found_between_any_two_texts(code, before, after):
    text = codes.write(code)
    assert codes.read(before + text + after) == codes.read(text)


def test_of_two_codes_the_later_is_taken():
    reply = Code(CHROME, b"tag")
    assert codes.read(f"{codes.write(Code(CHROME))} No, this: {codes.write(reply)}") == reply


def test_words_with_the_prefix_in_them_are_no_damaged_code():
    assert cause_of("Der Kontakt ist direkt am Markt.") is SetbackKind.FOREIGN_CODE
