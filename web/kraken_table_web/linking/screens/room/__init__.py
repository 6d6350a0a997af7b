"""The screens of an online room."""
