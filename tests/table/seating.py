"""Tables for tests."""

from kraken_table.table.local.bot_moves import ponder
from kraken_table.table.local.journal import TableRecord

PHONE = "phone"


def table_record(terms, holders=None):
    """A table at the deal. Unless `holders` says otherwise, one phone holds every seat."""
    names = tuple(f"Player {seat}" for seat in range(terms.players))
    return TableRecord(terms, names, holders or (PHONE,) * terms.players, ())


def next_move(dealer):
    """None if the game is over, or waits for people only."""
    return next(filter(None, ponder(dealer)), None)
