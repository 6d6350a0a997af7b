"""A seeded monkey that uses the whole app on fake ports. See docs/develop/testing.md."""
