"""A player picks another face."""

from collections.abc import Sequence
from functools import partial

from htpy import Node, button, div

from kraken_table_web.app import App
from kraken_table_web.storage.faces import FACES, face_art
from kraken_table_web.text.language import _, named, pgettext, say
from kraken_table_web.ui.drawing import Sheet, Ui
from kraken_table_web.ui.widgets import portrait, pressed


def _looks() -> list[str]:
    """For a screen reader."""
    return [
        pgettext("portrait", "Grey beard and pipe"),
        pgettext("portrait", "Copper plaits and freckles"),
        pgettext("portrait", "Bald with a black beard"),
        pgettext("portrait", "Black bob"),
        pgettext("portrait", "Orange knitted cap"),
        pgettext("portrait", "Dark curls and gold hoops"),
        pgettext("portrait", "White bun and spectacles"),
        pgettext("portrait", "Handlebar moustache"),
        pgettext("portrait", "Tousled blond hair"),
        pgettext("portrait", "Side plait and flower"),
        pgettext("portrait", "Big ginger beard"),
        pgettext("portrait", "Dotted headband"),
        pgettext("portrait", "White side whiskers"),
        pgettext("portrait", "Locs with gold beads"),
        pgettext("portrait", "Black topknot"),
        pgettext("portrait", "Long auburn waves"),
        pgettext("portrait", "Grey curls and gold spectacles"),
        pgettext("portrait", "Two hair puffs"),
        pgettext("portrait", "Silver hair and pearls"),
        pgettext("portrait", "Brown curls and a wink"),
    ]


def open_faces(app: App, names: Sequence[str], name: str) -> None:
    """`names` are all who sit at that table."""
    app.open(partial(_sheet, app, names, name))


def _sheet(app: App, names: Sequence[str], name: str, ui: Ui) -> Sheet:
    owners = {face: owner for owner, face in app.faces.numbers(names).items()}

    def choose(face: int) -> None:
        app.faces.choose(name, face)
        app.close()

    def pick(face: int) -> Node:
        owner = owners.get(face)
        taken = say(_("{name} has that one."), name=named(owner)) if owner else None
        control = ui.tap(f"face-{face}", partial(choose, face), None if owner == name else taken)
        label = _looks()[face]
        return button(control, pressed(owner == name), aria_label=label)[portrait(face_art(face))]

    title = say(_("A face for {name}"), name=named(name))
    return Sheet(title, div(".face-picks")[map(pick, range(FACES))])
