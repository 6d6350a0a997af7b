"""Phones at one table may each have their own language, because none sends or stores words."""

from itertools import cycle
from random import Random
from unittest.mock import patch

from kraken_table_web.text import language
from tests.web.feed_the_kraken.test_a_phone_each import Table
from tests.web.linking.air import Air, Phone, Radio


class Abroad(Phone):
    """One process has one language at a time, so each phone takes up its own when it acts."""

    def __init__(self, code, *rest):
        self.languages = (code,)
        super().__init__(*rest)

    def do(self, *event, **keywords):
        if language.current() != self.languages[0]:
            language.speak(*self.languages)
        return super().do(*event, **keywords)


class MixedTable(Table):
    def __init__(self, codes):
        self.air, self._random = Air(), Random(1)
        self.air.make_phone = lambda *rest: Abroad(next(codes), self.air, *rest)
        self.players = self.phones = self.air.table(["Ana", "Ben"], ["Cleo", "Dev"], ["Eli"])
        self.phones[0].tap("game-feed-the-kraken", "main", "main")
        self.air.wait(1)


def voyage(*codes):
    """The last screens, and every byte that was sent or stored."""
    with (
        patch("time.time", return_value=1_800_000_000),
        patch("Crypto.Protocol.SecretSharing.rng", Random(1).randbytes),
        patch.object(Radio, "send", autospec=True, side_effect=Radio.send) as send,
    ):
        table = MixedTable(cycle(codes))
        table.play_until(lambda: all(phone.look == "ending" for phone in table.phones))
        table.air.wait(1)
    assert all(phone.app.screen.saved.verified for phone in table.phones)
    sent = [call.args[1:] for call in send.call_args_list]
    return [it.text for it in table.phones], sent, [it.store.texts for it in table.phones]


def test_a_table_sends_and_stores_the_same_bytes_in_any_languages(repeatable):
    start = repeatable.getstate()
    english, *bytes_in_english = voyage("en")
    repeatable.setstate(start)
    mixed, *bytes_when_mixed = voyage("de", "en")
    assert [one == other for one, other in zip(english, mixed, strict=True)] == [False, True, False]
    assert bytes_when_mixed == bytes_in_english
