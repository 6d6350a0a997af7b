"""The story of a finished voyage: its highlights and awards."""
