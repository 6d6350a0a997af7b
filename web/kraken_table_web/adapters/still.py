"""The still of the home screen, which shows until Python answers."""

import json
from collections.abc import Callable

from pyodide.ffi import create_proxy

from kraken_table_web.app import App
from kraken_table_web.text.language import _

from .glue import glue


def take_over(app: App, draw_still: Callable[[], str]) -> None:
    """Carry out the tap that it kept, and draw the stills for later starts."""
    glue.still.drawWith(create_proxy(draw_still))
    if not (touch := json.loads(glue.still.takeOver())):
        return
    control, finger = touch
    if control is None:
        app.toast(_("This has changed. Pause, then tap."))
        app.refresh()
    elif finger is None:
        app.tap(control, by_pointer=False)
    else:
        app.press(finger, control)
