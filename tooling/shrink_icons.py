"""Reduces each PNG in the folder named to 256 colours, which is a third of the download."""

import sys
from pathlib import Path

from PIL import Image

if __name__ == "__main__":
    for file in Path(sys.argv[1]).glob("*.png"):
        icon = Image.open(file)
        # The better method knows no transparency, so the corners get an entry of their own.
        small = icon.convert("RGB").quantize(255, Image.Quantize.MEDIANCUT, kmeans=1)
        outside = icon.getchannel("A").point(lambda alpha: 255 * (alpha < 128))
        small.putpalette([*(small.getpalette() or []), *bytes(768)][:768])
        small.paste(255, mask=outside)
        small.save(file, optimize=True, transparency=255 if outside.getbbox() else None)
