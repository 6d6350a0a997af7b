"""Whether a mutiny would pay, and what it would take."""

from functools import lru_cache

from ..outlook import Outlook
from .duel import Duel
from .plain import Rebellion

__all__ = ["Rebellion", "rebellion"]


@lru_cache(maxsize=1)
def rebellion(outlook: Outlook) -> Rebellion:
    """One for all the options that a seat is weighing."""
    return Duel(outlook) if outlook.among_simple_players else Rebellion(outlook)
