"""`kraken-table serve` and `export`, on a small stand-in for the site. Loopback only."""

import gzip
import socket
import ssl
import subprocess
import threading
from contextlib import contextmanager
from http.client import HTTPConnection, HTTPSConnection
from types import SimpleNamespace

import pytest
import segno
from typer.testing import CliRunner

from kraken_table_cli import hosting, server
from kraken_table_cli.main import app


@pytest.fixture(autouse=True)
def site(tmp_path, monkeypatch):
    site = tmp_path / "site"
    (site / "app").mkdir(parents=True)
    for name in ["index.html", "sw.js", "app/a.mjs", "app/a.wasm", "a.webmanifest"]:
        (site / name).write_text(f"this is {name}")
    (tmp_path / "private.txt").write_text("not for phones")
    monkeypatch.setattr(hosting, "SITES", [site])
    return site


@pytest.fixture(scope="module")
def pems(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pems")
    request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=kraken"
    request += " -addext subjectAltName=IP:127.0.0.1"
    for name, lock in [("good", "-nodes"), ("other", "-nodes"), ("locked", "-passout pass:word")]:
        command = f"{request} {lock} -out {name}.crt -keyout {name}.key"
        subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)
    (folder / "rubbish").write_text("rubbish")
    return folder


@contextmanager
def running(site, tls=None):
    with server.listen(site, 0, tls=tls) as listener:
        threading.Thread(target=listener.serve_forever, args=[0.01]).start()
        try:
            yield listener.server_address
        finally:
            listener.shutdown()


def get(connection, path, **headers):
    connection.request("GET", path, headers=headers)
    return connection.getresponse()


def run(*arguments):
    return CliRunner().invoke(app, [*map(str, arguments)])


def refusal(*arguments):
    result = run(*arguments)
    assert result.exit_code == 2
    [line] = result.stderr.splitlines()
    return line


@pytest.mark.parametrize("encoding", ["identity", "gzip"])
def test_files_have_the_types_that_browsers_insist_on(site, encoding):
    with running(site) as address:
        for path, kind in [
            ("/", "text/html"),
            ("/app/a.mjs", "text/javascript"),
            ("/app/a.wasm", "application/wasm"),
            ("/a.webmanifest", "application/manifest+json"),
        ]:
            response = get(HTTPConnection(*address), path, **{"Accept-Encoding": encoding})
            assert response.getheader("Content-Type") == kind
            body = response.read()
            if encoding == "gzip" and "manifest" not in path:
                body = gzip.decompress(body)
            assert body.startswith(b"this is")


def test_nothing_but_the_sites_files_is_served(site):
    with running(site) as address:
        for path in ["/../private.txt", "/%2e%2e/private.txt", "/app/", "/gone.js", "/%00.js"]:
            assert get(HTTPConnection(*address), path, **{"Accept-Encoding": "gzip"}).status == 404


@pytest.mark.parametrize("encoding", ["identity", "gzip"])
def test_a_path_that_no_file_could_have_gets_an_answer(site, encoding):
    paths = [
        "/%ed%a0%80.js",
        "/%ed%a0%80/",
        "/%ff.js",
        "/%00",
        f"/{'a' * 5000}.js",
        "x://[/../../app",
    ]
    with running(site) as address:
        for path in paths:
            headers = {"Accept-Encoding": encoding}
            assert get(HTTPConnection(*address), path, **headers).status == 404


def test_https_is_not_held_up_by_a_silent_phone(site, pems):
    trust = ssl.create_default_context(cafile=pems / "good.crt")
    tls = server.load_certificate(pems / "good.crt", pems / "good.key")
    with running(site, tls) as address, socket.create_connection(address):
        connection = HTTPSConnection(*address, context=trust, timeout=30)
        assert get(connection, "/sw.js").read() == b"this is sw.js"


@pytest.mark.parametrize(
    ("certificate", "key", "cause"),
    [
        ("absent", "good.key", "cannot read"),
        ("good.crt", "absent", "cannot read"),
        ("rubbish", "good.key", "not a certificate"),
        ("good.crt", "rubbish", "not the key of"),
        ("good.crt", "other.key", "not the key of"),
        ("locked.crt", "locked.key", "passphrase"),
        ("good.crt", None, "--key"),
        (None, "good.key", "--cert"),
    ],
)
def test_a_bad_certificate_is_refused_with_its_cause(pems, certificate, key, cause):
    given = {"cert": certificate, "key": key}
    assert cause in refusal("serve", *(f"--{k}={pems / v}" for k, v in given.items() if v))


def test_a_busy_or_impossible_port_is_refused(site):
    with running(site) as (_host, port):
        assert f"port {port}" in refusal("serve", "--port", port)
    assert "65535" in refusal("serve", "--port", 70000)


def test_the_usual_port_gives_way_to_a_free_one(site, monkeypatch):
    with running(site) as (_host, port):
        monkeypatch.setattr(server, "USUAL_PORT", port)
        with server.listen(site, None) as second:
            assert second.server_port != port


def test_serve_keeps_to_loopback_and_prints_its_address_as_a_qr_code(monkeypatch):
    bound = []
    monkeypatch.setattr(
        server.SiteServer, "serve_forever", lambda it: bound.extend(it.server_address)
    )
    first, *drawn, last = run("serve", "--port", 0).stdout.splitlines()
    host, port = bound
    assert host == "127.0.0.1"
    assert f"http://{host}:{port}/" in first
    assert "Only this computer" in last
    dark = [[block not in light for block in line] for line in drawn for light in ("▀█", "▄█")]
    wanted = [[*map(bool, row)] for row in segno.make_qr(first.split()[1]).matrix_iter()]
    assert dark[: len(wanted)] == wanted


def test_every_address_is_shown_as_one_that_a_phone_can_reach(monkeypatch):
    own = ["127.0.0.1", ("fe80::1", 0, 2), "172.17.0.1", "192.168.1.20"]
    adapter = SimpleNamespace(ips=[SimpleNamespace(ip=ip) for ip in own])
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [adapter])
    assert hosting.reachable_at("0.0.0.0") == ["192.168.1.20", "172.17.0.1", "127.0.0.1"]
    assert hosting.reachable_at("::1") == ["[::1]"]


def test_export_fills_only_a_new_or_empty_folder(tmp_path):
    out = tmp_path / "new" / "folder"
    assert run("export", out).exit_code == 0
    assert (out / "app" / "a.wasm").read_text() == "this is app/a.wasm"
    (out / "sw.js").write_text("mine")
    assert "not empty" in refusal("export", out)
    assert "is a file" in refusal("export", out / "sw.js")
    assert "cannot write" in refusal("export", out / "sw.js" / "below")
    assert (out / "sw.js").read_text() == "mine"


def test_a_checkout_that_has_built_nothing_says_so(site):
    (site / "sw.js").unlink()
    assert "build.py" in refusal("serve")
