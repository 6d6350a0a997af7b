"""What bots say, from the public log alone. The app has the wordings."""
