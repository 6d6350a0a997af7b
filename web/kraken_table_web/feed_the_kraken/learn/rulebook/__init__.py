"""The full rules of Feed the Kraken, in our own words."""
