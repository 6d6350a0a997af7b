"""The rules sheet and the teach, for any game."""
