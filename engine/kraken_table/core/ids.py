"""Ids that a type checker keeps apart. At run time they are plain `str` and `bytes`."""

from typing import NewType

PhoneId = NewType("PhoneId", str)  # the hash of its public keys, in hex
GameId = NewType("GameId", bytes)  # the digest of its charter
MotionId = NewType("MotionId", str)

NOBODY = PhoneId("")
