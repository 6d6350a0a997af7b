"""What only the phone that deals does."""
