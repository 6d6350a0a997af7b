"""Kraken Table."""
