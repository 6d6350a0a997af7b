"""Feed the Kraken, a module for each heading of the rulebook."""
