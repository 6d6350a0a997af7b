"""Looking back on a finished game, whichever it was."""
