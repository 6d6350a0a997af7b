"""The story of a finished game: its highlights and awards."""
