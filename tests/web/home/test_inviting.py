import pytest

from kraken_table_web.home.inviting import reach_of
from tests.web.handset import Handset


def inviting(**sharing):
    phone = Handset()
    vars(phone.device.sharing).update(sharing)
    return phone.tap("invite-crew")


@pytest.mark.parametrize(
    ("address", "reach"),
    [
        ("https://games.example/kraken/", "anywhere"),
        ("https://localhost.example/", "anywhere"),
        ("https://192.168.1.20:8443/", "this-network"),
        ("https://laptop.local/", "this-network"),
        ("https://laptop/", "this-network"),
        ("http://192.168.1.20:8000/", "insecure"),
        ("http://games.example/", "insecure"),
        ("http://localhost:8000/", "this-device"),
        ("https://kraken.localhost./", "this-device"),
        ("http://127.0.0.1:8000/", "this-device"),
        ("http://0.0.0.0:8000/", "this-device"),
        ("https://[::1]/", "this-device"),
    ],
)
def test_how_far_an_address_reaches(address, reach):
    assert reach_of(address) == reach


def test_the_message_has_the_address_on_a_line_of_its_own_and_what_to_do_before_sailing():
    phone = inviting()
    address = phone.device.sharing.url
    assert f'src="{address}"' in phone.html
    assert address in phone.text
    assert 'role="alert"' not in phone.html
    [message] = phone.tap("share").device.sharing.sent
    assert address in message.splitlines()
    for step in ("while you are online", "home screen", "Ready for sea"):
        assert step in message
        assert step in phone.text
    assert phone.do(phone.app.back).scene == "home"


@pytest.mark.parametrize(
    ("url", "told", "remedy"),
    [
        ("http://localhost:8000/", "only on this device", "https host"),
        ("http://192.168.1.20:8000/", "cannot install", "https host"),
        ("https://192.168.1.20:8443/", "only on this network", "trust its certificate"),
    ],
)
def test_an_address_that_will_not_do_says_why_and_what_to_do(url, told, remedy):
    phone = inviting(url=url)
    assert told in phone.text
    assert remedy in phone.text


def test_nobody_is_told_to_wait_for_what_plain_http_never_brings():
    phone = inviting(url="http://192.168.1.20:8000/").tap("share")
    assert "Ready for sea" not in phone.text + phone.device.sharing.sent[0]


def test_with_no_share_sheet_the_message_is_copied_or_else_shown():
    assert "Copied. Paste it" in inviting(answer="copied").tap("share").text
    phone = inviting(answer="refused").tap("share")
    assert " ".join(phone.device.sharing.sent[0].split()) in phone.text


def test_the_address_can_be_sent_even_if_its_code_cannot_be_drawn():
    phone = inviting(can_draw=False)
    assert "cannot be drawn" in phone.text
    assert phone.tap("share").device.sharing.sent
