"""`export --relay` and the broker in `serve --rooms`, on a stand-in for the site. Loopback only."""

import asyncio
import base64
import hashlib
import re
import ssl
import threading
from contextlib import ExitStack, contextmanager
from http.client import HTTPConnection

import pytest
from websockets import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from kraken_table.table.room_link import secret_in
from kraken_table_cli import hosting, outside, relay, server
from tooling.project import SHELL, fingerprint

from .test_hosting import get, pems, refusal, run

__all__ = ["pems"]

TOPIC = b"kt/" + b"a" * 32


def integrity(page):
    return base64.b64encode(hashlib.sha256(page.read_bytes()).digest()).decode()


@pytest.fixture(autouse=True)
def site(tmp_path, monkeypatch):
    (site := tmp_path / "site").mkdir()
    page = site / "index.html"
    page.write_text(outside.naming(outside.PUBLIC, (SHELL / "index.html").read_text("utf-8")))
    (site / "sw.js").write_text(f"sha256-{integrity(page)} {fingerprint(page)}")
    monkeypatch.setattr(hosting, "SITES", [site])
    return site


def servers_in(page):
    patterns = (
        "connect-src 'self' data:([^;]*)",
        '"relays" content="([^"]*)',
        '"stun" content="([^"]*)',
    )
    return [re.search(pattern, page)[1].split() for pattern in patterns]


OURS, PUBLIC = ["wss://a.example:8081/Mqtt", "wss://b.example"], [*outside.PUBLIC.relays]


@pytest.mark.parametrize(
    ("options", "relays", "stun"),
    [
        ([], PUBLIC, [*outside.PUBLIC.stun]),
        (
            ["--relay", " WSS://A.example:8081/Mqtt\r", "--relay", OURS[1], "--relay", OURS[1]],
            OURS,
            [],
        ),
        (["--relay", OURS[1], "--stun", "C.example:3478"], OURS[1:], ["stun:c.example:3478"]),
        (["--stun", "stun:c.example"], PUBLIC, ["stun:c.example"]),
        (["--no-relay"], [], []),
    ],
)
def test_the_policy_allows_exactly_the_relays_and_the_worker_knows_the_page(
    tmp_path, options, relays, stun
):
    out = tmp_path / "out"
    assert run("export", out, *options).exit_code == 0
    page = out / "index.html"
    assert servers_in(page.read_text()) == [relays, relays, stun]
    assert (out / "sw.js").read_text() == f"sha256-{integrity(page)} {fingerprint(page)}"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        *((["--relay", url], "wss://HOST") for url in ("", "a.example", "https://a.example")),
        *(
            (["--relay", f"wss://{rest}"], "wss://HOST")
            for rest in ("*", "a:0", "a:70000", "u:p@a", "a/; x", 'a"')
        ),
        (["--stun", "turn:a.example"], "stun:HOST"),
        (["--no-relay", "--stun", "a.example"], "--no-relay"),
        (["--relay", "wss://a.example"] * 9, "at most 8"),
    ],
)
def test_a_bad_server_is_refused_before_anything_is_written(tmp_path, options, cause):
    assert cause in refusal("export", tmp_path / "out", *options)
    assert not (tmp_path / "out").exists()


def test_serve_prints_a_rooms_link_and_keeps_to_loopback_unless_asked(monkeypatch):
    bound = []
    monkeypatch.setattr(
        server.SiteServer, "serve_forever", lambda it: bound.append(it.server_address[0])
    )
    first, *_code, last = run("serve", "--rooms", "--port", 0).stdout.splitlines()
    assert bound == ["127.0.0.1"]
    assert secret_in(first)
    assert "--host" in last
    advice = " ".join(hosting._advice(rooms=True, is_shut_in=False, is_plain=True))
    assert "plain http" in advice


@contextmanager
def serving(site, tls=None):
    with (
        relay.running_relay() as port,
        server.listen(site, 0, tls=tls, relay_port=port) as listener,
    ):
        threading.Thread(target=listener.serve_forever, args=[0.01]).start()
        try:
            yield listener.server_port
        finally:
            listener.shutdown()


