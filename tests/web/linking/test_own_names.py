import pytest

from tests.web.keyboard import type_keys


@pytest.mark.parametrize("keys", ["Anna, Ben", "Anna\nBen\n", "Anna,,\n Ben, "])
def test_names_typed_key_by_key_are_as_many_players_as_when_pasted(air, keys):
    phone = type_keys(air.phone().tap("phones", "host"), "name-0", keys)
    assert phone.tap("main").seats == ["Anna", "Ben"]


def test_marks_that_cannot_be_seen_are_no_name(air):
    phone = air.phone().tap("phones", "host").type("name-0", "\u200e\u3164").tap("main")
    assert "Type a name first." in phone.text
