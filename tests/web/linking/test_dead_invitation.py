"""A phone that shows its answer has no link yet, so it may not hear that the other gave up."""

import pytest


@pytest.fixture
def guest(air):
    host, guest = air.phone().enter("host", ["Anna"]), air.phone().enter("join", ["Ben"])
    guest.sees(host.tap("invite").code)
    host.tap("back")
    air.wait(1)
    return guest


def test_it_promises_nothing_and_says_when_to_start_again(guest):
    assert "no hurry" not in guest.text
    assert "If it shows a new code, scan that." in guest.text
    assert guest.tap("again").scene == "join-scan"


def test_a_code_whose_link_has_closed_is_taken_down(air, guest):
    air.in_flight.append((guest.app.screen.pairing.link, "closed", ()))
    air.wait(1)
    assert "That invitation no longer works" in guest.text
    assert 'id="qr"' not in guest.html
    assert guest.tap("main").scene == "join-scan"
