"""What these screens are drawn from."""

from collections.abc import Callable
from typing import TypeAlias

from kraken_table.core.rules import Action
from kraken_table.feed_the_kraken.views import Me, View
from kraken_table.table.phone import Sight

KrakenSight: TypeAlias = Sight[View]
Play: TypeAlias = Callable[[Action], None]


def own(sight: KrakenSight) -> Me:
    if sight.view.me is None:
        raise ValueError("a private screen needs a seat's sight, not a spectator's")
    return sight.view.me
