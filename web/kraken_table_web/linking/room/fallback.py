"""Which relayed links a phone at a table keeps: those that no direct one can stand in for."""

from functools import partial

from kraken_table.core.ids import PhoneId
from kraken_table.table.member import Member
from kraken_table.table.messages.lobby import Lobby

from ..net.attempts import Attempt
from ..net.auto_link import direct_links
from ..net.links import Links, is_relayed
from .greetings import Answer, Call, Greeting, reader
from .mail import Mail
from .relay_links import RelayLinks, inbox

_RETRY_SECONDS = 2
_DEALER_FIRST_SECONDS = 2  # if it answers, no guest need be called
_OVERLAP_SECONDS = 1  # a direct link that is heard after this is not one that has just died


class Fallback:
    def __init__(self, member: Member, links: Links, mail: Mail, relayed: RelayLinks) -> None:
        self._member, self._links, self._mail, self._relayed = member, links, mail, relayed
        self._keys: dict[PhoneId, bytes | None] = {}
        self._attempts: dict[PhoneId, Attempt] = {}
        self._occasion: object = None

    def follow(self, lobby: Lobby) -> None:
        """Only a phone that is listed now can call, so one that is removed has no way back."""
        member = self._member
        listed = [phone.id for phone in lobby.others(member.id)]
        if listed != [*self._keys]:
            self._keys = {phone: member.secret_with(phone) for phone in listed}
            keys = filter(None, self._keys.values())
            readers = {inbox(member.id, key): reader(partial(self._heard, key)) for key in keys}
            self._mail.expect(self, readers)

    def tend(self, lobby: Lobby, now: float, occasion: object) -> None:
        """A new `occasion`, such as a waking, is a reason to call again at once."""
        if occasion != self._occasion:
            self._occasion, self._attempts = occasion, {}
        self._drop_the_needless(lobby.dealer)
        missed = self._missed(lobby)
        self._attempts = {
            phone: self._attempts.get(phone) or self._first_attempt(lobby, phone, now)
            for phone in missed
        }
        for phone, attempt in self._attempts.items():
            if (key := self._keys.get(phone)) and attempt.is_due(now):
                self._mail.doubt()
                self._relayed.call(inbox(phone, key))
                if not self._member.is_dealer:
                    break  # this one may lead to all the others

    def _first_attempt(self, lobby: Lobby, phone: PhoneId, now: float) -> Attempt:
        at_once = lobby.dealer in (phone, self._member.id)
        return Attempt(_RETRY_SECONDS, due=now if at_once else now + _DEALER_FIRST_SECONDS)

    def _missed(self, lobby: Lobby) -> list[PhoneId]:
        member = self._member
        away = [phone.id for phone in lobby.others(member.id) if not phone.is_linked]
        if member.is_dealer or not lobby.hears_dealer:
            return away
        return [] if member.is_direct(lobby.dealer) else [lobby.dealer]

    def _drop_the_needless(self, dealer: PhoneId) -> None:
        member, links = self._member, self._links
        direct = direct_links(member, links)
        newest = {member.phone_on(it): it for it in links.open_links if is_relayed(it)}
        for link in filter(is_relayed, links.open_links):
            if not (phone := member.phone_on(link)):
                continue
            settled = self._relayed.made_at(link) + _OVERLAP_SECONDS
            # Of two that work, each end might close the other's choice: so only one end chooses.
            doubled = link != newest[phone] and member.id < phone
            replaced = any(links.heard_at(it) > settled for it in direct.get(phone, ()))
            bypassed = all(member.are_linked(end, dealer) for end in (phone, member.id))
            if links.is_silent(link) or doubled or replaced or bypassed:
                links.hang_up(link)

    def _heard(self, key: bytes, greeting: Greeting) -> None:
        match greeting:
            case Call() if self._relayed.is_fresh(greeting):
                self._relayed.answer(greeting, key)
            case Answer():
                self._relayed.answered(greeting, key)
