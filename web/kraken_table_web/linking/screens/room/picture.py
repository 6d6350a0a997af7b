"""The picture that a knocking phone and the table compare. It has words, for a call."""

from htpy import Node, li, ol, span

from kraken_table_web.text.language import _
from kraken_table_web.ui.drawing import art

from ...room.short_code import Picture


def symbols() -> list[tuple[str, str]]:
    """Their order never changes, as phones of different releases compare them."""
    return [
        ("sailor", _("Anchor")),
        ("supply", _("Barrel")),
        ("bell", _("Bell")),
        ("drunk", _("Bottle")),
        ("guns-stash", _("Chest")),
        ("trophy", _("Cup")),
        ("off-with-the-tongue", _("Dagger")),
        ("eye", _("Eye")),
        ("quill", _("Feather")),
        ("fist", _("Fist")),
        ("captain", _("Hat")),
        ("history", _("Hourglass")),
        ("off-duty", _("Moon")),
        ("feed-the-kraken", _("Octopus")),
        ("gun", _("Pistol")),
        ("sail", _("Ship")),
        ("pirate", _("Skull")),
        ("telescope", _("Spyglass")),
        ("uprising", _("Torch")),
        ("navigator", _("Wheel")),
    ]


def picture(shown: Picture) -> Node:
    chosen = map(symbols().__getitem__, shown)
    return ol(".knock-picture", id="picture")[(li[art(icon), span[word]] for icon, word in chosen)]
