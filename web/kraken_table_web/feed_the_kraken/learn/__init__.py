"""The rules and the teach."""
