"""The errors that callers are meant to catch."""


class IllegalAction(ValueError):  # noqa: N818
    """That seat may not do that now. The game is unchanged."""


class BadOptions(ValueError):  # noqa: N818
    """No game can be set up like that."""


class BadRecord(ValueError):  # noqa: N818
    """The text is not a record that this version can play."""
