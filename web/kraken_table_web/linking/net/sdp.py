"""The few facts in a session description that differ between phones, out of it and back in."""

import re
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import TypeAlias
from uuid import UUID

from .setbacks import Setback, SetbackKind

# A UUID is the mDNS name behind which a browser hides its address.
Host: TypeAlias = IPv4Address | IPv6Address | UUID

MAX_MESSAGE = 262_144  # the most that every browser takes
_HOST_PRIORITY = 2_122_260_223

_UFRAG = re.compile(r"^a=ice-ufrag:([A-Za-z0-9+/]{4,32})\s*$", re.MULTILINE)
_PASSWORD = re.compile(r"^a=ice-pwd:([A-Za-z0-9+/]{22,64})\s*$", re.MULTILINE)
_FINGERPRINT = re.compile(
    r"^a=fingerprint:sha-256 ((?:[0-9a-f]{2}:?){32})\s*$", re.MULTILINE | re.IGNORECASE
)
_CANDIDATE = re.compile(
    r"^a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ (host|srflx)(.*)$", re.MULTILINE | re.IGNORECASE
)
_COST = re.compile(r"network-cost (\d+)")


@dataclass(frozen=True, slots=True)
class Address:
    host: Host
    port: int

    @property
    def is_one_machine(self) -> bool:
        host = self.host
        nobody = not isinstance(host, UUID) and (host.is_multicast or host.is_unspecified)
        return not nobody and 0 < self.port < 2**16


@dataclass(frozen=True, slots=True)
class Endpoint:
    ufrag: str
    password: str
    fingerprint: bytes  # of its certificate: whoever scans this is safe from a go-between
    addresses: tuple[Address, ...]  # the likeliest first


def read(sdp: str) -> Endpoint:
    """This phone's own description. Raises Setback."""
    ufrag, password, digest = (line.search(sdp) for line in (_UFRAG, _PASSWORD, _FINGERPRINT))
    if not (ufrag and password and digest):
        raise Setback(SetbackKind.UNSUPPORTED)
    ranks: dict[Address, tuple[bool, int, bool]] = {}
    public = None  # as a STUN server saw it: one is enough, and goes first
    for name, port, kind, extras in _CANDIDATE.findall(sdp):
        with suppress(ValueError):
            host = UUID(name.removesuffix(".local")) if ".local" in name else ip_address(name)
            # A code has room for few addresses: Wi-Fi goes before mobile data, then short first.
            cost = int(found[1]) if (found := _COST.search(extras)) else 0
            address, is_short = Address(host, int(port)), isinstance(host, IPv4Address)
            if kind == "srflx" and is_short:
                address = public = public or address
            ranks[address] = address != public, cost, not is_short
    addresses = sorted((each for each in ranks if each.is_one_machine), key=ranks.__getitem__)
    if not addresses:
        raise Setback(SetbackKind.NO_NETWORK)
    fingerprint = bytes.fromhex(digest[1].replace(":", ""))
    return Endpoint(ufrag[1], password[1], fingerprint, tuple(addresses))


def as_offer(endpoint: Endpoint) -> str:
    # "active" makes the answerer wait for the DTLS handshake instead of starting it, so that no
    # timer runs out however late its answer is carried back.
    return _describe(endpoint, "active")


def as_answer(endpoint: Endpoint) -> str:
    return _describe(endpoint, "passive")


def _describe(endpoint: Endpoint, setup: str) -> str:
    lines = [
        "v=0",
        "o=- 1 1 IN IP4 0.0.0.0",
        "s=-",
        "t=0 0",
        "a=group:BUNDLE 0",
        "m=application 9 UDP/DTLS/SCTP webrtc-datachannel",
        "c=IN IP4 0.0.0.0",
        "a=mid:0",
        f"a=ice-ufrag:{endpoint.ufrag}",
        f"a=ice-pwd:{endpoint.password}",
        f"a=fingerprint:sha-256 {endpoint.fingerprint.hex(':').upper()}",
        f"a=setup:{setup}",
        "a=sctp-port:5000",
        f"a=max-message-size:{MAX_MESSAGE}",
    ]
    for rank, address in enumerate(endpoint.addresses):
        host = f"{address.host}.local" if isinstance(address.host, UUID) else address.host
        priority = _HOST_PRIORITY - 256 * rank
        lines.append(f"a=candidate:{rank + 1} 1 udp {priority} {host} {address.port} typ host")
    return "\r\n".join([*lines, ""])
