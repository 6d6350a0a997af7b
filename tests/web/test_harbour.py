from dataclasses import replace

import pytest

from .handset import Handset


def at_home(**state):
    phone = Handset()
    seaworthiness = phone.device.seaworthiness
    seaworthiness.return_value = replace(seaworthiness(), **state)
    return phone.do(phone.app.refresh)


@pytest.mark.parametrize("cache", ["checking", "ready", "incomplete", "unsupported"])
def test_ready_for_sea_means_that_every_file_is_verified(cache):
    assert ("Ready for sea" in at_home(cache=cache).text) == (cache == "ready")


@pytest.mark.parametrize(
    ("system", "browsers"),
    [("ios", ["Safari"]), ("android", ["Chrome"]), ("other", ["Safari", "Chrome"])],
)
def test_install_guidance_fits_the_phone(system, browsers):
    text = at_home(system=system).tap("harbour").text
    assert [name for name in ("Safari", "Chrome") if name in text] == browsers


def test_a_waiting_update_is_offered_and_says_what_holds_it_up():
    assert "Update waiting" not in at_home().text
    phone = at_home(update="waiting", installed=True)
    assert "Update waiting" in phone.text
    assert "another tab" not in phone.tap("harbour").text
    phone.tap("main").device.take_update.assert_called_once()
    assert "another tab" in at_home(update="blocked").tap("harbour").text


def test_the_main_action_installs_or_repairs():
    at_home(can_prompt=True).tap("harbour", "main").device.install.assert_called_once()
    at_home(cache="incomplete").tap("harbour", "main").device.stow.assert_called_once()
