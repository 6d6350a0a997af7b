"""The mark at the end of a game on one phone."""

from dataclasses import replace

import pytest

from kraken_table_web.play.trust import trust_mark
from kraken_table_web.ui.drawing import Ui
from kraken_table_web.ui.gestures import Gestures

from .traders import one_phone


@pytest.mark.parametrize(
    ("bots", "branch_of", "mark"),
    [((), "", None), (("", "easy"), "", None), (("", "easy"), "ab12", "A branch")],
)
def test_only_a_branch_has_a_mark(air, bots, branch_of, mark):
    app = one_phone(air).app
    (saved,) = app.storage.games.values()
    saved = replace(saved, table=replace(saved.table, bots=bots), branch_of=branch_of)
    shown = trust_mark(
        Ui(Gestures(app.after), app.toast, app.faces.of), app, "kraken-wind", saved, None
    )
    assert mark in str(shown) if mark else shown is None
