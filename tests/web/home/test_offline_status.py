import pytest

from tests.web.handset import Handset


def at_home(**state):
    phone = Handset()
    return phone.do(phone.device.change_status, **state)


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


def test_a_safari_tab_is_not_ready_for_sea_and_says_why_and_how_to_install():
    phone = at_home(system="ios")
    assert "Not installed yet" in phone.text
    assert "Ready for sea" not in phone.text
    told = phone.tap("harbour").text
    assert "seven days" in told
    assert "Add to Home Screen" in told
    assert "promised" not in told
    assert "Ready for sea" in at_home(system="ios", installed=True).text
    assert "Ready for sea" in at_home(system="android").text


def test_a_waiting_update_is_offered_and_says_what_holds_it_up():
    assert "Update waiting" not in at_home().text
    phone = at_home(update="waiting", installed=True)
    assert "Update waiting" in phone.text
    assert "another tab" not in phone.tap("harbour").text
    assert phone.tap("main").device.updates_taken == 1
    assert "another tab" in at_home(update="blocked").tap("harbour").text


def test_the_main_action_installs_or_repairs():
    assert at_home(can_prompt=True).tap("harbour", "main").device.install_prompts == 1
    assert at_home(cache="incomplete").tap("harbour", "main").device.cache_checks == 1
