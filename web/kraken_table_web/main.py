"""The app's entry point in the browser."""

import secrets
from functools import partial

from kraken_table.core.chance import SeededChance

from .adapters.device import BrowserDevice
from .adapters.link_ports import fetch_link_ports
from .adapters.page import BrowserPage
from .adapters.still import take_over
from .launch import launch, still


async def start() -> None:
    page = BrowserPage()
    chance = SeededChance(secrets.token_hex())
    app = await launch(page, BrowserDevice(), chance, fetch_link_ports)
    page.listen(app)
    take_over(app, partial(still, app))
