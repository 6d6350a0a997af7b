"""Why two phones most likely cannot reach each other. Both judge by the same addresses."""

from ipaddress import IPv4Address, IPv4Network, IPv6Address, ip_network

from .sdp import Endpoint
from .setbacks import SetbackKind

_HOME = IPv4Network("192.168.0.0/16")
_WIFI = _HOME, IPv4Network("172.16.0.0/12")  # 10/8 may be a Wi-Fi, a carrier or a tunnel
_TUNNELS = IPv4Network("10.0.0.0/8"), IPv4Network("172.16.0.0/24"), IPv4Network("198.18.0.0/15")

_Host = IPv4Address | IPv6Address


def likely_cause(own: Endpoint, other: Endpoint, *, nearby_refused: bool) -> SetbackKind:
    if nearby_refused:
        return SetbackKind.NEARBY_DEVICES
    sides = _hosts(own), _hosts(other)
    if not all(sides):  # a browser with no camera hides its address
        return SetbackKind.ISOLATED
    shared = {*map(_subnet, sides[0])} & {*map(_subnet, sides[1])}
    if any(_is_tunnel(it) and _subnet(it) not in shared for side in sides for it in side):
        return SetbackKind.VPN
    if shared:
        return SetbackKind.ISOLATED
    on_wifi = (any(it in wifi for it in side for wifi in _WIFI) for side in sides)
    return SetbackKind.OTHER_NETWORK if all(on_wifi) else SetbackKind.MOBILE_DATA


def _hosts(end: Endpoint) -> list[_Host]:
    return [it.host for it in end.addresses if isinstance(it.host, _Host)]


def _subnet(host: _Host) -> object:
    bits = 64 if host.version == 6 else 24 if host in _HOME else 16
    return ip_network((host, bits), strict=False)


def _is_tunnel(host: _Host) -> bool:
    # A VPN numbers its few ends from the start of a range, and a carrier its many from anywhere.
    return any(host in it for it in _TUNNELS) and host.packed[2] == 0
