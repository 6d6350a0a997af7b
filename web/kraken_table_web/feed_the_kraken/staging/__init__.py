"""Public moments, acted out. All of it follows from the log alone."""
