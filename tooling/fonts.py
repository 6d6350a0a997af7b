"""The two families, cut to the letters that the app writes. Chinese is in the phone's own font."""

import json
from pathlib import Path
from typing import NamedTuple

from .project import NODE_MODULES, ROOT, TOOLING, cached, node

# First and last code points. The second has Polish, and most names in Europe's other languages.
LATIN = ((0x20, 0xFF), (0x131, 0x131), (0x152, 0x153), (0x2000, 0x2122), (0x2191, 0x2215))
LATIN_EXTENDED = ((0x100, 0x17F), (0x218, 0x21B))
_DIGITS = ((0x30, 0x39),)

_Letters = tuple[tuple[int, int], ...]


class Face(NamedTuple):
    family: str
    weight: int
    style: str
    letters: _Letters
    source: Path
    file: str


def _text_face(weight: int, style: str, subset: str, letters: _Letters) -> Face:
    file = f"alegreya-sans-{subset}-{weight}-{style}.woff2"
    source = NODE_MODULES / "@fontsource" / "alegreya-sans" / "files" / file
    return Face("Alegreya Sans", weight, style, letters, source, file)


def _display_face(style: str, cut: str) -> Face:
    # From the whole font, as Fontsource's has no Polish letters.
    folder = NODE_MODULES / "@expo-google-fonts" / "im-fell-english" / cut
    source, file = folder / f"IMFellEnglish_{cut}.ttf", f"im-fell-english-latin-400-{style}.woff2"
    return Face("IM Fell English", 400, style, LATIN + LATIN_EXTENDED, source, file)


FACES = [
    _display_face("normal", "400Regular"),
    _display_face("italic", "400Regular_Italic"),
    *(
        _text_face(weight, style, subset, letters)
        for weight, style in [(400, "normal"), (400, "italic"), (500, "normal"), (700, "normal")]
        for subset, letters in [("latin-ext", LATIN_EXTENDED), ("latin", LATIN)]
    ),
]


def font_faces() -> str:
    """The @font-face rules, for the bundler."""

    def cut(folder: Path) -> None:
        orders = [(str(face.source), face.letters, str(folder / face.file)) for face in FACES]
        node("fonts.mjs", stdin=json.dumps(orders))

    recipe = [Path(__file__), TOOLING / "node" / "fonts.mjs", *(face.source for face in FACES)]
    folder = cached("fonts", recipe, cut).relative_to(ROOT).as_posix()
    # The display face's 1 is a Roman I, so "11" would read as two.
    figures = _text_face(400, "normal", "latin", _DIGITS)._replace(family="Figures")
    rules = [_rule(face, folder) for face in FACES]
    return "\n".join([*rules, _rule(figures, folder, 'font-feature-settings: "lnum";')])


def _rule(face: Face, folder: str, more: str = "") -> str:
    letters = ",".join(f"U+{first:X}-{last:X}" for first, last in face.letters)
    return (
        f'@font-face {{ font-family: "{face.family}"; font-weight: {face.weight};'
        f" font-style: {face.style}; font-display: swap; unicode-range: {letters};"
        f' src: url("./{folder}/{face.file}"); {more} }}'
    )
