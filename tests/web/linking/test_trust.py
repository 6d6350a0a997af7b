"""The mark at the end of a game on one phone."""

from dataclasses import replace

import pytest

from kraken_table_web.gestures import Gestures
from kraken_table_web.trust import trust_mark
from kraken_table_web.ui import Ui

from .traders import one_phone


@pytest.mark.parametrize(
    ("bots", "branch_of", "mark"),
    [((), "", "deal unverified"), (("", "easy"), "", None), (("", "easy"), "ab12", "A branch")],
)
def test_a_solo_game_has_no_mark(air, bots, branch_of, mark):
    app = one_phone(air).app
    (saved,) = app.shelf.games.values()
    saved = replace(saved, table=replace(saved.table, bots=bots), branch_of=branch_of)
    shown = trust_mark(Ui(Gestures(app.after), app.toast), app, saved, None)
    assert mark in str(shown) if mark else shown is None
