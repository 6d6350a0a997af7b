"""What every game in progress has."""
