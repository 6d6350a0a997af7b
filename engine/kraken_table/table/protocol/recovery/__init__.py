"""How a table outlives its phones: the store, the sealed journal, motions and takeovers."""
