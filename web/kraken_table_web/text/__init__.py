"""Words and names."""
