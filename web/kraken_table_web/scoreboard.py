"""The evening's scoreboard, worked out from the finished games on this phone."""

from collections import Counter
from collections.abc import Iterable

from htpy import table, tbody, td, th, thead, tr

from .language import _, named
from .names import likeness
from .shelf import Shelf
from .stored import SavedGame
from .ui import Sheet, art

_NIGHT_SECONDS = 6 * 3600  # a longer gap between two endings starts a new evening


def evening(games: Iterable[SavedGame], including: SavedGame) -> list[SavedGame]:
    found: list[SavedGame] = []
    for game in sorted((game for game in games if game.over), key=lambda game: game.saved_at):
        if found and game.saved_at - found[-1].saved_at > _NIGHT_SECONDS:
            if including in found:
                break
            found = []
        found.append(game)
    return found


def scoreboard(shelf: Shelf, including: SavedGame) -> Sheet:
    spelt: dict[str, str] = {}
    played: Counter[str] = Counter()
    won: Counter[str] = Counter()
    for game in evening(shelf.games.values(), including):
        for seat, name in enumerate(game.table.names):
            player = likeness(name)
            spelt[player] = name
            played[player] += 1
            won[player] += seat in (game.winners or ())
    most = max(won.values(), default=0)
    rows = (
        tr[
            th(scope="row")[
                named(spelt[player]), most > 0 and won[player] == most and art("trophy")
            ],
            td[won[player]],
            td[played[player]],
        ]
        for player in sorted(played, key=lambda player: (-won[player], played[player]))
    )
    columns = (th(scope="col")[title] for title in (_("Player"), _("Won"), _("Played")))
    return Sheet(_("The evening’s scores"), table(".scores")[thead[tr[columns]], tbody[rows]])
