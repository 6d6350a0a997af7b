"""The @font-face rules for the two families, in the scripts and the format that we ship."""

import json

from .project import NODE_MODULES

FACES = {
    "im-fell-english": [(400, "normal"), (400, "italic")],
    "alegreya-sans": [(400, "normal"), (400, "italic"), (500, "normal"), (700, "normal")],
}
SUBSETS = ("latin-ext", "latin")


def font_faces() -> str:
    rules = []
    for name, faces in FACES.items():
        package = NODE_MODULES / "@fontsource" / name
        family = json.loads((package / "metadata.json").read_bytes())["family"]
        ranges = json.loads((package / "unicode.json").read_bytes())
        rules += [
            f'@font-face {{ font-family: "{family}"; font-weight: {weight}; font-style: {style};'
            f" font-display: swap; unicode-range: {ranges[subset]};"
            f' src: url("@fontsource/{name}/files/{name}-{subset}-{weight}-{style}.woff2"); }}'
            for weight, style in faces
            for subset in SUBSETS
            if subset in ranges
        ]
    return "\n".join(rules)
