"""What the whole table sees."""
