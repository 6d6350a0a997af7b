"""The board: a sea chart in SVG, and the same in words."""

from .drawing import chart, voyages
from .words import destination

__all__ = ["chart", "destination", "voyages"]
