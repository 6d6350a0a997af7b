"""The ways to open a table: afresh, from the store, or from a game on one phone."""
