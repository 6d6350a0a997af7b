"""Kraken Wind, a module for each heading of the printed rules."""
