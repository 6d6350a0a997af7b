"""The crew and the settings, for any game."""
