"""The errors that callers are meant to catch."""

from enum import StrEnum, auto

_LONGEST = 300


def brief(message: str) -> str:
    """A message may quote any input. Its two ends say what is wrong and where, so they stay."""
    if len(message) <= _LONGEST:
        return message
    end = (_LONGEST - 1) // 2
    return f"{message[:end]}…{message[-end:]}"


class Flaw(StrEnum):
    """What is wrong with an input, for a program to tell apart and to put in its own words."""

    INVALID = auto()
    NOT_JSON = auto()
    TOO_LARGE = auto()
    TOO_NEW = auto()  # for this app or, of an option, for another phone's


class _BadInput(ValueError):
    def __init__(self, message: object = "", *, kind: Flaw = Flaw.INVALID) -> None:
        super().__init__(brief(str(message)))
        self.kind = kind


class IllegalAction(_BadInput):
    """That seat may not do that now. The game is unchanged."""


class BadOptions(_BadInput):
    """No game can be set up like that."""


class BadRecord(_BadInput):
    """The text is not a record that this version can play."""
