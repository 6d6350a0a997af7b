"""The rules, the teach and the guided game."""
