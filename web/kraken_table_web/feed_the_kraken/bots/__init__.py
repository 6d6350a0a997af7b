"""Bots aboard: when they move, what they say, and what they believed."""
