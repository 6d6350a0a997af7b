"""Posters of a voyage and of a trip, and the sheet that shares them."""
