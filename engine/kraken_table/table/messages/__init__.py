"""What phones say to each other, and how it is signed and turned into bytes."""
