"""Pairing codes: one end of a link, short enough to scan in a dim room.

A code is "KT" and then base 32, which QR codes pack tightly and which has no case:

    version (1 byte) | body | CRC-32 of both (4)

That much never changes, so that any release can tell a newer code from a damaged one. In
version 1 the body is:

    0 for an invitation, or 1 and the invitation's tag (3) for a reply
    the lengths of the ICE user and password (1 each), then both at six bits a character
    the certificate's SHA-256 fingerprint (32)
    one or more addresses: kind (1), host (4 or 16), port (2)

Version 2 is a crew code: one phone's listeners, each for a phone that knows its fingerprint.

    the lengths of the ICE user and password, and the number of hosts (1 each)
    each host: kind (1), host (4 or 16)
    one or more listeners: mark (2), user and password as above, a port (2) for each host
"""

import re
from base64 import b32decode, b32encode, b64decode, b64encode
from binascii import crc32
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from io import BytesIO
from ipaddress import IPv4Address, IPv6Address
from uuid import UUID

from .contact import MARK_BYTES
from .sdp import Address, Endpoint, Host
from .setbacks import Setback, SetbackKind

VERSION, CREW_VERSION = 1, 2
MAX_LENGTH = 150  # in version 1
MAX_PASTE = 20_000

_PREFIX = "KT"
_LONGEST = 900  # that is looked for: a later version may be longer than ours
_MOST_TRIED = 100  # prefixes, so that no text can keep a phone busy
_CHECK_BYTES = 4
_TAG_BYTES = 3
_ROOM = (MAX_LENGTH - len(_PREFIX)) * 5 // 8 - 1 - _CHECK_BYTES
_IPV4, _IPV6, _MDNS = range(3)
# Chat apps wrap, hyphenate and quote what passes through them, and add invisible marks.
_PADDING = re.compile("[^0-9A-Z]")
_DIGITS = re.compile("[0-7A-Z]*")  # base 32, and the 0 and 1 that people take for O and I
# To tell a damaged code from some other text. Our versions follow the prefix as "AE" and "AI".
_LIKE_A_CODE = re.compile(f"^{_PREFIX}|{_PREFIX}A[EI]")


@dataclass(frozen=True, slots=True)
class Code:
    endpoint: Endpoint
    answers: bytes | None = None  # a reply names its invitation's tag

    @property
    def tag(self) -> bytes:
        # The password is new for every connection, which a certificate need not be.
        return _check(self.endpoint.password.encode())[:_TAG_BYTES]


@dataclass(frozen=True, slots=True)
class CrewCode:
    listeners: Sequence[tuple[bytes, Endpoint]]  # each with its mark; as read, with no fingerprint

    @property
    def tag(self) -> bytes:
        return Code(self.listeners[0][1]).tag


def write(code: Code) -> str:
    """Leaves out the addresses that do not fit. Raises Setback if none does."""
    end = code.endpoint
    head = body = b"".join(
        (
            b"\0" if code.answers is None else b"\1" + code.answers,
            bytes((len(end.ufrag), len(end.password))),
            _pack_secrets(end),
            end.fingerprint,
        )
    )
    for packed in (_pack_host(it.host) + it.port.to_bytes(2) for it in end.addresses):
        if len(body) + len(packed) <= _ROOM:
            body += packed
    if body == head:
        raise Setback(SetbackKind.UNSUPPORTED)
    return envelop(VERSION, body)


def write_crew(code: CrewCode) -> str:
    """With the likeliest host that all listeners share, and one more if it is short."""
    ends = [end for _mark, end in code.listeners]
    ports = [{it.host: it.port for it in end.addresses} for end in ends]
    shared = [host for host in ports[0] if all(host in each for each in ports)]
    hosts = shared[:1] + [host for host in shared[1:2] if isinstance(host, IPv4Address)]
    if not hosts:
        raise Setback(SetbackKind.NO_NETWORK)
    body = bytes((len(ends[0].ufrag), len(ends[0].password), len(hosts)))
    body += b"".join(map(_pack_host, hosts))
    for (mark, end), port in zip(code.listeners, ports, strict=True):
        body += mark + _pack_secrets(end) + b"".join(port[host].to_bytes(2) for host in hosts)
    return envelop(CREW_VERSION, body)


