"""Beside the real board: the app moves the tentacles and keeps the gold."""