def text(data):
    return len(data).to_bytes(2) + data


def packet(kind, body):
    length, rest = b"", len(body)
    while rest > 127:
        length, rest = length + bytes([rest & 127 | 128]), rest >> 7
    return bytes([kind]) + length + bytes([rest]) + body


class Client:
    """Just enough MQTT 3.1.1."""

    def __init__(self, socket):
        self.socket = socket
        socket.send(packet(0x10, text(b"MQTT") + b"\4\2\0\0" + text(socket.id.hex.encode())))
        assert self.next() == b"\x20\2\0\0"

    def next(self):
        return self.socket.recv(timeout=30)

    def may_subscribe(self, topic):
        self.socket.send(packet(0x82, b"\0\1" + text(topic) + b"\0"))
        return self.next()[-1] == 0

    def publish(self, data, *, retain=False):
        self.socket.send(packet(0x30 | retain, text(TOPIC) + data))


@pytest.fixture
def client(site):
    with serving(site) as port, ExitStack() as stack:
        url = f"ws://127.0.0.1:{port}/relay"
        yield lambda: Client(stack.enter_context(connect(url, subprotocols=["mqtt"], proxy=None)))


def test_the_served_page_names_only_the_relay_beside_it(site):
    with serving(site) as port:
        page = get(HTTPConnection("127.0.0.1", port), "/?from=a-chat").read().decode()
        assert get(HTTPConnection("127.0.0.1", port), "/relay").status == 426
    assert servers_in(page) == [[], ["relay"], []]


def test_the_relay_shares_the_sites_certificate(site, pems):
    trust = ssl.create_default_context(cafile=pems / "good.crt")
    with serving(site, server.load_certificate(pems / "good.crt", pems / "good.key")) as port:
        url = f"wss://127.0.0.1:{port}/relay"
        with connect(url, ssl=trust, subprotocols=["mqtt"], proxy=None) as socket:
            client = Client(socket)
            assert client.may_subscribe(TOPIC)
            client.publish(bytes(16_500))
            assert client.next().endswith(bytes(16_500))


def test_it_takes_a_few_of_the_apps_topics_and_keeps_nothing(client):
    one, other = client(), client()
    assert one.may_subscribe(TOPIC)
    one.publish(b"kept?", retain=True)
    assert one.next().endswith(b"kept?")
    assert not any(map(other.may_subscribe, (b"#", b"kt/+", b"$SYS/broker")))
    topics = [TOPIC, *(b"kt/%032x" % number for number in range(relay.MAX_TOPICS))]
    assert [*map(other.may_subscribe, topics)] == [True] * relay.MAX_TOPICS + [False]
    assert other.may_subscribe(TOPIC)
    one.publish(b"fresh")
    assert other.next().endswith(b"fresh")


def test_too_long_a_message_and_one_client_too_many_cost_the_others_nothing(client, monkeypatch):
    monkeypatch.setattr(relay, "MAX_CLIENTS", 2)
    one, other = client(), client()
    with pytest.raises(InvalidStatus, match="503"):
        client()
    assert one.may_subscribe(TOPIC)
    other.publish(bytes(relay.MAX_MESSAGE_BYTES + 1))
    with pytest.raises(ConnectionClosed):
        other.next()
    one.publish(b"still here")
    assert one.next().endswith(b"still here")


def test_a_client_that_floods_is_made_to_wait(client, monkeypatch):
    waits, sleep = [], asyncio.sleep

    async def note(seconds):
        waits.append(seconds)
        await sleep(min(seconds, 0.01))

    one = client()
    assert one.may_subscribe(TOPIC)
    monkeypatch.setattr(relay, "BYTES_PER_SECOND", 100)
    monkeypatch.setattr(asyncio, "sleep", note)
    one.publish(bytes(16_000))
    one.next()
    assert max(waits) > 100
