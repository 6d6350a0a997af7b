"""The app's entry point in the browser."""

import secrets

from kraken_table.core.chance import SeededChance

from .adapters.device import BrowserDevice
from .adapters.page import BrowserPage
from .adapters.store import BrowserStore
from .adapters.tackle import fetch_tackle
from .launch import launch


async def start() -> None:
    page = BrowserPage()
    chance = SeededChance(secrets.token_hex())
    app = await launch(page, BrowserDevice(), BrowserStore(), chance, fetch_tackle)
    page.listen(app)
