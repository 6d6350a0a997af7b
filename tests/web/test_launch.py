from kraken_table_web.app import Screen
from tests.web.handset import Handset, Memory
from tests.web.test_game_files import UNFINISHED, given_file


class SecondTab(Handset):
    first_tab = False


def test_a_second_tab_says_so_and_writes_nothing_until_it_has_the_others_game():
    store = Memory()
    second = SecondTab(store)
    assert "Already open in another tab" in second.text
    second.tap("main").device.take_over.assert_called_once()
    assert store.texts == {}
    first = given_file(UNFINISHED, Handset(store))
    second.do(second.device.queue_tab.call_args.args[0])
    assert (second.scene, second.text) == (first.scene, first.text)


def test_a_screen_that_cannot_be_drawn_leads_home_and_the_game_is_kept():
    class Broken(Screen):
        def back(self):
            pass

        def page(self, ui):
            raise KeyError("a secret")

    phone, faults = given_file(UNFINISHED), []
    phone.report = faults.append
    phone.do(phone.app.go, Broken()).do(phone.app.refresh)
    assert len(faults) == 1
    assert "Run aground" in phone.text
    assert "a secret" not in phone.text
    assert phone.restarted().available("resume")


def test_a_long_press_on_a_sheet_outlasts_a_change_of_scene_behind_it():
    phone = given_file(UNFINISHED)
    game = phone.app.screen
    phone.do(phone.app.go_home).do(phone.app.refresh)
    phone.tap(*phone.available("more"), "export").press("sure")
    phone.app.screen = game
    phone.do(phone.app.refresh).wait(1)
    phone.device.save_file.assert_called_once()
