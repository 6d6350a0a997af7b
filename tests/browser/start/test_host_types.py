"""Hosts that do not know a file's type."""

from http import HTTPStatus

import pytest

from tests.browser.harness import open_app, reload_app, wait_for_snapshot
from tests.browser.hosting import WASM, expect_failure, retry
from tests.browser.start.test_snapshot import started


def as_plain_text(handler):
    body = (handler.site.folder / handler.path[1:]).read_bytes()
    handler.send_response(HTTPStatus.OK)
    handler.send_header("Content-Type", "text/plain")
    handler.send_header("Content-Length", len(body))
    handler.end_headers()
    handler.wfile.write(body)


@pytest.mark.long
def test_a_mistyped_script_is_named_and_mistyped_webassembly_does_no_harm(phone, site):
    script = site.path_of("pyodide/*/pyodide.asm.mjs")
    site.faults[script] = site.faults[site.path_of(WASM)] = as_plain_text
    phone.goto(site.url)
    expect_failure(phone, "wrong type")
    assert f"{script}: served as text/plain" in phone.locator("#boot-trace").text_content()

    del site.faults[script]
    retry(phone)


@pytest.mark.long
def test_a_snapshot_is_made_from_mistyped_webassembly(new_phone, site):
    site.faults[site.path_of(WASM)] = as_plain_text
    open_app(new_phone, site)
    wait_for_snapshot(new_phone)
    site.stop()
    reload_app(new_phone)
    assert started(new_phone) == "snapshot"
