"""A game in progress, as its screens know it, and the kind that lives on this phone alone."""

import secrets
import time
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic

from kraken_table.core.referee import agree_terms
from kraken_table.core.rules import Rules, View_co
from kraken_table.table.dealer import Dealer
from kraken_table.table.journal import Handed, TableRecord
from kraken_table.table.phone import AnyPhone, Phone

from .app import App
from .stored import SavedGame

THIS_PHONE = "host"


def fresh(table: TableRecord, customs: Mapping[str, Any]) -> SavedGame:
    seats = len(table.names)
    return SavedGame(
        id=secrets.token_hex(8),
        table=table,
        customs=customs,
        saved_at=int(time.time()),
        pins=[""] * seats,
        suspicions=[[""] * seats for _seat in range(seats)],
    )


def deal(
    rules: Rules[Any],
    names: Sequence[str],
    options: Mapping[str, Any],
    customs: Mapping[str, Any],
    bots: Sequence[str] = (),
) -> SavedGame:
    """`bots` gives each seat's level, or "" for a person."""
    terms = agree_terms(rules, len(names), None, options)
    holders, levels = (THIS_PHONE,) * len(names), tuple(bots) if any(bots) else ()
    return fresh(TableRecord(terms, tuple(names), holders, (), levels), customs)


class Sitting(ABC, Generic[View_co]):
    def __init__(self, app: App, phone: AnyPhone[View_co], saved: SavedGame) -> None:
        self.app = app
        self.phone = phone
        self.saved = saved

    @abstractmethod
    def save(self) -> None:
        """Follows every change, and comes before it is shown."""

    @property
    def passed_round(self) -> bool:
        """Whether several players share this phone."""
        return len(self.phone.seats) > 1

    @property
    def alone(self) -> bool:
        """Whether nobody else has ever sat at this table, so that secrets need no guarding."""
        return False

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


class LocalSitting(Sitting[View_co]):
    def __init__(self, app: App, dealer: Dealer[View_co], saved: SavedGame) -> None:
        self.whole_table = Phone(dealer, THIS_PHONE)
        super().__init__(app, self.whole_table, saved)
        self._dealer = dealer
        app.shelf.settings.open_game = saved.id
        app.shelf.keep_settings()
        app.device.keep_storage()
        app.device.keep_awake(awake=True)

    @property
    def alone(self) -> bool:
        people = {seat for seat, level in enumerate(self.saved.table.bots) if not level}
        if len(people) != 1:
            return False
        entries = (notice.entry for notice in self._dealer.notices)
        return all(entry.seat in people for entry in entries if isinstance(entry, Handed))

    def save(self) -> None:
        self.saved.table = self._dealer.record()
        if not self.saved.over:
            self.saved.saved_at = int(time.time())
        self.app.shelf.keep_game(self.saved)

    def again(self) -> "LocalSitting[View_co]":
        rules, table = self._dealer.referee.rules, self.saved.table
        saved = deal(rules, table.names, table.terms.options, self.saved.customs, table.bots)
        self.app.shelf.keep_game(saved)
        return LocalSitting(self.app, Dealer(rules, saved.table), saved)
