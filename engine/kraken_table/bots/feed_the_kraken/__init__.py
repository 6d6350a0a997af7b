"""The bots of Feed the Kraken, a module for each level."""
