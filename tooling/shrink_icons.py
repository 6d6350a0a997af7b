"""Reduces each PNG in the folder named to a small palette, which is a quarter of the download."""

import sys
from pathlib import Path

from PIL import Image

COLOURS = 96

if __name__ == "__main__":
    for file in Path(sys.argv[1]).glob("*.png"):
        icon = Image.open(file)
        # The better method knows no transparency, so the corners get an entry of their own.
        small = icon.convert("RGB").quantize(COLOURS, Image.Quantize.MEDIANCUT, kmeans=1)
        outside = icon.getchannel("A").point(lambda alpha: 255 * (alpha < 128))
        small.putpalette([*(small.getpalette() or []), *bytes(768)][: 3 * (COLOURS + 1)])
        small.paste(COLOURS, mask=outside)
        small.save(file, optimize=True, transparency=COLOURS if outside.getbbox() else None)
