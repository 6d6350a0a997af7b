"""The bots of Feed the Kraken. `mind` holds the beliefs that `hard` plays by."""
