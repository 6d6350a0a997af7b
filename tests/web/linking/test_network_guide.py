from kraken_table_web.linking.net.setbacks import SetbackKind
from kraken_table_web.linking.screens.network_guide import open_network_guide
from tests.web.handset import Memory
from tests.web.reader import missing_art

ADVICE = ["Flight mode", "Stay connected", "Android hotspot", "ship’s Wi-Fi", "iPhone’s hotspot"]


def advice_on(phone):
    return [words for words in ADVICE if words in phone.text]


def on_another_day(air, phone):
    kept = {key: text for key, text in phone.store.texts.items() if not key.startswith("table/")}
    return air.phone(Memory(kept)).tap("phones")


def test_a_new_phone_is_shown_the_guide_and_it_costs_no_tap(air):
    phone = air.phone().tap("phones")
    assert advice_on(phone) == ADVICE
    assert "holds every secret" in phone.text
    assert not missing_art(phone.html)
    assert phone.tap("join").type("name-0", "Ben").tap("main").scene == "join-scan"


def test_the_guide_stays_until_a_pairing_has_worked(air):
    phones = [air.phone().enter("host", ["Anna"]), air.phone().enter("join", ["Ben"])]
    air.wait(3)
    for phone in phones:
        later = on_another_day(air, phone)
        assert advice_on(later) == ADVICE
        assert later.tap("names").scene == "own-names"


def test_once_linked_the_guide_is_a_row_away(air):
    phones = air.table(["Anna"], ["Ben"])
    air.wait(3)
    for phone in phones:
        later = on_another_day(air, phone)
        assert not advice_on(later)
        assert "holds every secret" in later.text
        assert "names" in later.available()
        assert advice_on(later.tap("network-guide")) == ADVICE
        assert "Network name" in later.tap("wifi-code").text


def test_the_guide_opens_anywhere_and_says_why_it_can_draw_no_code(air):
    phone = air.phone()
    phone.obstacle = SetbackKind.NOT_STOWED
    phone.do(open_network_guide, phone.app).do(phone.app.refresh)
    assert advice_on(phone) == ADVICE
    assert phone.tap("wifi-code").cause == "not_stowed"
