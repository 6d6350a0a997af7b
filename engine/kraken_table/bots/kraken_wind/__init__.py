"""Bots for Kraken Wind."""
