"""Quick starts for tests: one real snapshot, made under Node, and handed to every page."""

import hashlib
import os
import threading
from functools import cache
from http import HTTPStatus

from tooling.project import CACHE, SHELL, files_in, fingerprint, node

PATH = "test-snapshot"
_making = threading.Lock()

# The page finds it as if it had stored it, and so makes none of its own.
HAND_OVER = f"""if (globalThis.caches && location.protocol !== "about:") {{
  let fetched; // once: an unread response would keep the service worker busy
  const match = caches.match.bind(caches);
  caches.match = (url, options) =>
    options?.cacheName?.endsWith(" snapshot") && !sessionStorage.discarded
      ? (fetched ??= fetch("{PATH}"))
      : match(url, options);
  const remove = caches.delete.bind(caches);
  caches.delete = async (name) =>
    name.endsWith(" snapshot") && !sessionStorage.discarded
      ? (sessionStorage.discarded = true)
      : remove(name);
}}"""


@cache
def _snapshot(site):
    inputs = [file for part in ("pyodide", "wheels") for file in files_in(site / part)]
    place = f"snapshot-{hashlib.sha256(bytes(site)).hexdigest()[:8]}"
    file = CACHE / f"{place}-{fingerprint(*inputs, *files_in(SHELL / 'snapshot'))}"
    if not file.exists():
        for stale in set(CACHE.glob(f"{place}-*")) - {file}:
            stale.unlink(missing_ok=True)
        CACHE.mkdir(exist_ok=True)
        draft = CACHE / f"draft-{os.getpid()}"
        node("snapshot.mjs", site, draft)
        draft.replace(file)
    return file.read_bytes()


def of(site):
    with _making:
        return _snapshot(site)


def send(handler, body):
    handler.send_response(HTTPStatus.OK)
    handler.send_header("Content-Length", len(body))
    handler.send_header("Cache-Control", "no-store")
    handler.end_headers()
    handler.wfile.write(body)
