"""Typed preferences keep the keys that the release stored."""

from kraken_table_web.feed_the_kraken.preferences import VoyagePreferences
from kraken_table_web.kraken_wind.preferences import WindPreferences
from kraken_table_web.storage.formats import SavedProgress
from tests.web.feed_the_kraken.crew import cast_off
from tests.web.handset import Handset


def test_a_damaged_field_costs_no_other():
    stored = {"secret_bids": "yes", "eyes_shut": True, "unknown": 1}
    assert VoyagePreferences.read(stored) == VoyagePreferences(secret_bids=False, eyes_shut=True)


def test_keeping_them_spares_what_else_a_game_holds():
    saved = SavedProgress.fresh(2)
    saved.preferences = {"solo": True, "lessons": ["danger", "gold"]}
    preferences = WindPreferences.read(saved.preferences)
    preferences.danger = True
    preferences.keep_with(saved)
    assert saved.preferences == {"solo": True, "lessons": ["danger", "gold"], "danger": True}


def test_only_what_was_chosen_outlasts_the_size_of_the_crew():
    phone = Handset()
    phone.app.storage.crew.choices["feed-the-kraken"] = {"eyes_shut": True}
    again = cast_off(phone=phone).restarted()
    both = {"secret_bids": False, "eyes_shut": True}
    assert again.app.screen.saved.preferences == both | {"had_eyes_shut": False}
    assert again.app.storage.crew.choices["feed-the-kraken"] == both
