"""The digital game's view, so that the same screens can show it, and what the assistant adds."""

from dataclasses import dataclass

from kraken_table.core.rules import Seat

from ..views import View
from .stages import Stage


@dataclass(frozen=True, slots=True)
class AssistantView(View):
    """Guns are not counted, nor, with no tracker, the ship, the signs and the piles.

    `me` is None until the keeper knows the sides. `step` means something only at Stage.SECRET.
    """

    keeper: bool
    tracker: bool
    stage: Stage
    reshuffle: bool  # before the next draw
    winners: tuple[Seat, ...]  # so far, at Stage.WINNERS
