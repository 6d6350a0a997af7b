"""Taps each control of each kind of screen that a test draws, and keeps what is drawn next.

test_second_tap_sweep.py then lays those drawings out, and taps a second time. Each
tap is made in a copy of the process, so the test that drew the screen sees nothing of it.
"""

import gc
import hashlib
import json
import os
import re
import signal
import sys
import traceback
from functools import partial
from pathlib import Path
from weakref import WeakKeyDictionary

from tests.web import gallery

FOLDER = os.environ.get("KRAKEN_FIRST_TAPS")
GAPS_MS = (120, 300, 500, 700)
_HANG_SECONDS = 60
_PARTICULARS = re.compile(r"-?\d+,-?\d+|[0-9a-f]{8,}")  # a tile, or an id
_tried = set()
_looked_at = WeakKeyDictionary()  # each phone's drawing, as it was last time


def job(handler):
    """What a handler does, judged by its code and not by the page: plain values play no part."""
    if handler is None or type(handler) in (bool, int, str, tuple):
        return "_"
    if isinstance(handler, partial):
        return f"{job(handler.func)}({', '.join(map(job, handler.args))})"
    return getattr(handler, "__qualname__", type(handler).__name__)


def _jobs(phone):
    """By control. One that only says why it is unavailable has none."""
    controls = phone.app._gestures.controls
    jobs = {name: job(it.tap or it.hold or it.press or it.typed) for name, it in controls.items()}
    return {name: None if does.startswith("App.toast") else does for name, does in jobs.items()}


def try_each(phone, folder=None):
    if not (folder := folder or FOLDER) or not phone.html:
        return
    if _looked_at.get(phone) is phone.html:
        return
    _looked_at[phone] = phone.html
    sheet, top_layer = phone.app.sheet, phone.html.rpartition('class="overlay"')[2]
    screen = job(sheet) if sheet else re.sub(r"\d+", "", re.search("<main[^>]*", phone.html)[0])
    for name, does in _jobs(phone).items():
        kind = f"{screen}: {_PARTICULARS.sub('', name)} {does}"
        if kind in _tried or f'data-control="{name}"' not in top_layer:
            continue
        _tried.add(kind)
        file = Path(folder, f"{hashlib.sha256(kind.encode()).hexdigest()[:16]}.json")
        if file.exists():  # from another worker
            continue
        if child := os.fork():
            os.waitpid(child, 0)
            continue
        try:
            gc.disable()  # it would copy every page of the parent's memory
            signal.alarm(_HANG_SECONDS)
            gallery.FOLDER = sys.modules[__name__].FOLDER = None  # this copy keeps nothing else
            tap = {"kind": kind, "name": name, "frames": _frames(phone, name)}
            draft = file.with_suffix(f".{os.getpid()}")  # two workers may make the same tap
            draft.write_text(json.dumps(tap), encoding="utf-8")
            draft.replace(file)
        except Exception:
            traceback.print_exc()  # some tests plant a fault
        finally:
            os._exit(0)


def _frames(phone, name):
    """The screen before the tap, then each drawing and its milliseconds after the tap."""
    frames, now = [], 0

    def show(html):
        if not frames or html != phone.html:
            frames.append({"at": now, "html": html, "jobs": _jobs(phone)})
        phone.html = html

    show(phone.html)
    phone.show = show
    (phone.long_press if phone.app._gestures.controls[name].hold else phone.tap)(name)
    for now, before in zip(GAPS_MS, (0, *GAPS_MS), strict=False):
        if hasattr(phone, "radio"):
            phone.radio._air.settle()
        phone.wait((now - before) / 1000)
    return frames
