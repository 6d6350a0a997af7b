"""The decisions that are made in the open, by tapping players on the public screen."""
