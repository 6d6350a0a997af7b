"""A test's own game, in the engine's registry for a while."""

from contextlib import contextmanager
from unittest.mock import patch

from kraken_table import games


@contextmanager
def registered(rules):
    with patch.dict(games.GAMES), patch.dict(games.WHOLE_GAMES), patch.dict(games.RULES_VERSIONS):
        games.register(rules)
        yield
