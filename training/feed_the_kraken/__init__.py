"""The hard bot of Feed the Kraken: fitting its numbers, and trying to beat it."""
