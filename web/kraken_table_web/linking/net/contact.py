"""What two known phones can each work out alone, so that no answer need be carried back."""

from base64 import b64encode
from dataclasses import dataclass, field
from hashlib import blake2b

MARK_BYTES = 2


@dataclass(frozen=True, slots=True)
class Contact:
    """A known phone. A listener's password is new each time, and so is all that follows from it."""

    secret: bytes = field(repr=False)  # that only it and this phone share
    fingerprint: bytes  # of its certificate
    can_call: bool  # its browser takes agreed credentials

    def credentials(self, password: str) -> tuple[str, str]:
        """The ICE user and password of whoever calls the listener that has this one."""
        text = b64encode(self._derive(b"credentials", password.encode(), 24)).decode()
        return text[:8], text[8:]

    def mark(self, password: str, listener: bytes, caller: bytes) -> bytes:
        """Tells a caller which listener is for it. It changes with either one's fingerprint."""
        return self._derive(b"mark", listener + caller + password.encode(), MARK_BYTES)

    def _derive(self, purpose: bytes, text: bytes, size: int) -> bytes:
        return blake2b(text, digest_size=size, key=self.secret, person=purpose).digest()
