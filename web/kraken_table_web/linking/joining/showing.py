"""Pairing on the phone that is at the table: it shows a code, and watches for an answer."""

from abc import abstractmethod

from ..net import codes
from ..net.codes import Code, CrewCode
from .pairing import Pairing, Step


class Showing(Pairing):
    def begin(self) -> None:
        self._drop_links()
        self._remake()

    @abstractmethod
    async def _write(self, links: list[int]) -> str:
        """A code, whose links it notes as they are made."""

    def _remake(self) -> None:
        async def show() -> None:
            await self._source.start(self.take)
            self.code = await self._write(self._new_code())
            self._enter(Step.SHOW)

        self._go(Step.PREPARE, show)

    def _mind_the_code(self) -> None:
        if any(map(self._links.is_closed, self._made[-1])):
            self._remake()


class Inviting(Showing):
    """For any one phone."""

    async def _write(self, links: list[int]) -> str:
        link, code = await self._links.invite()
        links.append(link)
        return code

    def _use(self, code: Code | CrewCode) -> None:
        self._accept(code, Step.LINK)


class Summoning(Showing):
    """For several known phones at once. Only one that refuses agreed credentials answers."""

    async def _write(self, links: list[int]) -> str:
        listeners = []
        for caller in self._contacts():
            link, own = await self._links.listen(caller)
            links.append(link)
            listeners.append((caller.mark(own.password, own.fingerprint, caller.fingerprint), own))
        return codes.write_crew(CrewCode(listeners))

    def _use(self, code: Code | CrewCode) -> None:
        self._accept(code, Step.SHOW)

    def _mind_the_code(self) -> None:
        super()._mind_the_code()
        if self._links.is_open(self.link):
            self.link = None
        elif self.link is not None and self._clock.now() >= self._deadline:
            self.cause = self.cause or self._links.why_unreached(self.link)
