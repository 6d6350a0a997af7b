"""Sealed bytes from any phone to any other, once and in order, over links that promise nothing."""
