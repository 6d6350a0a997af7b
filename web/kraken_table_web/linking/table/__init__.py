"""This phone's place at a table of several."""
