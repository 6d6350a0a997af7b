"""The picture that a knocking phone and the table compare. It has words, for a call."""

from htpy import Node, li, ol, span

from kraken_table_web.text.language import pgettext
from kraken_table_web.ui.drawing import art

from ...room.short_code import Picture


def symbols() -> list[tuple[str, str]]:
    """Their order never changes, as phones of different releases compare them."""
    return [
        ("sailor", pgettext("picture", "Anchor")),
        ("supply", pgettext("picture", "Barrel")),
        ("bell", pgettext("picture", "Bell")),
        ("drunk", pgettext("picture", "Bottle")),
        ("guns-stash", pgettext("picture", "Chest")),
        ("trophy", pgettext("picture", "Cup")),
        ("off-with-the-tongue", pgettext("picture", "Dagger")),
        ("eye", pgettext("picture", "Eye")),
        ("quill", pgettext("picture", "Feather")),
        ("fist", pgettext("picture", "Fist")),
        ("captain", pgettext("picture", "Hat")),
        ("history", pgettext("picture", "Hourglass")),
        ("off-duty", pgettext("picture", "Moon")),
        ("feed-the-kraken", pgettext("picture", "Octopus")),
        ("gun", pgettext("picture", "Pistol")),
        ("sail", pgettext("picture", "Ship")),
        ("pirate", pgettext("picture", "Skull")),
        ("telescope", pgettext("picture", "Spyglass")),
        ("uprising", pgettext("picture", "Torch")),
        ("navigator", pgettext("picture", "Wheel")),
    ]


def picture(shown: Picture) -> Node:
    chosen = map(symbols().__getitem__, shown)
    return ol(".knock-picture", id="picture")[(li[art(icon), span[word]] for icon, word in chosen)]
