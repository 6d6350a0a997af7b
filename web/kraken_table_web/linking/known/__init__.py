"""Phones that have met, and how they find each other again. recall.py has the theory."""
