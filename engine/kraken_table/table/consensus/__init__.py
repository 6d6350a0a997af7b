"""How phones agree: on a move, on a motion and on the next dealer."""
