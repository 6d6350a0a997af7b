"""The first screen, and all that it leads to besides games."""
