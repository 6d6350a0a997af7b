"""Starting the app on whatever provides its ports."""

from functools import partial

from kraken_table.core.chance import Chance

from .app import App
from .games import BOXES
from .home import Home
from .importing import take_in
from .linking import returning
from .linking.ports import FetchTackle
from .other_tab import OtherTab
from .ports import Device, Display, Store
from .preferences import adopt_language
from .quick_html import take_short_cuts
from .saved_games import resume
from .shelf import Shelf


async def launch(
    display: Display,
    device: Device,
    store: Store,
    chance: Chance,
    fetch_tackle: FetchTackle | None = None,
) -> App:
    take_short_cuts()
    alone = await device.claim_tab()
    shelf = Shelf(store)
    await shelf.open()
    app = App(display, device, shelf, chance, Home, fetch_tackle)
    app.boxes, app.take_in = BOXES, partial(take_in, app)
    adopt_language(app)

    async def take_up() -> None:
        await shelf.open()  # as the other tab left it
        adopt_language(app)
        _carry_on(app)

    if alone:
        _carry_on(app)
    else:
        app.go(OtherTab(app))
        app.refresh()
        device.queue_tab(lambda: app.spawn(take_up()))
    return app


def _carry_on(app: App) -> None:
    app.go(Home(app))
    returning.carry_on(app, BOXES)
    if saved := app.shelf.games.get(app.shelf.settings.open_game or ""):
        resume(app, saved)
    # Coming back shows only what is already saved, so there is nothing to wait for.
    app.refresh(withhold=False)
