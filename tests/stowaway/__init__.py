"""A tiny hidden-role game, made as docs/develop/adding-a-game.md says."""
