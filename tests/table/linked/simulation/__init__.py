"""Whole tables on the real protocol code, with crashes, partitions and hand-overs."""
