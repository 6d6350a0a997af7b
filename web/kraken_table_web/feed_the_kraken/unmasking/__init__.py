"""The end of a voyage: the last guesses, then the seats turned over together."""
