"""The character cards: one small definition each, and the windows that they plug into."""
