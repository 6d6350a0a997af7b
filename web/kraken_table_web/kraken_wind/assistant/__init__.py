"""Kraken Wind beside the real board."""
