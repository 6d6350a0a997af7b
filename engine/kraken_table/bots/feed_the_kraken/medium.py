"""A bot that reads the table and bluffs as the hard one does."""

from .hard import Hard


class Medium(Hard):
    """But in a close call it often takes the lesser bid, team, card or pick."""

    _sharpness = 1
