"""What one player sees alone."""
