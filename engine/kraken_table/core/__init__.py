"""What every game shares: the referee, chance, records and errors."""
