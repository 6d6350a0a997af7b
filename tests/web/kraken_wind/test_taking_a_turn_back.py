"""A turn's end can be taken back while the next ship has yet to move."""

from kraken_table.kraken_wind.events import TurnBegan

from .test_solo import unguided, view


def before_a_bots_turn():
    """A deal in which the player does not sail last."""
    phones = (unguided().tap("main") for _deal in range(20))
    return next(phone for phone in phones if phone.available("hurry"))


def test_a_bot_leaves_time_to_take_it_back():
    phone = before_a_bots_turn().wait(0.3).wait(1.2)
    assert isinstance(view(phone).log[-1], TurnBegan)
    log = view(phone.tap("undo")).log
    assert phone.available("hint")
    assert view(phone.wait(1).wait(5)).log == log


def test_it_stands_once_the_bot_has_moved():
    assert not before_a_bots_turn().wait(0.3).wait(1.6).available("undo")
