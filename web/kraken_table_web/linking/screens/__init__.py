"""Screens and sheets that draw a TableState, and act only through Commands."""
