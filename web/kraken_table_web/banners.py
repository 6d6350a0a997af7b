"""Warnings about the phone itself, which may stand above any screen."""

from htpy import Node, button, div, p, span

from .storage.local import Storage
from .text.language import _
from .ui.drawing import Ui, art


def not_saved(storage: Storage) -> Node:
    if storage.trouble is None:
        return None
    if storage.trouble.full:
        text = _("Not saved: this phone’s storage is full. Play on, but keep the app open.")
    else:
        text = _("Not saved: the browser refuses storage. Play on, but keep the app open.")
    return p(".trouble", id="trouble", role="alert")[art("warning"), text]


def auto_lock(ui: Ui, storage: Storage, *, covered: bool) -> Node:
    """Once dismissed, it is only in “Check this phone”."""
    if storage.settings.knows_auto_lock:
        return None

    def dismiss() -> None:
        storage.settings.knows_auto_lock = True
        storage.keep_settings()

    text = _("The screen may lock. Lengthen Auto-Lock in the phone’s settings.")
    return div(id="banner-auto-lock", role="status", inert=covered)[
        button(".trouble", ui.tap("auto-lock", dismiss))[
            art("phone"), span(".trouble-text")[text], span(".remedy")[_("Got it")]
        ]
    ]
