"""Fitting the bots by self-play, and trying them. None of it is in the wheel."""
