"""The screens of Feed the Kraken."""
