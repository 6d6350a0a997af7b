"""The servers that a built site may reach. Standard library only, because `build.py` uses it."""

import base64
import hashlib
import re
from dataclasses import dataclass
from pathlib import Path

MAX_SERVERS = 8
OWN_RELAY = "relay"  # a path beside the page

_HOST = r"[a-z0-9](?:[a-z0-9.-]{0,251}[a-z0-9])?(?::(\d{1,5}))?"
_RELAY = re.compile(rf"(wss?://{_HOST})(/[\w./~-]{{0,200}})?", re.IGNORECASE | re.ASCII)
_STUN = re.compile(rf"(?:stun:(?://)?)?({_HOST})", re.IGNORECASE | re.ASCII)


@dataclass(frozen=True, slots=True)
class Servers:
    relays: tuple[str, ...] = ()
    stun: tuple[str, ...] = ()


# None needs an account, and none promises anything.
PUBLIC = Servers(
    (
        "wss://broker.emqx.io:8084/mqtt",
        "wss://broker.hivemq.com:8884/mqtt",
        "wss://test.mosquitto.org:8081/mqtt",
    ),
    ("stun:stun.cloudflare.com:3478", "stun:stun.l.google.com:19302"),
)


def relay_url(typed: str) -> str:
    """Raises ValueError."""
    found = _RELAY.fullmatch(typed.strip())
    if not (found and _is_port(found[2])):
        raise ValueError(f"--relay takes wss://HOST[:PORT][/PATH], or ws://, and not {typed!r}")
    return found[1].lower() + (found[3] or "")


def stun_url(typed: str) -> str:
    """Raises ValueError."""
    found = _STUN.fullmatch(typed.strip())
    if not (found and _is_port(found[2])):
        raise ValueError(f"--stun takes stun:HOST[:PORT], and not {typed!r}")
    return f"stun:{found[1].lower()}"


def _is_port(digits: str | None) -> bool:
    return digits is None or 0 < int(digits) < 2**16


def naming(servers: Servers, page: str) -> str:
    """The page with these servers in place of its own, and a policy that allows no other relay."""
    allowed = ["'self'", "data:", *(url for url in servers.relays if url != OWN_RELAY)]
    for start, words, end in (
        ("connect-src ", allowed, ";"),
        ('<meta name="relays" content="', servers.relays, '"'),
        ('<meta name="stun" content="', servers.stun, '"'),
    ):
        page = re.sub(f"(?<={start})[^{end}]*", " ".join(words), page, count=1)
    return page


def files_naming(servers: Servers, site: Path) -> dict[str, bytes]:
    """By name, those that change: the page, and the service worker that holds its hashes."""
    old, worker = (site / "index.html").read_bytes(), (site / "sw.js").read_bytes()
    new = naming(servers, old.decode()).encode()
    for before, after in zip(_hashes(old), _hashes(new), strict=True):
        worker = worker.replace(before, after)
    return {"index.html": new, "sw.js": worker}


def _hashes(page: bytes) -> tuple[bytes, bytes]:
    """Its integrity and its revision, as the build writes them."""
    digest = hashlib.sha256(page).digest()
    return base64.b64encode(digest), hashlib.sha256(digest).hexdigest()[:12].encode()
