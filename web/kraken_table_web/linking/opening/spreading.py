"""From a game's menu to other phones."""

from functools import partial

from htpy import div, p

from kraken_table.core.errors import BadOptions, BadRecord
from kraken_table.table.member import Member
from kraken_table_web.app import App
from kraken_table_web.play.game_entry import GameEntries
from kraken_table_web.ports.links import LinkPorts
from kraken_table_web.storage.formats import SavedGame
from kraken_table_web.text.language import _, pgettext
from kraken_table_web.text.refusals import in_words
from kraken_table_web.ui.drawing import Sheet, Ui

from ..routing.moving import Departure
from ..routing.router import Router
from ..screens.frame import choice
from ..table.storage import TableStorage
from .resume import with_link_ports


def sheet(game_entries: GameEntries, app: App, saved: SavedGame, ui: Ui) -> Sheet:
    def move_out(link_ports: LinkPorts) -> None:
        Departure(app, link_ports, game_entries, saved).open()

    spread_out = partial(_spread, app, game_entries, saved)
    spread = (
        _("Spread to more phones"),
        _("Players pair their own, and take their seats with them. This one deals."),
    )
    move = _("Move to another phone"), _("If this one is running low. The whole game goes.")
    rows = [
        choice(ui, "spread", "phones", spread, partial(with_link_ports, app, spread_out)),
        choice(ui, "move-out", "forward", move, partial(with_link_ports, app, move_out)),
    ]
    lead = _("This game is on one phone. The others need the app, and one Wi-Fi or the internet.")
    return Sheet(_("Phones"), [p(".lead")[lead], div(".rows")[rows]])


def _spread(app: App, game_entries: GameEntries, saved: SavedGame, link_ports: LinkPorts) -> None:
    def let_go() -> None:
        if not table_storage.failed:
            app.storage.forget_game(saved)
            app.refresh()

    try:
        member = Member.spread(link_ports.crypto, saved.table)
    except (BadRecord, BadOptions) as error:
        unfit = pgettext("cause", "its players’ names are too long, or too alike")
        cause = unfit if isinstance(error, BadOptions) else in_words(error)
        app.toast(_("This game cannot spread: {cause}.").format(cause=cause))
        return
    table_storage = TableStorage(app)
    table_storage.label.notes = saved.without_record()
    table_storage.label.names = saved.table.names_now
    router = Router(app, link_ports, game_entries, member, table_storage)
    router.enter()
    router.add_a_phone()
    table_storage.then(let_go)
