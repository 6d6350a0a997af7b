"""Pairing codes: one end of a link, short enough to scan in a dim room.

A code is "KT" and then base 32, which QR codes pack tightly and which has no case:

    version (1 byte) | body | CRC-32 of both (4)

That much never changes, so that any release can tell a newer code from a damaged one. In
version 1 the body is:

    0 for an invitation, or 1 and the invitation's tag (3) for a reply
    the lengths of the ICE user and password (1 each), then both at six bits a character
    the certificate's SHA-256 fingerprint (32)
    one or more addresses: kind (1), host (4 or 16), port (2)
"""

import re
from base64 import b32decode, b32encode, b64decode, b64encode
from binascii import crc32
from dataclasses import dataclass
from io import BytesIO
from ipaddress import IPv4Address, IPv6Address
from uuid import UUID

from .sdp import Address, Endpoint, Host
from .setbacks import Cause, Setback

VERSION = 1
MAX_LENGTH = 150
MAX_PASTE = 2000

_PREFIX = "KT"
_CHECK_BYTES = 4
_TAG_BYTES = 3
_ROOM = (MAX_LENGTH - len(_PREFIX)) * 5 // 8 - 1 - _CHECK_BYTES
_IPV4, _IPV6, _MDNS = range(3)
# Chat apps wrap, hyphenate and quote what passes through them, and add invisible marks.
_PADDING = re.compile("[\\s\\-\"'`\u00ad\u200b-\u200f\u2018-\u201d\u202a-\u202e\u2060\ufeff]")


@dataclass(frozen=True, slots=True)
class Code:
    endpoint: Endpoint
    answers: bytes | None = None  # a reply names its invitation's tag

    @property
    def tag(self) -> bytes:
        # The password is new for every connection, which a certificate need not be.
        return _check(self.endpoint.password.encode())[:_TAG_BYTES]


def write(code: Code) -> str:
    """Leaves out the addresses that do not fit. Raises Setback if none does."""
    end = code.endpoint
    secrets = end.ufrag + end.password
    head = body = b"".join(
        (
            b"\0" if code.answers is None else b"\1" + code.answers,
            bytes((len(end.ufrag), len(end.password))),
            b64decode(secrets + "A" * (-len(secrets) % 4)),
            end.fingerprint,
        )
    )
    for packed in map(_pack, end.addresses):
        if len(body) + len(packed) <= _ROOM:
            body += packed
    if body == head:
        raise Setback(Cause.UNSUPPORTED)
    return envelop(VERSION, body)


def envelop(version: int, body: bytes) -> str:
    content = bytes((version,)) + body
    return _PREFIX + b32encode(content + _check(content)).decode().rstrip("=")


def read(text: str) -> Code:
    """Raises Setback: FOREIGN_CODE, DAMAGED_CODE or NO_COMMON_VERSION."""
    text = _PADDING.sub("", text[:MAX_PASTE]).upper()
    if not text.startswith(_PREFIX):
        raise Setback(Cause.FOREIGN_CODE)
    digits = text.removeprefix(_PREFIX)
    try:
        data = b32decode(digits + "=" * (-len(digits) % 8), map01="I")
        content = data[:-_CHECK_BYTES]
        if not content or data[-_CHECK_BYTES:] != _check(content):
            raise ValueError("the checksum differs")
        if content[0] != VERSION:
            raise Setback(Cause.NO_COMMON_VERSION)
        return _unpack(content[1:])
    except ValueError as error:
        raise Setback(Cause.DAMAGED_CODE) from error


def _check(content: bytes) -> bytes:
    return crc32(content).to_bytes(_CHECK_BYTES)


def _pack(address: Address) -> bytes:
    host = address.host
    if isinstance(host, UUID):
        kind, packed = _MDNS, host.bytes
    else:
        kind, packed = _IPV4 if host.version == 4 else _IPV6, host.packed
    return bytes((kind,)) + packed + address.port.to_bytes(2)


def _unpack(body: bytes) -> Code:
    stream = BytesIO(body)

    def take(count: int) -> bytes:
        if len(taken := stream.read(count)) < count:
            raise ValueError("the code ends early")
        return taken

    def host(kind: int) -> Host:
        if kind == _IPV4:
            return IPv4Address(take(4))
        if kind == _IPV6:
            return IPv6Address(take(16))
        if kind == _MDNS:
            return UUID(bytes=take(16))
        raise ValueError("an unknown kind of address")

    [half] = take(1)
    answers = take(_TAG_BYTES) if half else None
    user, password = take(2)
    if half > 1 or user < 4 or password < 22 or len(body) > _ROOM:  # the minimums are ICE's
        raise ValueError("a field is out of range")
    secrets = b64encode(take((user + password + 3) // 4 * 3)).decode()
    fingerprint = take(32)
    addresses = []
    while kind := stream.read(1):
        addresses.append(Address(host(kind[0]), int.from_bytes(take(2))))
    if not addresses or not all(address.is_one_machine for address in addresses):
        raise ValueError("no phone has such an address")
    ufrag, secret = secrets[:user], secrets[user : user + password]
    return Code(Endpoint(ufrag, secret, fingerprint, tuple(addresses)), answers)
