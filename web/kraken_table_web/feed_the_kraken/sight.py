"""What these screens are drawn from."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeAlias

from kraken_table.core.rules import Action
from kraken_table.feed_the_kraken.notes import Note, Suspected
from kraken_table.feed_the_kraken.views import Me, View
from kraken_table.table.local.phone import Sight

KrakenSight: TypeAlias = Sight[View]
Play: TypeAlias = Callable[[Action], None]


def own(sight: KrakenSight) -> Me:
    if sight.view.me is None:
        raise ValueError("a private screen needs a seat's sight, not a spectator's")
    return sight.view.me


def just_told(sight: KrakenSight) -> list[Note]:
    return [noted.note for noted in own(sight).notes if noted.moment == len(sight.view.log)]


def without_decoys(sight: KrakenSight) -> KrakenSight:
    """For a notebook, which must not pass off the app's decoys as its owner's suspicions."""
    notes = tuple(noted for noted in own(sight).notes if not isinstance(noted.note, Suspected))
    return replace(sight, view=replace(sight.view, me=replace(own(sight), notes=notes)))
