from tests.web.handset import Handset, Memory
from tests.web.home.test_game_files import UNFINISHED, given_file


class SecondTab(Handset):
    first_tab = False


def test_a_second_tab_says_so_and_writes_nothing_until_it_has_the_others_game():
    store = Memory()
    second = SecondTab(store)
    assert "Already open in another tab" in second.text
    assert second.tap("main").device.wants_the_tab
    assert store.texts == {}
    first = given_file(UNFINISHED, Handset(store))
    second.do(second.device.close_other_tab)
    assert (second.scene, second.text) == (first.scene, first.text)


def test_a_long_press_on_a_sheet_outlasts_a_change_of_scene_behind_it():
    phone = given_file(UNFINISHED)
    game = phone.app.screen
    phone.do(phone.app.go_home).do(phone.app.refresh)
    phone.from_home(f"more-{game.saved.id}", "export").press("sure")
    phone.app.screen = game
    phone.do(phone.app.refresh).wait(1)
    assert len(phone.device.saved_files) == 1
