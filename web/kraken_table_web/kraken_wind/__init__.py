"""The screens of Kraken Wind."""
