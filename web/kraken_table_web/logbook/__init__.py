"""The logbook: standings, trips, the history, and its ways on and off the phone."""
