"""Links between phones."""
