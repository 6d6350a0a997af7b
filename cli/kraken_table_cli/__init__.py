"""The `kraken-table` command."""
