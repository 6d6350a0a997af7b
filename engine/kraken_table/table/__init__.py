"""A table: a game, its seats, and the phones that hold them. No I/O."""
