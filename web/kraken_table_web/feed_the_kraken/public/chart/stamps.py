"""Sprite art and lettering, put at a point on the chart."""

import htpy as h

from .geometry import Point


def stamp(
    art: str, at: Point, width: float, height: float | None = None, class_: str | None = None
) -> h.Element:
    """A symbol from the sprite, centred on the point."""
    height = height or width
    return h.use(
        class_=class_,
        href=f"#art-{art}",
        x=f"{at.x - width / 2:.4g}",
        y=f"{at.y - height / 2:.4g}",
        width=f"{width:g}",
        height=f"{height:g}",
    )


def lettering(words: str, at: Point, class_: str) -> h.Element:
    return h.text(class_=class_, x=f"{at.x:.4g}", y=f"{at.y:.4g}")[words]
