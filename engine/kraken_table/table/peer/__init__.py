"""What every phone at a table does."""
