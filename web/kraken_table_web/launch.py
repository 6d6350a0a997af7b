"""Starting the app on whatever provides its ports."""

from kraken_table.core.chance import Chance

from .app import App
from .home import Home
from .linking.ports import FetchTackle
from .ports import Device, Display, Store
from .saved_games import resume
from .shelf import Shelf


async def launch(
    display: Display,
    device: Device,
    store: Store,
    chance: Chance,
    fetch_tackle: FetchTackle | None = None,
) -> App:
    shelf = Shelf(store)
    await shelf.open()
    app = App(display, device, shelf, chance, Home, fetch_tackle)
    if saved := shelf.games.get(shelf.settings.open_game or ""):
        resume(app, saved)
    # Coming back shows only what is already saved, so there is nothing to wait for.
    app.refresh(withhold=False)
    return app
