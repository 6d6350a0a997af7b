"""Idle traders: Kraken Wind, by its screens, with every ship left in port."""


def log(phone):
    return phone.app.screen.phone.sight().view.log


def seats_of(phone):
    return phone.app.screen.phone.seats


def begin(air, *crews):
    phones = air.table(*crews)
    phones[0].tap("game-kraken-wind", "main", "main")
    air.wait(3)
    read_the_news(phones)
    return phones


def one_phone(air):
    phone = air.phone().from_home("play-kraken-wind").type("name-0", "Anna,Ben")
    play(air, [phone.tap("main", "teach", "main")], 3)
    return phone


def read_the_news(phones):
    for phone in phones:
        while phone.scene.startswith("wind-news"):
            phone.key("main")


def play(air, phones, turns):
    """End so many turns on these phones, which must then agree. Fewer if the game ends."""
    for _ in range(40 * turns):
        read_the_news(phones)
        if not turns or all(phone.scene == "wind-ending" for phone in phones):
            assert len({log(phone) for phone in phones}) == 1
            return
        due = (it for it in phones if it.scene == "wind-turn" and it.available("main"))
        if phone := next(due, None):
            phone.key("main")
            turns -= 1
        air.wait(0.5)
    raise AssertionError([phone.text for phone in phones])


def finish(air, phones):
    play(air, phones, 100)
    air.wait(3)


def agree(air, *phones):
    air.wait(1)
    for phone in phones:
        phone.long_press("aye")
    air.wait(2)
