from base64 import b64encode
from dataclasses import replace
from ipaddress import ip_address
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kraken_table.table.messages.lobby import MAX_PHONES
from kraken_table_web.linking.net import codes
from kraken_table_web.linking.net.codes import CrewCode
from kraken_table_web.linking.net.sdp import Address, Endpoint
from kraken_table_web.linking.net.setbacks import Setback, SetbackKind


def crew_code(count, hosts=("192.168.43.17",), user=4, password=24):
    """The lengths are Chromium's."""
    random = Random(count)

    def listener():
        letters = b64encode(random.randbytes(30)).decode()
        addresses = tuple(Address(ip_address(it), random.randint(1024, 65535)) for it in hosts)
        return Endpoint(letters[:user], letters[user : user + password], b"", addresses)

    return CrewCode([(random.randbytes(2), listener()) for _ in range(count)])


@pytest.mark.parametrize("count", [1, 4, MAX_PHONES - 1])
@pytest.mark.parametrize("lengths", [(4, 24), (8, 32)], ids=["Chromium", "Firefox"])
def test_it_keeps_every_listener_however_it_is_pasted(count, lengths):
    code = crew_code(count, ("192.168.43.17", "10.0.0.2"), *lengths)
    text = codes.write_crew(code)
    assert codes.read(f"Here: {text[:40].lower()}\r\n{text[40:]} see you") == code


def test_version_2_never_changes():
    text = (
        "KTAICBQAIAYCUCWEN66SM3X5G4PPJKJ4WIV5N5THZGPIHNGGLSC7OS6"
        "SLIXT7SEGGPR5ZXHK7I4OKNV6AH4JHFRQ3HIAXA2JJSFFI2C"
    )
    assert codes.write_crew(crew_code(2)) == text


def test_it_has_only_a_host_that_every_listener_has():
    (mark, both), other = crew_code(2, ("10.0.0.2", "192.168.43.17")).listeners
    lone = mark, replace(both, addresses=both.addresses[1:])
    assert codes.read(codes.write_crew(CrewCode([other, lone]))).listeners[1] == lone
    elsewhere = crew_code(1, ("172.16.1.1",)).listeners
    with pytest.raises(Setback, match="NO_NETWORK"):
        codes.write_crew(CrewCode([lone, *elsewhere]))


@given(st.binary(max_size=80), st.sampled_from([b"", b"\4\x18\1\0\xc0\xa8\0\2"]))
def test_any_body_under_a_good_checksum_gives_listeners_or_is_damaged(rest, head):
    try:
        outcome = bool(codes.read(codes.envelop(codes.CREW_VERSION, head + rest)).listeners)
    except Setback as setback:
        outcome = setback.cause
    assert outcome in (True, SetbackKind.DAMAGED_CODE)
