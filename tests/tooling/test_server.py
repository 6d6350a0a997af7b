import threading
from http.client import HTTPConnection

import pytest

from tooling import server
from tooling.project import BuildError


@pytest.fixture
def running(tmp_path):
    with server.listen(tmp_path, 0) as listener:
        threading.Thread(target=listener.serve_forever, args=[0.01]).start()
        yield listener
        listener.shutdown()


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("a.mjs", "text/javascript"),
        ("a.wasm", "application/wasm"),
        ("a.webmanifest", "application/manifest+json"),
    ],
)
def test_files_have_the_types_that_browsers_insist_on(running, tmp_path, name, kind):
    (tmp_path / name).touch()
    connection = HTTPConnection(*running.server_address)
    connection.request("GET", f"/{name}")
    assert connection.getresponse().getheader("Content-Type") == kind


def test_a_chosen_port_that_is_taken_is_reported(running, tmp_path):
    with pytest.raises(BuildError, match=f"port {running.server_port} .*--port"):
        server.listen(tmp_path, running.server_port)


def test_the_usual_port_gives_way_to_a_free_one(running, tmp_path, monkeypatch):
    monkeypatch.setattr(server, "USUAL_PORT", running.server_port)
    with server.listen(tmp_path, None) as second:
        assert second.server_address[0] == "127.0.0.1"
        assert second.server_port != running.server_port
