"""Beside the real board: the table enters what happened, and the game's own rules do the rest."""
