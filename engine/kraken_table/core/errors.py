"""The errors that callers are meant to catch."""


class IllegalAction(ValueError):
    """That seat may not do that now. The game is unchanged."""


class BadOptions(ValueError):
    """No game can be set up like that."""


class BadRecord(ValueError):
    """The text is not a record that this version can play."""
