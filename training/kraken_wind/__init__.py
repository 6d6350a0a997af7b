"""The hard bot of Kraken Wind: fitting its numbers, and measuring it."""
