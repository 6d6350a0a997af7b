"""A player picks another face."""

from collections.abc import Sequence
from functools import partial

from htpy import Node, button, div

from kraken_table_web.app import App
from kraken_table_web.storage.faces import FACES, face_art
from kraken_table_web.text.language import _, named, say
from kraken_table_web.ui.drawing import Sheet, Ui
from kraken_table_web.ui.widgets import portrait, pressed


def _looks() -> list[str]:
    """For a screen reader."""
    return [
        _("Grey beard and pipe"),
        _("Copper plaits and freckles"),
        _("Bald with a black beard"),
        _("Black bob"),
        _("Orange knitted cap"),
        _("Dark curls and gold hoops"),
        _("White bun and spectacles"),
        _("Handlebar moustache"),
        _("Tousled blond hair"),
        _("Side plait and flower"),
        _("Big ginger beard"),
        _("Dotted headband"),
        _("White side whiskers"),
        _("Locs with gold beads"),
        _("Black topknot"),
        _("Long auburn waves"),
        _("Grey curls and gold spectacles"),
        _("Two hair puffs"),
        _("Silver hair and pearls"),
        _("Brown curls and a wink"),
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