def envelop(version: int, body: bytes) -> str:
    content = bytes((version,)) + body
    return _PREFIX + b32encode(content + _check(content)).decode().rstrip("=")


def read(text: str) -> Code | CrewCode:
    """From any text. Raises Setback: FOREIGN_CODE, DAMAGED_CODE or NO_COMMON_VERSION."""
    letters = _PADDING.sub("", text[:MAX_PASTE].upper())
    content = next(_contents(letters), None)
    if content is None:
        raise Setback(
            SetbackKind.DAMAGED_CODE if _LIKE_A_CODE.search(letters) else SetbackKind.FOREIGN_CODE
        )
    if content[0] not in (VERSION, CREW_VERSION):
        raise Setback(SetbackKind.NO_COMMON_VERSION)
    try:
        return (_unpack if content[0] == VERSION else _unpack_crew)(_Body(content[1:]))
    except ValueError as error:
        raise Setback(SetbackKind.DAMAGED_CODE) from error


def _contents(letters: str) -> Iterator[bytes]:
    """Of each code among these letters, the last first: in a pasted chat it is the newest.

    Words may run on from a code, so only its checksum tells where it ends.
    """
    for prefix in reversed([*re.finditer(_PREFIX, letters)][-_MOST_TRIED:]):
        digits = _DIGITS.findall(letters, prefix.end(), prefix.start() + _LONGEST)[0]
        data = b32decode(digits + "A" * (-len(digits) % 8), map01="I")[: len(digits) * 5 // 8]
        for end in range(1, len(data) - _CHECK_BYTES + 1):
            if data.startswith(_check(data[:end]), end):
                yield data[:end]


def _check(content: bytes) -> bytes:
    return crc32(content).to_bytes(_CHECK_BYTES)


def _pack_secrets(end: Endpoint) -> bytes:
    secrets = end.ufrag + end.password
    return b64decode(secrets + "A" * (-len(secrets) % 4))


def _pack_host(host: Host) -> bytes:
    if isinstance(host, UUID):
        return bytes((_MDNS,)) + host.bytes
    return bytes((_IPV4 if host.version == 4 else _IPV6,)) + host.packed


class _Body(BytesIO):
    """Each reading raises ValueError for what no phone would write."""

    @property
    def left(self) -> int:
        return len(self.getvalue()) - self.tell()

    def take(self, count: int) -> bytes:
        if count > self.left:
            raise ValueError("the code ends early")
        return self.read(count)

    def secrets(self, user: int, password: int) -> tuple[str, str]:
        if user < 4 or password < 22:  # ICE's minimums
            raise ValueError("a field is out of range")
        text = b64encode(self.take((user + password + 3) // 4 * 3)).decode()
        return text[:user], text[user : user + password]

    def host(self) -> Host:
        [kind] = self.take(1)
        if kind == _IPV4:
            return IPv4Address(self.take(4))
        if kind == _IPV6:
            return IPv6Address(self.take(16))
        if kind == _MDNS:
            return UUID(bytes=self.take(16))
        raise ValueError("an unknown kind of address")

    def port_on(self, host: Host) -> Address:
        address = Address(host, int.from_bytes(self.take(2)))
        if not address.is_one_machine:
            raise ValueError("no phone has such an address")
        return address


def _unpack(body: _Body) -> Code:
    length, [half] = body.left, body.take(1)
    if half > 1 or length > _ROOM:
        raise ValueError("a field is out of range")
    answers = body.take(_TAG_BYTES) if half else None
    secrets, fingerprint = body.secrets(*body.take(2)), body.take(32)
    addresses = [body.port_on(body.host())]
    while body.left:
        addresses.append(body.port_on(body.host()))
    return Code(Endpoint(*secrets, fingerprint, tuple(addresses)), answers)


def _unpack_crew(body: _Body) -> CrewCode:
    user, password, count = body.take(3)
    hosts, listeners = [body.host() for _host in range(count)], []
    while body.left:
        mark, secrets = body.take(MARK_BYTES), body.secrets(user, password)
        listeners.append((mark, Endpoint(*secrets, b"", tuple(map(body.port_on, hosts)))))
    if not (hosts and listeners):
        raise ValueError("it leads nowhere")
    return CrewCode(listeners)
