"""What is on screen at a table of several, as the table changes."""
