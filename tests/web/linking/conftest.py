from dataclasses import replace

import pytest

from kraken_table.kraken_wind import game, position
from tests.web.linking.air import Air


@pytest.fixture
def air():
    return Air()


@pytest.fixture
def _short_wind(monkeypatch):
    """Idle traders would take a hundred rounds."""
    opening = position.opening
    for module in (position, game):
        monkeypatch.setattr(module, "opening", lambda it: replace(opening(it), last_round=5))
