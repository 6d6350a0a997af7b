"""A game in progress on this phone: every change to it is saved."""

import secrets
import time
from collections.abc import Mapping, Sequence
from typing import Any, Generic

from kraken_table.core.errors import BadRecord
from kraken_table.core.referee import agree_terms
from kraken_table.core.rules import Rules, View_co
from kraken_table.table.dealer import Dealer
from kraken_table.table.journal import TableRecord
from kraken_table.table.phone import Phone

from .app import App
from .stored import SavedGame

THIS_PHONE = "host"


def deal(
    rules: Rules[Any], names: Sequence[str], options: Mapping[str, Any], customs: Mapping[str, Any]
) -> SavedGame:
    terms = agree_terms(rules, len(names), None, options)
    table = TableRecord(terms, tuple(names), (THIS_PHONE,) * len(names), ())
    return SavedGame(
        id=secrets.token_hex(8),
        table=table,
        customs=customs,
        saved_at=int(time.time()),
        pins=[""] * len(names),
        suspicions=[[""] * len(names) for _name in names],
    )


class Sitting(Generic[View_co]):
    def __init__(self, app: App, dealer: Dealer[View_co], saved: SavedGame) -> None:
        sizes = {len(saved.pins), len(saved.suspicions), *map(len, saved.suspicions)}
        if sizes != {len(dealer.names)}:
            raise BadRecord("its notebooks do not match its seats")
        self._dealer = dealer
        self.app = app
        self.rules = dealer.referee.rules
        self.saved = saved
        self.phone = Phone(dealer, THIS_PHONE)
        app.shelf.settings.open_game = saved.id
        app.shelf.keep_settings()
        app.device.keep_storage()
        app.device.keep_awake(awake=True)

    def save(self) -> None:
        self.saved.table = self._dealer.record()
        if not self.saved.over:
            self.saved.saved_at = int(time.time())
        self.app.shelf.keep_game(self.saved)

    def finish(self) -> None:
        """Move the game to the history. Not before its ending is shown: scores would spoil it."""
        outcome = self.phone.sight().outcome
        if outcome and not self.saved.over:
            self.saved.winners, self.saved.saved_at = outcome.winners, int(time.time())
            self.save()

    def ring(self) -> None:
        """For public moments only: a sound must never depend on a secret."""
        if self.app.shelf.settings.bell:
            self.app.device.ring()
