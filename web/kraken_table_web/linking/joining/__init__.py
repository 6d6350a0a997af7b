"""The ways to make a first link to a table."""
