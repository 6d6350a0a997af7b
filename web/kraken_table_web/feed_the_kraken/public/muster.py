"""What the whole table hears before the roles go round."""

from typing import Any

from htpy import Node, div, li, p, span, ul

from kraken_table.feed_the_kraken.pieces import COURSE, Faction
from kraken_table.feed_the_kraken.setup import CREW_CARDS
from kraken_table_web.play.table_screen import TableScreen
from kraken_table_web.text.language import _
from kraken_table_web.ui.drawing import Handler, Page, Ui, art
from kraken_table_web.ui.widgets import actions, heading

from ..text import words


def head_counts(players: int) -> dict[Faction, str]:
    """The starting totals, which are all that the table ever knows."""
    crew = CREW_CARDS[players]
    uncertain = crew.sailors + crew.pirates + crew.cultists >= players

    def count(bags: int) -> str:
        return _("{fewer} or {more}").format(fewer=bags - 1, more=bags) if uncertain else str(bags)

    return {
        Faction.SAILOR: count(crew.sailors),
        Faction.PIRATE: count(crew.pirates),
        Faction.CULT: str(1 + crew.cultists),
    }


def muster(
    screen: TableScreen[Any, Any],
    ui: Ui,
    bar: Node,
    teach: Handler,
    onward: Handler,
    *,
    first_game: bool,
) -> Page:
    sides = [
        li(class_=["side", COURSE[faction]])[
            art(f"plate-{'cult-leader' if faction is Faction.CULT else faction}", "plate"),
            span(".row-text")[
                span(".side-name")[
                    words.side(faction).name,
                    # Translators: {count} is a number of players, or “2 or 3”.
                    span(".fine")[_("{count} aboard").format(count=count)],
                ],
                span[words.side(faction).goal],
            ],
        ]
        for faction, count in head_counts(len(screen.phone.sight().names)).items()
    ]
    oath = _(
        "Read this aloud: say anything you like about your secrets, but never show"
        " a private screen to anybody."
    )
    body = [
        bar,
        div(".scroll")[
            heading(_("Three sides, one ship")),
            ul(".sides")[sides],
            not screen.session.is_big_screen and p(".oath")[art("eye-shut"), span[oath]],
        ],
        not screen.session.is_big_screen
        and actions(
            ui.button("teach", _("Teach us"), teach, "brass" if first_game else "narrow"),
            ui.button("main", _("See the sides"), onward, "" if first_game else "brass"),
        ),
    ]
    return Page("muster", "muster-screen", body, offer=screen.show.offer(ui))
