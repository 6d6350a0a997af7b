"""The connections that this phone keeps waiting for one known phone's call."""

from collections.abc import Callable
from contextlib import suppress

from ..net import codes
from ..net.attempts import Attempt
from ..net.codes import Code
from ..net.contact import Contact
from ..net.links import Links, in_background
from ..net.setbacks import Setback

_RETRY_SECONDS = 2
_OVERLAP_SECONDS = 5  # by then a phone that is still heard has been told of the new ones
_MOST_OUTDATED = 6


class Listeners:
    def __init__(self, links: Links, renewed: Callable[[], None]) -> None:
        self._links, self._renewed = links, renewed
        self._current: dict[int, str] = {}  # by link, its code
        self._outdated: list[int] = []  # they may still be all that the phone knows of
        self._made_for: tuple[Contact, int] | None = None
        self._attempt = Attempt(_RETRY_SECONDS)
        self._renewed_at = 0.0

    @property
    def codes(self) -> tuple[str, ...]:
        return tuple(self._current.values())

    def doubt(self) -> None:
        """A socket may have closed, an address changed, or a call broken off half-way."""
        self._made_for, self._attempt = None, Attempt(_RETRY_SECONDS)

    def tend(self, caller: Contact, count: int, now: float) -> None:
        """Only while the phone can be told of new ones."""
        links = self._links
        spent = any(links.is_open(it) or links.is_closed(it) for it in self._current)
        if spent or self._made_for != (caller, count):
            if self._attempt.is_due(now):
                in_background(self._renew(caller, count, now))
        elif now >= self._renewed_at + _OVERLAP_SECONDS:
            self._attempt.rest(now)
            self._keep_outdated(0)

    def close(self) -> None:
        self.doubt()
        self._replace({})
        self._keep_outdated(0)

    async def _renew(self, caller: Contact, count: int, now: float) -> None:
        attempt = self._attempt
        made: dict[int, str] = {}
        with suppress(Setback):
            while len(made) < count and attempt is self._attempt:
                link, endpoint = await self._links.listen(caller)
                made[link] = codes.write(Code(endpoint))
        if len(made) == count and attempt is self._attempt:
            self._made_for, self._renewed_at = (caller, count), now
            self._replace(made)
            self._renewed()
        else:
            for link in made:
                self._links.abandon(link)

    def _replace(self, listeners: dict[int, str]) -> None:
        self._outdated += self._current
        self._current = listeners
        self._keep_outdated(_MOST_OUTDATED)

    def _keep_outdated(self, count: int) -> None:
        while len(self._outdated) > count:
            self._links.abandon(self._outdated.pop(0))
