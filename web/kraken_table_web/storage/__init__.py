"""What this phone stores."""
